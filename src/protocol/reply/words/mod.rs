//! Answers in sentences, which every front end shares. Nothing here knows a screen.

pub mod game;
pub mod hint;
pub mod review;
