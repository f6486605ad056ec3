//! Runs commands.

mod capabilities;
mod config;
pub mod context;
pub mod dispatch;
mod entries;
pub mod help;
mod league;
pub mod learn;
pub mod loading;
mod pasted;
pub mod roster;
pub mod session;
mod stored_lines;
mod strategies;
mod studies;
mod tables;
