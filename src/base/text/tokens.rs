//! The smallest parts of a line, as nom parsers.

use nom::{
    Parser,
    bytes::complete::{take_till, take_till1, take_while},
    character::complete::{char, satisfy},
    combinator::{eof, not, opt, value},
    error::{ContextError, ErrorKind, FromExternalError, ParseError, context},
    multi::many0,
    sequence::preceded,
};

use super::word::{is_blank, is_line_end, is_space};

pub(crate) fn word(input: &str) -> Parsed<'_, &str> {
    word_until(|_| false).parse(input)
}

/// A word, or its first part if it has a character that `stops` it.
pub(crate) fn word_until<'a>(stops: impl Fn(char) -> bool) -> impl Rule<'a, &'a str> {
    preceded(not(char('#')), take_till1(move |c| is_space(c) || stops(c)))
}

pub(crate) fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank).parse(input)
}

/// The end of a word. It consumes nothing.
pub(crate) fn blank(input: &str) -> Parsed<'_, ()> {
    context("a space", not(satisfy(|c| !is_space(c)))).parse(input)
}

pub(crate) fn end(input: &str) -> Parsed<'_, ()> {
    let comment = (char('#'), take_till(is_line_end));
    value((), (gap, opt(comment), context("the end of the line", eof))).parse(input)
}

/// A parser of a line.
pub(crate) trait Rule<'a, T>: Parser<&'a str, Output = T, Error = Mismatch<'a>> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = Mismatch<'a>>> Rule<'a, T> for P {}

pub(crate) type Parsed<'a, T> = nom::IResult<&'a str, T, Mismatch<'a>>;

/// Where parsing failed, and what should have stood there.
#[derive(Debug)]
pub(crate) struct Mismatch<'a> {
    pub rest: &'a str,
    pub expected: &'static str,
}

impl<'a> ParseError<&'a str> for Mismatch<'a> {
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self { rest, expected: "" }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a, E> FromExternalError<&'a str, E> for Mismatch<'a> {
    fn from_external_error(rest: &'a str, kind: ErrorKind, _: E) -> Self {
        Self::from_error_kind(rest, kind)
    }
}

impl<'a> ContextError<&'a str> for Mismatch<'a> {
    fn add_context(rest: &'a str, expected: &'static str, _: Self) -> Self {
        Self { rest, expected }
    }
}

/// The words of a line, up to any comment.
pub(crate) fn words(line: &str) -> Vec<&str> {
    let words = many0(preceded(gap, word)).parse(line);
    words.map(|(_, words)| words).unwrap_or_default()
}
