//! Replies in sentences, which every front end shares. Nothing here knows a screen.

pub(crate) mod coach;
mod events;
pub(crate) mod game;
pub(crate) mod pente;
mod pig;
pub(crate) mod review;
pub(crate) mod studies;
pub(crate) mod tell;
