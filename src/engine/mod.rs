//! Runs commands.

mod capabilities;
pub(crate) mod context;
mod dispatch;
pub(crate) mod help;
pub(crate) mod roster;
pub(crate) mod session;
mod studies;
mod tables;

pub use dispatch::Engine;
