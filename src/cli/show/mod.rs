//! Replies laid out for a screen: tables, charts and drawings beside their words.

mod chart;
mod reply;
pub(crate) mod review;
mod studies;

pub(crate) use reply::{answer, help};
