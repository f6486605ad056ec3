//! Words and phrases, for every layer that reads or writes text.

pub(crate) mod quote;
