//! Replies in sentences, which every front end shares. Nothing here knows a screen.

pub(crate) mod coach;
mod events;
pub(crate) mod game;
pub(crate) mod pente;
mod pig;
pub(crate) mod review;
pub(crate) mod studies;
pub(crate) mod tell;

pub(crate) use coach::why;
pub(crate) use game::ProseGame;
pub(crate) use tell::Telling;

#[cfg(feature = "cli")]
pub(crate) use tell::title;
#[cfg(feature = "cli")]
pub(crate) use {
    coach::{cost, percent, signed_percent},
    pente::course,
    review::{moment, seen_by},
};
