//! The line protocol of `protocol.md`: from bytes to commands, and from replies back to text.

mod capabilities;
pub(crate) mod command;
pub(crate) mod drawing;
pub(crate) mod engine;
pub(crate) mod error;
mod fields;
pub(crate) mod games;
pub(crate) mod grammar;
pub(crate) mod help;
pub(crate) mod lines;
pub(crate) mod options;
pub(crate) mod quote;
mod record;
pub mod reply;
pub(crate) mod session;
pub(crate) mod setup;
pub(crate) mod wire;
