//! Runs commands.

mod capabilities;
mod coaching;
pub mod context;
pub mod dispatch;
pub mod help;
mod league;
mod learn;
mod loading;
mod past_games;
mod pasted;
pub mod roster;
pub mod session;
mod strategies;
mod studies;
mod tables;
