//! A sitting with a person: the menu, guided games, practice and the games that are kept. It has no rules of its own.

pub(crate) mod answer;
mod arguments;
pub(crate) mod desk;
mod help;
pub(crate) mod menu;
mod opening;
pub(crate) mod past;
pub(crate) mod practice;
pub(crate) mod series;
pub(crate) mod shelf;
mod telling;
mod turns;
