//! What the engine answers, as typed values. The text and JSON forms are both written from these.

mod answer;
#[cfg(feature = "cli")]
mod csv;
mod encode;
mod fields;
mod line;
mod study_fields;

pub use answer::Reply;
#[cfg(feature = "cli")]
pub(crate) use csv::to_csv;
#[cfg(feature = "cli")]
pub(crate) use encode::Form;
pub use line::{Line, State};

pub use crate::{
    coach::{Difference, Reason, Stakes},
    error::Lapse,
    fields::{Capability, Row},
    games::{list::Position, setup::Setup},
    referee::{Chance, Mistake, Summary},
    solve::Rating,
    study::{Estimate, Habit, Odds, Standing, Tally, Tendency, ThemeLoss, Threshold},
};
