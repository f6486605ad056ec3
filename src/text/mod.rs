//! ProseGame and phrases, for every layer that reads or writes text.

pub(crate) mod names;
pub(crate) mod phrase;
pub(crate) mod quote;
pub(crate) mod word;
