//! Reading lines and words, quoting input, and pieces of English.

mod lines;
mod names;
mod phrase;
pub mod quote;
pub mod tokens;
mod word;

pub use word::Misspelt;
pub(crate) use {lines::*, names::named_enum, phrase::*, word::*};
