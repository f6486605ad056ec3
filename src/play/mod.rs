//! One game in play, written once for every game: its setup, referee, bots, reasons and review.

pub mod bot;
pub mod command;
pub mod outside_player;
pub mod puzzle;
pub mod reason;
pub mod record;
pub mod referee;
pub mod review;
pub mod seat_history;
pub mod setup;
pub mod stall;
mod tactics;
