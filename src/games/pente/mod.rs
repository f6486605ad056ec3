//! Pente Grammai: bring five pieces round a ring and onto your goal line.
//!
//! `rules.rs` implements `Game`, and `presented.rs` `Presented`.

mod board;
mod bots;
mod clues;
mod coach;
mod counts;
mod draw;
mod options;
mod presented;
mod reasons;
mod ring;
mod rules;
mod side;
mod solve;
#[cfg(test)]
mod tests;
mod variant;

pub use self::{
    board::Board,
    rules::Pente,
    variant::{Extra, Variant},
};

use crate::{
    base::{Action, Error, Level, RuleBot, Solvable, Solver, Theme},
    games::{Examinable, own_studies::OwnStudies},
};

impl Solvable for Pente {
    type Values = solve::Values;

    const BOTS: &[RuleBot<Self>] = bots::BOTS;
    const THEMES: &[Theme] = coach::THEMES;
    const PUZZLE_THEMES: &[Theme] = coach::PUZZLE_THEMES;

    fn level_bot(&self, level: Level) -> String {
        bots::of_level(level).into()
    }

    fn solve(&self) -> Result<Self::Values, Error> {
        Ok(solve::Values::of(self.variant()))
    }

    fn is_solved_by(&self, values: &Self::Values) -> bool {
        values.cover(self)
    }

    fn value(&self, values: &mut Self::Values) -> Option<f64> {
        values.value(self)
    }

    fn theme(&self, best: Action, played: Action, _: &mut Solver<Self>) -> &'static Theme {
        coach::theme(self, best, played)
    }
}

impl Examinable for Pente {}

impl OwnStudies for Pente {}
