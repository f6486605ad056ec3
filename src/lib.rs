//! x
#[cfg(test)]
extern crate self as kyboi;
pub mod game;
mod player;
mod solve;
mod table;
pub use player::{Lot, Player};
pub use table::{DiceMode, Referee, Refusal};
