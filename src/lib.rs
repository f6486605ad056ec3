//! x
pub mod game;
