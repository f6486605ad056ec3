//! Each game as the protocol sees it: its options, fields and drawing.

pub(crate) mod info;
pub(crate) mod list;
pub(crate) mod narrator;
pub(crate) mod options;
mod pente;
mod pente_board;
pub(crate) mod pig;
pub(crate) mod setup;

pub(crate) use info::{GameInfo, Scene};
pub(crate) use list::{ListedGame, Position, games, with_game};
pub(crate) use narrator::Narrator;
pub(crate) use options::{
    ENTRANTS, GAME_COUNT, GRADED, HUMAN, MAPPED, PLAY_SEED, RIVALS, SEED, TURNS, shared,
};
pub(crate) use setup::{Setup, describe_status, options_of, unless_human};

#[cfg(feature = "cli")]
pub(crate) use {
    options::{NAMES, TURN},
    pig::TARGET,
};
