//! ProseGame and phrases, for every layer that reads or writes text.

pub(crate) mod names;
pub(crate) mod phrase;
pub(crate) mod quote;
pub(crate) mod word;

pub(crate) use names::named_enum;
pub(crate) use phrase::{alternatives, capitalised, cause_of, counted, fitted, sentence, wrapped};
pub(crate) use word::{is_blank, is_line_end, is_named, is_space, nearest, number};
