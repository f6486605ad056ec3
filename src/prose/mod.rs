//! Replies as plain sentences, for the terminal prompt and the guided games.

pub(crate) mod coach;
mod events;
mod pente;
mod pig;
pub(crate) mod tell;
pub(crate) mod words;
