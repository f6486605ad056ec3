//! Runs commands.

mod capabilities;
mod dispatch;
pub(crate) mod help;
pub(crate) mod roster;
pub(crate) mod session;
mod studies;
mod tables;
pub(crate) mod terms;

pub use dispatch::Engine;
