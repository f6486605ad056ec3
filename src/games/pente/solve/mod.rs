//! Exact values for Pente Grammai, and the rest of what [`Solvable`] asks for.
//!
//! Names and spots do not affect a value, and the sides mirror each other. So
//! a position is two nameless sides, the mover's first, and there are about 66,000.

mod layout;
mod sweep;

use std::sync::Arc;

use layout::Layout;

use super::{bots, coach, rules::Pente, variant::Variant};
use crate::{
    base::{Action, Error, Level, OPTIMAL, RuleBot, Solvable, Solver, Theme},
    games::recent::Recent,
};

/// There is room for all 18 variants, so a list of games never solves one twice.
static RECENT: Recent<Solution> = Recent::new(18);

pub struct Solution {
    variant: Variant,
    layout: Layout,
    values: sweep::Values,
}

impl Solvable for Pente {
    type Values = Arc<Solution>;

    const BOTS: &[RuleBot<Self>] = bots::BOTS;
    const THEMES: &[Theme] = coach::THEMES;
    const PUZZLE_THEMES: &[Theme] = coach::PUZZLE_THEMES;

    fn level_bot(&self, level: Level) -> String {
        match level {
            Level::Easy => "hasty".into(),
            Level::Fair => "greedy".into(),
            Level::Hard => "counting".into(),
            Level::Perfect => OPTIMAL.into(),
        }
    }

    fn solve(&self) -> Result<Self::Values, Error> {
        let variant = self.variant();
        let solve = || {
            let layout = Layout::new(variant);
            let values = sweep::solve(&layout);
            Solution {
                variant,
                layout,
                values,
            }
        };
        Ok(RECENT.get(|kept| kept.variant == variant, solve))
    }

    fn is_solved_by(&self, solution: &Self::Values) -> bool {
        solution.variant == self.variant()
    }

    /// Only positions before a roll are stored.
    fn value(&self, solution: &mut Self::Values) -> Option<f64> {
        self.die().is_none().then(|| {
            let (row, lane) = solution.layout.find(self.sides());
            solution.values[row][lane]
        })
    }

    fn theme(&self, best: Action, played: Action, _: &mut Solver<Self>) -> &'static Theme {
        coach::theme(self, best, played)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Weak};

    use super::{Pente, Solvable};
    use crate::{
        base::Seat,
        games::pente::{Board, Extra, Variant},
    };

    /// As in a list of kept games, no solution is in use while the next is asked for.
    #[test]
    fn six_variants_in_turn_are_each_solved_once() {
        let extras = [Extra::Both, Extra::Goal, Extra::None];
        let variants = [5, 10].map(|spots| extras.map(|extra| Variant::new(spots, extra).unwrap()));
        let solution = |&variant: &Variant| {
            let start = Pente::new(variant, Board::START, Seat::One, None).unwrap();
            Arc::downgrade(&start.solve().unwrap())
        };
        let first: Vec<Weak<_>> = variants.as_flattened().iter().map(solution).collect();
        for (variant, first) in variants.as_flattened().iter().zip(&first) {
            assert!(solution(variant).ptr_eq(first), "{variant:?}");
        }
    }
}
