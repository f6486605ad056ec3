//! The values of Pig between turns.
//!
//! Needs never rise, so pairs of needs are solved from the lowest sum up. All
//! that is then unknown about a pair is what a bust is worth to each side, and
//! each of those two numbers is a piecewise-linear function of the other.
//! Newton's method solves that; the pairs of one sum share vector lanes.
//!
//! A wipe breaks that order, as it takes a need back to the target. So the values after a wipe are
//! guessed, the whole table is solved, and its values improve the guess until the two agree.

use std::{array::from_fn, ops::RangeInclusive};

use multiversion::multiversion;
use rayon::{
    ThreadPoolBuilder,
    iter::{IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator},
};

use super::{
    anderson::Anderson,
    turn::{Ahead, AnyDice, ClassicDie, Linear, Walk},
};
use crate::base::limits::STACK;
use crate::games::pig::throws::{Chances, Throws};

const LANES: usize = 4;

type Lanes = [f64; LANES];

/// A pair is solved once neither of its equations is off by more than this.
const TOLERANCE: f64 = 1e-13;

/// Newton's method can cycle between linear pieces; plain iteration, which takes over, cannot.
const NEWTON_ROUNDS: usize = 8;

/// From this sum of needs on, there is enough work to share among cores.
const SHARED_SUM: usize = 300;

/// The values after a wipe are settled once a pass changes none by more than this.
const WIPE_TOLERANCE: f64 = 1e-12;

/// Acceleration is not sure to converge; plain iteration, which takes over, is.
const ACCELERATED_PASSES: usize = 100;

pub(super) struct Starts {
    throws: Throws,
    pub size: usize,
    /// By the need of the side to move, the win chance of a side that has just been wiped.
    wiped: Vec<f64>,
    /// A block holds `LANES` neighbouring needs of the side to move, and has a
    /// row for each need of the side that waits. A pass reads it front to back.
    blocks: Vec<Vec<Lanes>>,
}

/// The two-sided equation of one pair, as seen while `theirs` is the opponent's need.
#[derive(Clone, Copy, Default)]
struct Unknown {
    /// The estimate of the win chance after a bust.
    bust: f64,
    /// The turn's value under that estimate, and its derivative.
    value: f64,
    slope: f64,
    /// How far the estimate can move before any choice in the turn changes.
    margin: f64,
    solved: bool,
}

impl Starts {
    /// Solves all needs from 1 to `size`. With wipes, that must be the target. Without them, no
    /// value depends on `size`, to the last bit.
    pub fn solve(throws: Throws, size: usize) -> Self {
        let blocks = size / LANES + 1;
        let mut table = Self {
            throws,
            size,
            wiped: vec![0.0; blocks * LANES],
            blocks: vec![vec![[0.0; LANES]; size + LANES]; blocks],
        };
        // A thread of a pool would take up other jobs while it waits, and those may wait for this table.
        let may_share = size >= SHARED_SUM && rayon::current_thread_index().is_none();
        let threads = ThreadPoolBuilder::new().stack_size(STACK);
        match may_share.then(|| threads.build().ok()).flatten() {
            Some(pool) => pool.install(|| table.settle(true)),
            None => table.settle(false),
        }
        table
    }

    /// Whether it holds for a game to `target`.
    pub fn covers(&self, throws: Throws, target: usize) -> bool {
        let fits = if throws.can_wipe() {
            target == self.size
        } else {
            target <= self.size
        };
        throws == self.throws && fits
    }

    /// What holding and rolling are worth in the turn of a side that needs `mine`, at each total
    /// from one short of the target down to 1.
    pub fn turn(&self, mine: usize, theirs: usize) -> impl Iterator<Item = (f64, f64)> {
        let bust = [self.waiting(mine, theirs)];
        let mut walk = Walk::new(AnyDice::new(
            self.throws.chances(),
            bust,
            [self.wiped[theirs]],
        ));
        (1..mine).map(move |left| {
            let hold = self.waiting(left, theirs);
            (hold, walk.step_back([hold]).value[0])
        })
    }

    /// Solves the table, as often as it takes for the values after a wipe to agree with it.
    fn settle(&mut self, shared: bool) {
        let mut anderson = Anderson::default();
        for pass in 0.. {
            for sum in 2..=2 * self.size {
                self.solve_sum(sum, shared && sum >= SHARED_SUM);
            }
            if !self.throws.can_wipe() {
                return;
            }
            let result: Vec<f64> = (1..=self.size)
                .map(|theirs| self.waiting(self.size, theirs))
                .collect();
            let guess = &mut self.wiped[1..=self.size];
            if guess
                .iter()
                .zip(&result)
                .all(|(guess, result)| (guess - result).abs() <= WIPE_TOLERANCE)
            {
                return;
            }
            let next = if pass < ACCELERATED_PASSES {
                anderson.next(guess, &result)
            } else {
                result
            };
            for (guess, next) in guess.iter_mut().zip(next) {
                *guess = next.clamp(0.0, 1.0);
            }
        }
    }

    /// The win chance of a side that needs `mine`, as a side that needs `theirs` begins its turn.
    #[inline]
    pub fn waiting(&self, mine: usize, theirs: usize) -> f64 {
        self.blocks[theirs / LANES][mine][theirs % LANES]
    }

