//! How often a walk through a graph of chances visits each node, on average.
//!
//! A sweep pushes the chance at each node along its edges, in order. What falls on a later node
//! goes on in the same sweep, and the rest is left over. Bots that stall leave nearly all of it,
//! so the sweeps serve as the preconditioner of van der Vorst's BiCGSTAB.
//!
//! The residual is chance that the answer has not followed to its end. So the sum of its
//! sizes bounds the error of a win chance, however slowly the iteration moves.

use std::{iter::zip, mem};

use crate::base::{Error, Lots, Seed, watch::Watch};

/// The residual that is aimed for.
const TOLERANCE: f64 = 1e-11;

/// In very long games, rounding leaves up to this much for each visit.
const ROUNDING: f64 = 2e-15;

/// The most residual that is ever accepted.
const WORST: f64 = 5e-10;

/// An edge is its node, with the number of ways in the low byte.
#[derive(Default)]
pub(super) struct Graph {
    edges: Vec<u32>,
    /// Where each node's edges end.
    ends: Vec<u32>,
}

/// The chance of one of so many equally likely ways.
pub(super) fn share(ways: u8) -> f64 {
    static SHARES: [f64; 256] = {
        let mut shares = [0.0; 256];
        let mut ways = 1;
        while ways < shares.len() {
            shares[ways] = 1.0 / ways as f64;
            ways += 1;
        }
        shares
    };
    SHARES[usize::from(ways)]
}

impl Graph {
    pub fn add_edge(&mut self, to: usize, ways: u8) {
        self.edges.push((to as u32) << u8::BITS | u32::from(ways));
    }

    pub fn end_node(&mut self) {
        self.ends.push(self.edges.len() as u32);
    }

    /// The visits to each node when walks begin as `poured` says. `None` if that takes more than `steps`.
    pub fn visits(
        &self,
        poured: &[f64],
        steps: u64,
        watch: &dyn Watch,
    ) -> Result<Option<Vec<f64>>, Error> {
        let zeros = || vec![0.0; poured.len()];
        let mut visits = zeros();
        let mut scratch = zeros();
        let mut sweeps = steps / self.edges.len() as u64;
        // The unknown is what each node must be given before a sweep: `given - left over = poured`.
        let mut given = zeros();
        let mut residual = poured.to_vec();
        let mut pushed = zeros();
        let mut pushed_again = zeros();
        let mut tolerance = TOLERANCE;
        let mut least = 1.0_f64;
        loop {
            // Signs that look random keep the method from breaking down.
            let lots = Lots::new(Seed(sweeps));
            let shadow: Vec<f64> = (0..poured.len())
                .map(|node| *lots.get(node).pick(&[-1.0, 1.0]).unwrap_or(&1.0))
                .collect();
            let mut direction = residual.clone();
            let mut rho = dot(&shadow, &residual);
            loop {
                let Some(left) = sweeps.checked_sub(2) else {
                    return Ok(None);
                };
                sweeps = left;
                self.apply(&direction, &mut pushed, &mut scratch);
                let alpha = rho / dot(&shadow, &pushed);
                if !alpha.is_finite() {
                    break;
                }
                add(&mut given, alpha, &direction);
                add(&mut residual, -alpha, &pushed);
                self.apply(&residual, &mut pushed_again, &mut scratch);
                let omega = dot(&pushed_again, &residual) / dot(&pushed_again, &pushed_again);
                if !omega.is_normal() {
                    break;
                }
                add(&mut given, omega, &residual);
                add(&mut residual, -omega, &pushed_again);
                least = least.min(size(&residual));
                watch.reach(digits(least), digits(TOLERANCE), "digits")?;
                if size(&residual) < 0.5 * tolerance {
                    break;
                }
                let last_rho = mem::replace(&mut rho, dot(&shadow, &residual));
                let beta = rho / last_rho * alpha / omega;
                for ((direction, residual), pushed) in
                    direction.iter_mut().zip(&residual).zip(&pushed)
                {
                    *direction = residual + beta * (*direction - omega * pushed);
                }
            }
            // The residual that the steps keep drifts from the true one, which alone counts.
            self.apply(&given, &mut pushed, &mut visits);
            residual.copy_from_slice(poured);
            add(&mut residual, -1.0, &pushed);
            tolerance = (ROUNDING * size(&visits)).clamp(TOLERANCE, WORST);
            if size(&residual) <= tolerance {
                return Ok(Some(visits));
            }
        }
    }

    /// One sweep. `kept` becomes what was `given` less what is left over, and `visits` what went through each node.
    fn apply(&self, given: &[f64], kept: &mut [f64], visits: &mut [f64]) {
        kept.copy_from_slice(given);
        let mut begin = 0;
        for (node, (&end, visits)) in self.ends.iter().zip(visits).enumerate() {
            let chance = mem::take(&mut kept[node]);
            *visits = chance;
            for &edge in &self.edges[begin..end as usize] {
                kept[(edge >> u8::BITS) as usize] += chance * share(edge as u8);
            }
            begin = end as usize;
        }
        zip(kept, given).for_each(|(left, given)| *left = given - *left);
    }
}

/// The decimal places that a residual leaves certain.
fn digits(residual: f64) -> u64 {
    (residual.recip() as u64).max(1).ilog10().into()
}

fn add(sum: &mut [f64], factor: f64, term: &[f64]) {
    zip(sum, term).for_each(|(sum, term)| *sum += factor * term);
}

pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    total(left, right, |left, right| left * right)
}

fn size(vector: &[f64]) -> f64 {
    total(vector, vector, |entry, _| entry.abs())
}

/// Eight running sums, as one would wait for each addition.
fn total(left: &[f64], right: &[f64], term: impl Fn(f64, f64) -> f64) -> f64 {
    let (left, left_rest) = left.as_chunks::<8>();
    let (right, right_rest) = right.as_chunks::<8>();
    let sums = zip(left, right).fold([0.0; 8], |sums: [f64; 8], (left, right)| {
        std::array::from_fn(|lane| sums[lane] + term(left[lane], right[lane]))
    });
    let rest = zip(left_rest, right_rest).map(|(&left, &right)| term(left, right));
    sums.into_iter().chain(rest).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::watch::Unwatched;

    /// The visits of a walk from node 1, where each edge from it is as likely as the others.
    fn walk(edges: &[usize]) -> Option<Vec<f64>> {
        let mut graph = Graph::default();
        graph.end_node();
        for &to in edges {
            graph.add_edge(to, edges.len() as u8);
        }
        graph.end_node();
        graph.visits(&[0.0, 1.0], 1000, &Unwatched).unwrap()
    }

    #[test]
    fn a_walk_that_ends_is_followed_and_one_that_cannot_is_given_up() {
        assert_eq!(walk(&[0, 1, 1, 1]), Some(vec![1.0, 4.0]));
        assert_eq!(walk(&[1, 1]), None);
    }
}
