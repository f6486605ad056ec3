//! Replies as plain sentences, for the terminal prompt and the guided games.

mod chart;
pub(crate) mod coach;
mod events;
pub(crate) mod layout;
mod pente;
mod pig;
mod policy;
mod studies;
pub(crate) mod tell;
pub(crate) mod words;
