//! Reading lines and words, quoting input, and pieces of English.

mod lines;
mod names;
mod phrase;
pub mod quote;
pub mod tokens;
mod word;

pub(crate) use self::{
    lines::{Decoded, KEPT, Lines, is_too_long},
    names::named_enum,
    phrase::{
        alternatives, capitalised, cause_of, cost, counted, fitted, number_in_words, percent,
        rolls_in, sentence, signed_percent, times, wrapped,
    },
    word::{is_blank, is_line_end, is_named, nearest, number, small_number},
};
pub use word::Misspelt;
