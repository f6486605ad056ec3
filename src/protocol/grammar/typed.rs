//! What a person may type beyond the protocol: quotes of any kind, and options without a key.

use nom::{
    Parser,
    branch::alt,
    character::complete::char,
    combinator::not,
    sequence::{preceded, terminated},
};

use super::{
    parse::{Head, setting},
    spec::{Arguments, CommandSpec},
};
use crate::base::text::{
    is_blank,
    quote::QUOTES,
    tokens::{blank, end, gap, word, word_until},
};

/// A line that names a file, as far as the name, and the name without the quotes that a person might type.
pub(crate) fn split_at_file(line: &str) -> Option<(&str, &str)> {
    let (rest, verb) = terminated(word, gap)
        .parse(Head::default().read(line).ok()?)
        .ok()?;
    let (name, after) = typed_file(rest)?;
    let names_a_file = matches!(CommandSpec::find(verb)?.arguments, Arguments::File(_));
    (names_a_file && end(after).is_ok()).then_some((&line[..line.len() - rest.len()], name))
}

/// A file's name, bare or in any usual quotes, and what follows it.
fn typed_file(text: &str) -> Option<(&str, &str)> {
    quoted(text).or_else(|| word(text).ok().map(|(rest, name)| (name, rest)))
}

/// What stands between the quote that begins `text` and a like one that ends a word, and what follows.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let open = text.chars().next().filter(|&c| QUOTES.contains(c))?;
    let inside = &text[open.len_utf8()..];
    let closes = inside.match_indices(|c| QUOTES.contains(c) && is_single(c) == is_single(open));
    let mut splits = closes.map(|(at, close)| (&inside[..at], &inside[at + close.len()..]));
    splits.find(|(_, after)| blank(after).is_ok())
}

fn is_single(quote: char) -> bool {
    "'‘’‚".contains(quote)
}

/// The words of a person's line. Quotes of any usual kind join several, at a word's start or behind its `=`.
pub(crate) fn typed_words(line: &str) -> Vec<String> {
    let mut rest = line.trim_start_matches(is_blank);
    let mut words = Vec::new();
    while let Ok((_, first)) = word(rest) {
        let key = first
            .find('=')
            .filter(|&at| at + 1 < first.len() && !first.starts_with(|c| QUOTES.contains(c)));
        let (key, value) = rest.split_at(key.map_or(0, |at| at + 1));
        let (value, after) = typed_file(value).unwrap_or_default();
        words.push([key, value].concat());
        rest = after.trim_start_matches(is_blank);
    }
    words
}

/// Options as a person gives them, among which may stand words without a key.
/// The error is the text from the first that is neither.
pub(crate) fn loose_options(text: &str) -> Result<Vec<(Option<&str>, &str)>, &str> {
    let mut rest = text;
    let mut options = Vec::new();
    while end(rest).is_err() {
        let bare = terminated(word_until(|c| c == '='), not((gap, char('='))));
        let either = alt((
            bare.map(|word| (None, word)),
            setting.map(|(key, value)| (Some(key), value)),
        ));
        let (after, option) = preceded(gap, either).parse(rest).or(Err(rest.trim()))?;
        options.push(option);
        rest = after;
    }
    Ok(options)
}
