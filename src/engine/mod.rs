//! Runs commands.

mod capabilities;
mod coaching;
pub(crate) mod context;
mod dispatch;
pub(crate) mod help;
mod loading;
pub(crate) mod roster;
pub(crate) mod session;
mod studies;
mod tables;

pub use dispatch::Engine;

pub(crate) use session::AnySession;

#[cfg(feature = "cli")]
pub(crate) use {context::Voice, roster::listed};
