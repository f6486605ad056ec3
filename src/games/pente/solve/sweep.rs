//! In-place value iteration, a row of lanes at a time.

use std::{
    array::from_fn,
    ops::{Index, IndexMut},
};

use multiversion::multiversion;

use super::layout::{Group, LANES, Layout};

/// Iteration ends with a sweep that changes no value by more than this.
const TOLERANCE: f64 = 1e-14;

/// Each update goes this much further than the equation asks, and every so many sweeps the values are
/// extrapolated. Neither is sure to converge in general; the tests show it for all 18 variants.
const OVERSHOOT: f64 = 1.08;
const LEAP: usize = 13;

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

/// Keeps an estimate that overshoots from passing for impossible.
const LEAST: Lanes = [1e-30; LANES];

pub(super) fn solve(layout: &Layout) -> Values {
    let slots = vec![Aligned([IMPOSSIBLE; LANES]); SLOTS].try_into();
    let mut values = Values(slots.ok().expect("the lengths are the same"));
    for (row, lane, mover) in layout.placements() {
        values[row][lane] = if mover.has_won() { 1.0 } else { 0.5 };
    }
    let links = layout.links();
    let mut earlier = Vec::new();
    let mut last_change = 1.0;
    for count in 1.. {
        let leaps = count % LEAP == 0;
        if leaps {
            values.0[..layout.slots()].clone_into(&mut earlier);
        }
        let change = links
            .iter()
            .map(|group| sweep(group, &mut values))
            .fold(0.0, f64::max);
        if change <= TOLERANCE {
            break;
        }
        if leaps {
            extrapolate(&mut values, &earlier, change / last_change);
        }
        last_change = change;
    }
    values
}

/// Aitken's method: goes where the values would end if each change were `ratio` times the last.
fn extrapolate(values: &mut Values, earlier: &[Aligned], ratio: f64) {
    let ratio = ratio.min(0.97);
    let factor = ratio / (1.0 - ratio);
    for (Aligned(now), Aligned(then)) in values.0.iter_mut().zip(earlier) {
        let limit = from_fn(|lane| (now[lane] + factor * (now[lane] - then[lane])).min(1.0));
        *now = unless_impossible(*now, max(limit, LEAST), *now);
    }
}

/// Updates every row of a group once, and returns the largest change.
#[multiversion(targets("x86_64+avx2"))]
fn sweep(group: &Group, values: &mut Values) -> f64 {
    for links in &group.rows {
        let lane = usize::from(links.mirror_lane) % LANES;
        let waiting = links.mirrors.map(|mirror| 1.0 - values[mirror][lane]);
        values[links.waiting] = unless_impossible(values[links.row], waiting, [IMPOSSIBLE; LANES]);
    }
    let mut change = [0.0; LANES];
    let mut moves = group.moves.iter();
    for links in &group.rows {
        let mut best = [[IMPOSSIBLE; LANES]; 6];
        for slots in moves.by_ref().take(links.width.into()) {
            for face in 0..6 {
                best[face] = max(best[face], values[slots[face]]);
            }
        }
        let pass = values[links.waiting];
        let [a, b, c, d, e, f] = best.map(|best| unless_impossible(best, best, pass));
        let sum: Lanes = from_fn(|i| (a[i] + b[i]) + (c[i] + d[i]) + (e[i] + f[i]));

        let slot = &mut values[links.row];
        let stepped = from_fn(|i| (1.0 - OVERSHOOT) * slot[i] + OVERSHOOT / 6.0 * sum[i]);
        let new = unless_impossible(*slot, max(stepped, LEAST), [IMPOSSIBLE; LANES]);
        change = max(change, from_fn(|lane| (new[lane] - slot[lane]).abs()));
        *slot = new;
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
