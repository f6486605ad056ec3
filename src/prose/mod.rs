//! Replies as plain sentences, for the terminal prompt and the guided games.

mod chart;
mod coach;
mod events;
pub(crate) mod narrator;
mod pente;
mod pig;
pub(crate) mod tell;
pub(crate) mod words;
