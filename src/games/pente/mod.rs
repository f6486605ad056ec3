//! Pente Grammai: bring five pieces round a ring and onto your goal line.
//!
//! `Game` is implemented in `rules.rs`, `Solvable` in `solve/`, and `Presented` in `presented.rs`.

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

use crate::games::{Examinable, own_studies::OwnStudies};

impl Examinable for Pente {}

impl OwnStudies for Pente {}
