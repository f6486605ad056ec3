//! Answers in sentences, which every front end shares. Nothing here knows a screen.

pub mod coach;
pub mod game;
