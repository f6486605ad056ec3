//! Replies in sentences, which every front end shares. Nothing here knows a screen.

pub mod coach;
mod events;
pub mod grade_tables;
pub mod review;
pub mod sheet;
pub mod studies;
pub mod tell;
