//! Pig: roll as often as you dare, then hold to bank the points.
//!
//! `Game` is implemented in `rules.rs`, `Solvable` in `solve/`, `Presented` in `presented.rs`, and `Examinable` in `questions.rs`.

mod bots;
mod coach;
mod diagnosis;
mod draw;
mod heat_map;
mod histogram;
mod known_turns;
mod limits;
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

use crate::games::own_studies::{OwnStudies, OwnStudy};

impl OwnStudies for Pig {
    const OWN_STUDIES: &[OwnStudy<Self>] = &[policy::STUDY, solo::STUDY];
}
