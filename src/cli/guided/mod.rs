//! The dialogue with a person: the menu, guided games, practice and the games that are kept. It has no rules of its own.

pub(crate) mod arguments;
mod commentary;
pub(crate) mod console;
mod faces;
pub(crate) mod game_list;
mod guide;
pub(crate) mod input;
pub(crate) mod menu;
mod new_game;
pub(crate) mod practice;
pub(crate) mod series;
mod turns;
