//! Pig: roll as often as you dare, then hold to bank the points.
//!
//! `rules.rs` implements `Game`, `presented.rs` `Presented`, and `questions.rs` `Examinable`.

mod bots;
mod coach;
mod diagnosis;
mod draw;
mod heat_map;
mod histogram;
mod odds;
mod options;
mod policy;
mod presented;
mod questions;
mod reasons;
mod rules;
mod solo;
mod solve;
mod stall;
mod thresholds;
mod throws;
mod turn;
mod wipes;

pub use rules::{Finish, Pig};
pub use throws::Rules;

use crate::{
    base::{
        Action, Diagnosis, Error, Flow, Level, Odds, Player, RuleBot, Solvable, Solver, Tactic,
        Theme,
    },
    games::own_studies::{OwnStudies, OwnStudy},
};

impl Solvable for Pig {
    type Values = solve::Values;

    const BOTS: &[RuleBot<Self>] = bots::BOTS;
    const TACTICS: &[Tactic<Self>] = bots::TACTICS;
    const THEMES: &[Theme] = coach::THEMES;
    const PUZZLE_THEMES: &[Theme] = coach::PUZZLE_THEMES;
    const TENDENCIES: &[(Action, &str)] = coach::TENDENCIES;

    fn level_bot(&self, level: Level) -> String {
        bots::of_level(self, level)
    }

    fn solve(&self) -> Result<Self::Values, Error> {
        solve::Values::of(self)
    }

    fn is_solved_by(&self, values: &Self::Values) -> bool {
        values.cover(self)
    }

    fn value(&self, values: &mut Self::Values) -> Option<f64> {
        values.value(self)
    }

    fn known_best(&self, values: &Self::Values) -> Option<Action> {
        values.best(self)
    }

    fn theme(&self, best: Action, _: Action, solver: &mut Solver<Self>) -> &'static Theme {
        coach::theme(self, best, solver)
    }

    fn is_stalled<E>(&self, choose: impl FnMut(&Self) -> Result<Action, E>) -> Result<bool, E> {
        stall::is_stalled(self, choose)
    }

    fn diagnosis(&self) -> Option<Box<dyn Diagnosis<Self>>> {
        Some(Box::new(diagnosis::Symptoms::new(self)))
    }

    fn own_odds(
        flow: &mut Flow<Self, impl Player<Self>, impl Player<Self>>,
    ) -> Option<Result<Odds, Error>> {
        Some(odds::work_out(flow))
    }
}

impl OwnStudies for Pig {
    const OWN_STUDIES: &[OwnStudy<Self>] = &[policy::STUDY, solo::STUDY];
}
