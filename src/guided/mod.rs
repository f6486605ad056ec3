//! The guided games: questions and answers over the engine, with no rules of their own.

mod dialogue;
mod help;
mod opening;
mod series;
mod turns;

pub(crate) use series::{Beginning, play};