    fn solve_sum(&mut self, sum: usize, shared: bool) {
        let needs = sum.saturating_sub(self.size).max(1)..=self.size.min(sum - 1);
        // Indexed by the opponent's need. What lies outside `needs` only pads the lanes.
        let mut unknowns = vec![Unknown::default(); self.blocks.len() * LANES];
        for (theirs, unknown) in unknowns.iter_mut().enumerate() {
            if needs.contains(&theirs) {
                unknown.bust = self.guess(sum - theirs, theirs);
            } else {
                unknown.solved = true;
            }
        }
        let mut round = 0;
        while unknowns.iter().any(|unknown| !unknown.solved) {
            self.evaluate(sum, &mut unknowns, shared);
            improve(sum, &needs, &mut unknowns, round < NEWTON_ROUNDS);
            round += 1;
        }
        for theirs in needs {
            self.blocks[theirs / LANES][sum - theirs][theirs % LANES] = unknowns[theirs].bust;
        }
    }

    /// Extrapolates from three solved neighbours.
    fn guess(&self, mine: usize, theirs: usize) -> f64 {
        if mine == 1 || theirs == 1 {
            return 0.0;
        }
        let sides = self.waiting(mine - 1, theirs) + self.waiting(mine, theirs - 1);
        sides - self.waiting(mine - 1, theirs - 1)
    }

    /// Plays out the turn of every unsolved unknown.
    fn evaluate(&self, sum: usize, unknowns: &mut [Unknown], shared: bool) {
        let play = |(index, group): (usize, &mut [Unknown; LANES])| {
            if group.iter().all(|unknown| unknown.solved) {
                return;
            }
            let holds = &self.blocks[index][1..=sum - index * LANES];
            let bust = from_fn(|lane| group[lane].bust);
            let (start, margin) = if self.throws == Throws::CLASSIC {
                play_classic_turns(holds, bust)
            } else {
                let wipe = from_fn(|lane| self.wiped[index * LANES + lane]);
                play_any_turns(holds, self.throws.chances(), bust, wipe)
            };
            for (lane, unknown) in group.iter_mut().enumerate() {
                unknown.value = start.value[lane];
                unknown.slope = start.slope[lane];
                unknown.margin = margin[lane];
            }
        };
        let groups = unknowns.as_chunks_mut::<LANES>().0;
        if shared {
            groups
                .par_iter_mut()
                .enumerate()
                .with_max_len(8)
                .for_each(play)
        } else {
            groups.iter_mut().enumerate().for_each(play)
        }
    }
}

/// The values at the start of `LANES` turns. Lane 0 needs `holds.len()` points,
/// and each further lane one fewer. Their margins come second.
#[inline(always)]
fn play_turns(holds: &[Lanes], ahead: impl Ahead<LANES>) -> (Linear<LANES>, Lanes) {
    let mut turn = Walk::new(ahead);
    let (shared, last) = holds.split_at(holds.len().saturating_sub(LANES));
    for &hold in shared {
        turn.step_back(hold);
    }
    let mut start = Linear {
        value: [0.0; LANES],
        slope: [0.0; LANES],
    };
    for (lane, &hold) in (0..last.len()).rev().zip(last) {
        let roll = turn.step_back(hold);
        start.value[lane] = roll.value[lane];
        start.slope[lane] = roll.slope[lane];
    }
    (start, turn.margin)
}

#[multiversion(targets("x86_64+avx2"))]
fn play_classic_turns(holds: &[Lanes], bust: Lanes) -> (Linear<LANES>, Lanes) {
    play_turns(holds, ClassicDie::new(bust))
}

#[multiversion(targets("x86_64+avx2"))]
fn play_any_turns(
    holds: &[Lanes],
    chances: &Chances,
    bust: Lanes,
    wipe: Lanes,
) -> (Linear<LANES>, Lanes) {
    play_turns(holds, AnyDice::new(chances, bust, wipe))
}

/// One step on each unsolved pair: my chance after a bust is one minus the value of your turn.
fn improve(sum: usize, needs: &RangeInclusive<usize>, unknowns: &mut [Unknown], newton: bool) {
    for low in *needs.start()..=sum / 2 {
        let pair = [unknowns[low], unknowns[sum - low]];
        if pair[0].solved {
            continue;
        }
        let error = [0, 1].map(|me| 1.0 - pair[1 - me].value - pair[me].bust);
        let slope = pair.map(|unknown| if newton { unknown.slope } else { 0.0 });
        let step = [0, 1]
            .map(|me| (error[me] - slope[1 - me] * error[1 - me]) / (1.0 - slope[0] * slope[1]));
        // A step that stays on one linear piece is exact, and needs no round to confirm it.
        let is_exact = newton && (0..2).all(|me| step[me].abs() <= pair[me].margin);
        let solved = is_exact || error.iter().all(|error| error.abs() <= TOLERANCE);
        for (me, index) in [(0, low), (1, sum - low)] {
            unknowns[index].bust = (pair[me].bust + step[me]).clamp(0.0, 1.0);
            unknowns[index].solved = solved;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Starts, Throws};

    #[test]
    fn values_do_not_depend_on_the_size() {
        let small = Starts::solve(Throws::CLASSIC, 61);
        let large = Starts::solve(Throws::CLASSIC, 130);
        for (mine, theirs) in (1..=61).flat_map(|mine| (1..=61).map(move |theirs| (mine, theirs))) {
            assert_eq!(small.waiting(mine, theirs), large.waiting(mine, theirs));
        }
    }
}
