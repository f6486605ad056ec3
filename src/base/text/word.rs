//! Reads single words.

use thiserror::Error;

/// No name is longer, so the rest of a word need not be compared.
const COMPARED: usize = 40;

/// What separates words. A byte-order mark turns up in mid-stream when scripts are joined.
pub(crate) fn is_blank(c: char) -> bool {
    is_space(c) && !is_line_end(c)
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// A whole number in decimal digits, without a sign.
pub(crate) fn number<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Whether `word` is `name` or one of its `aliases`, in any letter case.
pub(crate) fn is_named(word: &str, name: &str, aliases: &[&str]) -> bool {
    word.eq_ignore_ascii_case(name) || aliases.iter().any(|alias| word.eq_ignore_ascii_case(alias))
}

/// The candidate that `typo` is probably meant to be.
pub(crate) fn nearest<'a>(typo: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typo = typo[..typo.floor_char_boundary(COMPARED)].to_lowercase();
    let distance = |name: &str| strsim::osa_distance(&typo, name);
    let close = |name: &&str| distance(name) <= (name.len() / 3).max(1) || name.starts_with(&typo);
    names.filter(close).min_by_key(|name| distance(name))
}

/// Why a word does not name a die, a seat, a piece or a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Misspelt {
    #[error("the word does not have the right form")]
    Form,
    #[error("the word has the right form, but names something that does not exist")]
    Range,
}

/// The small number that a word such as a die's face is written with.
pub(crate) fn small_number(word: &str) -> Result<u8, Misspelt> {
    number(word).ok_or(Misspelt::Form)
}
