//! Replies in sentences, which every front end shares. Nothing here knows a screen.

pub mod coach;
mod events;
pub mod review;
pub mod studies;
pub mod tell;
