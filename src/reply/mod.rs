//! What the engine answers, as typed values. The text and JSON forms are both written from these.

mod answer;
mod csv;
mod encode;
mod fields;
mod line;

pub use answer::Reply;
pub(crate) use csv::to_csv;
pub(crate) use encode::Form;
pub use line::{Line, State};

pub use crate::{
    catalog::{list::Position, setup::Setup},
    error::Lapse,
    solve::Rating,
    study::{Habit, Odds, Standing, Tally, Tendency, Threshold},
    table::{Chance, Mistake, Summary},
    wire::{Capability, Row},
};
