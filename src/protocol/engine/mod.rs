//! Runs commands.

mod capabilities;
mod coaching;
pub mod context;
pub mod dispatch;
pub mod help;
mod loading;
pub mod roster;
pub mod session;
mod studies;
mod tables;
