//! In-place value iteration, a row of lanes at a time.

use std::{
    array::from_fn,
    ops::{Index, IndexMut},
};

use multiversion::multiversion;

use super::layout::{LANES, Layout, Links};

/// Iteration ends with a sweep that changes no value by more than this.
const TOLERANCE: f64 = 1e-14;

type Lanes = [f64; LANES];

/// Keeps a vector load within one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Lanes);

/// Win chances by slot. Any `u16` is in bounds, which spares the checks.
pub(super) struct Values(Box<[Aligned; SLOTS]>);

const SLOTS: usize = 1 << u16::BITS;

impl Index<u16> for Values {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, slot: u16) -> &Lanes {
        &self.0[usize::from(slot)].0
    }
}

impl IndexMut<u16> for Values {
    #[inline(always)]
    fn index_mut(&mut self, slot: u16) -> &mut Lanes {
        &mut self.0[usize::from(slot)].0
    }
}

/// The value of a placement that cannot be. Every real chance is higher, so a
/// move onto a full line loses to any legal move without a test of its own.
const IMPOSSIBLE: f64 = 0.0;

pub(super) fn solve(layout: &Layout) -> Values {
    let slots = vec![Aligned([IMPOSSIBLE; LANES]); SLOTS].try_into();
    let mut values = Values(slots.ok().expect("the lengths are the same"));
    for (row, lane, mover) in layout.placements() {
        let guess = if mover.has_won() { 1.0 } else { 0.5 };
        values[row.to_move()][lane] = guess;
        values[row.waiting()][lane] = guess;
    }
    let links = layout.links();
    while sweep(&links, &mut values) > TOLERANCE {}
    values
}

/// Updates every row once, and returns the largest change.
#[multiversion(targets("x86_64+avx2"))]
fn sweep(rows: &[Links], values: &mut Values) -> f64 {
    let mut change = [0.0; LANES];
    for links in rows {
        let mut best = [[IMPOSSIBLE; LANES]; 6];
        for slots in &links.moves[..links.width.into()] {
            for face in 0..6 {
                best[face] = max(best[face], values[slots[face]]);
            }
        }
        let pass = values[links.row.waiting()];
        let [a, b, c, d, e, f] = best.map(|best| unless_impossible(best, best, pass));
        let average = from_fn(|i| ((a[i] + b[i]) + (c[i] + d[i]) + (e[i] + f[i])) * (1.0 / 6.0));

        let slot = &mut values[links.row.to_move()];
        let new = unless_impossible(*slot, average, [IMPOSSIBLE; LANES]);
        change = max(change, from_fn(|lane| (new[lane] - slot[lane]).abs()));
        *slot = new;

        let mirror_lane = usize::from(links.mirror_lane) % LANES;
        for (mirror, new) in links.mirrors.iter().zip(new) {
            values[mirror.waiting()][mirror_lane] = 1.0 - new;
        }
    }
    change.into_iter().fold(0.0, f64::max)
}

/// `f64::max` would spend instructions on NaN.
#[inline(always)]
fn max(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| if a[lane] > b[lane] { a[lane] } else { b[lane] })
}

/// `real` in the lanes where `test` is a real chance, and `otherwise` in the rest.
#[inline(always)]
fn unless_impossible(test: Lanes, real: Lanes, otherwise: Lanes) -> Lanes {
    from_fn(|lane| {
        if test[lane] > IMPOSSIBLE {
            real[lane]
        } else {
            otherwise[lane]
        }
    })
}
