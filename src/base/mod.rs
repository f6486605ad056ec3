//! What every game and every front end is made of. Nothing here knows a particular game.
//!
//! A game implements three traits: [`Game`] for its rules, [`Solvable`] for its solver and bots,
//! and [`Presented`] for its options, words and drawing.

mod action;
mod diagnosis;
mod dice;
mod error;
mod event;
mod fields;
mod game;
mod illegal;
mod info;
mod level;
pub mod limits;
mod narrator;
mod odds;
mod options;
mod piece;
mod player;
mod presented;
mod recent;
mod rule_bot;
mod seat;
mod seed;
mod solver;
pub mod text;
mod theme;
pub mod watch;

pub use self::{
    action::*, diagnosis::*, dice::*, error::*, event::*, fields::*, game::*, illegal::*, level::*,
    odds::*, piece::*, player::*, rule_bot::*, seat::*, solver::*, theme::*,
};
pub(crate) use self::{info::*, narrator::*, options::*, presented::*, recent::*, seed::*};
pub use presented::Landing;
