//! Runs commands.

mod capabilities;
mod dispatch;
pub(crate) mod help;
pub(crate) mod roster;
pub(crate) mod session;
mod studies;

pub use dispatch::Engine;
