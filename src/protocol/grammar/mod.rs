//! From a line to a [`Command`](command::Command). It knows no game's options.

pub mod command;
mod parse;
pub mod spec;
pub mod typed;

pub(crate) use parse::*;
