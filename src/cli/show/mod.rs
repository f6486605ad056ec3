//! Replies laid out for a screen: tables, charts and drawings beside their words.

pub(crate) mod chart;
pub(crate) mod layout;
pub(crate) mod policy;
pub(crate) mod studies;
