//! From bytes to a `Command`. It knows no game's options.

pub(crate) mod command;
pub(crate) mod grammar;
pub(crate) mod lines;
pub(crate) mod options;
pub(crate) mod spec;
#[cfg(feature = "cli")]
pub(crate) mod typed;
