//! Replies laid out for a screen: tables, charts and drawings beside their words.

mod chart;
pub(crate) mod layout;

mod reply;
pub(crate) mod review;
mod studies;

pub(crate) use reply::reply;
