//! How often a game starts afresh after a wipe.
//!
//! A wipe leads to a *restart*: a turn at which the side that waits has 0. There are only twice as
//! many of those as the target. A pass over all pairs of scores finds where a game goes from each:
//! to a win, or to which restart next. That small chain is then solved by the elimination of
//! Grassmann, Taksar and Heyman. It never subtracts, so it stays exact however rare a win is, and
//! it finds the restarts from which no win can be reached.

use super::turn::Turn;
use crate::base::{Error, Seat, watch::Watch};

/// So many passes are made at once, which lets the compiler use vectors.
const LANES: usize = 8;

type Lanes = [f64; LANES];

pub(super) struct Restarts {
    /// The scores and mover of each, and how often a game comes there by a wipe, on average.
    pub visits: Vec<([u16; 2], Seat, f64)>,
    /// The chance of coming to one from which no win can be reached.
    pub trapped: f64,
}

/// Where a game goes next from some turn.
#[derive(Clone)]
struct Onward {
    /// The chance of each restart, by its number.
    restarts: Vec<f64>,
    /// The chance that it ends before any.
    ends: f64,
}

/// Both `turns` and the chance that has `arrived` are by player 1's score and then player 2's, for each side to move.
pub(super) fn restarts(
    target: u16,
    turns: &[[Turn; 2]],
    arrived: &[[f64; 2]],
    watch: &dyn Watch,
) -> Result<Restarts, Error> {
    let size = usize::from(target);
    // The restart at which `mover` has `score` has the number `mover.index() * size + score`.
    let restarts: Vec<([u16; 2], Seat)> = (0..target)
        .map(|score| ([score, 0], Seat::One))
        .chain((0..target).map(|score| ([0, score], Seat::Two)))
        .collect();
    let mut pass = Pass {
        size,
        turns,
        tries: turns
            .iter()
            .map(|[one, two]| Turn::tries([one, two]).expect("a wipe is no bust"))
            .collect(),
        arrived: arrived
            .iter()
            .map(|pair| pair.map(|chance| [chance; LANES]))
            .collect(),
    };
    let first = pass.run().swap_remove(0);
    let mut rows = Vec::new();
    for group in restarts.chunks(LANES) {
        watch.check()?;
        for (lane, &([one, two], mover)) in group.iter().enumerate() {
            pass.arrived[usize::from(one) * size + usize::from(two)][mover.index()][lane] = 1.0;
        }
        rows.extend(pass.run().into_iter().take(group.len()));
    }
    let (visits, trapped) = eliminate(rows, first.restarts);
    let visits = restarts
        .into_iter()
        .zip(visits)
        .map(|((score, mover), visits)| (score, mover, visits));
    Ok(Restarts {
        visits: visits.collect(),
        trapped,
    })
}

/// Follows chance from low scores to high, until it is won or wiped.
struct Pass<'a> {
    size: usize,
    turns: &'a [[Turn; 2]],
    tries: Vec<[[f64; 2]; 2]>,
    /// A pass leaves it empty.
    arrived: Vec<[Lanes; 2]>,
}

impl Pass<'_> {
    /// Where each lane goes.
    fn run(&mut self) -> Vec<Onward> {
        let size = self.size;
        let mut restarts = vec![[0.0; LANES]; 2 * size];
        let mut ends = [0.0; LANES];
        for pair in 0..size * size {
            let arrived = std::mem::take(&mut self.arrived[pair]);
            if arrived == [[0.0; LANES]; 2] {
                continue;
            }
            // What a side's point is worth in the number of a pair, and the restart after its wipe.
            let sides = [(size, size + pair % size), (1, pair / size)];
            for (side, (stride, restart)) in sides.into_iter().enumerate() {
                let turn = &self.turns[pair][side];
                let mut tries = [0.0; LANES];
                add(&mut tries, self.tries[pair][side][0], &arrived[0]);
                add(&mut tries, self.tries[pair][side][1], &arrived[1]);
                add(&mut ends, turn.win, &tries);
                add(&mut restarts[restart], turn.wipe, &tries);
                for &(total, chance) in &turn.banks {
                    add(
                        &mut self.arrived[pair + stride * usize::from(total)][1 - side],
                        chance,
                        &tries,
                    );
                }
            }
        }
        let row = |lane: usize| Onward {
            restarts: restarts.iter().map(|lanes| lanes[lane]).collect(),
            ends: ends[lane],
        };
        (0..LANES).map(row).collect()
    }
}

/// The visits to each restart, if each is first come to as `first` says, and the chance of being trapped.
fn eliminate(mut rows: Vec<Onward>, mut first: Vec<f64>) -> (Vec<f64>, f64) {
    let count = rows.len();
    let mut trapped = 0.0;
    // For each restart, the chance that a game leaves it for the end or for one that is still in the chain.
    let mut leaves = vec![0.0; count];
    // The last is taken out of the chain: what went there goes straight to where it leads.
    for last in (0..count).rev() {
        let (earlier, rest) = rows.split_at_mut(last);
        let onward = &rest[0].restarts[..last];
        leaves[last] = rest[0].ends + onward.iter().sum::<f64>();
        if leaves[last] == 0.0 {
            earlier
                .iter_mut()
                .for_each(|row| row.ends += row.restarts[last]);
            continue;
        }
        for row in earlier {
            let through = row.restarts[last] / leaves[last];
            row.ends += through * rest[0].ends;
            add(&mut row.restarts[..last], through, onward);
        }
        let through = first[last] / leaves[last];
        add(&mut first[..last], through, onward);
    }
    let mut visits = vec![0.0; count];
    for restart in 0..count {
        let from_earlier = (0..restart).map(|from| visits[from] * rows[from].restarts[restart]);
        let entering = first[restart] + from_earlier.sum::<f64>();
        if leaves[restart] == 0.0 {
            trapped += entering;
        } else {
            visits[restart] = entering / leaves[restart];
        }
    }
    (visits, trapped)
}

fn add(sum: &mut [f64], factor: f64, term: &[f64]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += factor * term;
    }
}
