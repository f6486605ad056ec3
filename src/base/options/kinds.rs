//! The types of value that an option can take.

use std::{fmt, str::FromStr};

use percent_encoding::percent_decode_str;

use crate::base::{
    error::Error,
    fields::Value,
    limits::MAX_LEAGUE,
    text::{alternatives, is_blank, is_named, number},
};

/// The most characters in a person's name.
pub(crate) const MAX_NAME: usize = 20;

/// Reads, writes and describes one type of value.
pub(crate) trait Kind: Sync {
    type Value: Clone + Sync;

    /// `Ok(None)` if `text` is outside the domain, and an error for any more particular fault.
    fn read(&self, text: &str) -> Result<Option<Self::Value>, Error>;
    fn show(&self, value: Self::Value) -> Value;
    fn domain(&self) -> Domain;
}

/// The values that an option takes. It displays as a phrase for people.
#[derive(Clone)]
pub(crate) enum Domain {
    Integer { min: u64, max: u64 },
    Pair { max: u64 },
    Seed,
    OneOf(Vec<&'static str>),
    Player,
    Bot,
    Bots,
    Pieces,
    Names,
    Text,
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer { min, max } => write!(f, "{min} to {max}"),
            Self::Pair { max } => write!(f, "A,B, each 0 to {max}"),
            Self::Seed => f.write_str("0 to 2^64 - 1"),
            Self::OneOf(words) => f.write_str(&alternatives(words)),
            Self::Player => f.write_str("human or a bot"),
            Self::Bot => f.write_str("a bot"),
            Self::Bots => write!(f, "A,B,...: 2 to {MAX_LEAGUE} bots"),
            Self::Pieces => f.write_str("1@9,2@8,...,E@7+1"),
            Self::Names => write!(f, "A,B, each 1 to {MAX_NAME} characters"),
            Self::Text => f.write_str("percent-encoded text"),
        }
    }
}

/// A whole number from the first bound to the second.
pub(crate) struct Integer<T>(pub T, pub T);

impl<T: Copy + Sync + FromStr + Ord + Into<u64>> Kind for Integer<T> {
    type Value = T;

    fn read(&self, text: &str) -> Result<Option<T>, Error> {
        Ok(number(text).filter(|value| (self.0..=self.1).contains(value)))
    }

    fn show(&self, value: T) -> Value {
        Value::Number(value.into())
    }

    fn domain(&self) -> Domain {
        let min = self.0.into();
        let max = self.1.into();
        Domain::Integer { min, max }
    }
}

/// A number for each player, up to this bound.
pub(crate) struct Pair(pub u16);

impl Kind for Pair {
    type Value = [u16; 2];

    fn read(&self, text: &str) -> Result<Option<[u16; 2]>, Error> {
        let within = |item| number(item).filter(|&value: &u16| value <= self.0);
        let numbers: Option<Vec<u16>> = items(text).map(within).collect();
        Ok(numbers.and_then(|numbers| numbers.try_into().ok()))
    }

    fn show(&self, value: [u16; 2]) -> Value {
        Value::score(value)
    }

    fn domain(&self) -> Domain {
        Domain::Pair { max: self.0.into() }
    }
}

/// Any 64-bit number.
pub(crate) struct Seeds;

impl Kind for Seeds {
    type Value = u64;

    fn read(&self, text: &str) -> Result<Option<u64>, Error> {
        Ok(number(text))
    }

    fn show(&self, value: u64) -> Value {
        Value::Seed(value)
    }

    fn domain(&self) -> Domain {
        Domain::Seed
    }
}

/// Any text, percent-encoded.
pub(crate) struct EncodedText;

impl Kind for EncodedText {
    type Value = String;

    fn read(&self, text: &str) -> Result<Option<String>, Error> {
        Ok(Some(percent_decode_str(text).decode_utf8_lossy().into()))
    }

    fn show(&self, value: String) -> Value {
        Value::Spaced(value)
    }

    fn domain(&self) -> Domain {
        Domain::Text
    }
}

/// One of a few words, each with its meaning.
pub(crate) struct OneOf<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + Sync + PartialEq> Kind for OneOf<T> {
    type Value = T;

    fn read(&self, text: &str) -> Result<Option<T>, Error> {
        let choice = self.0.iter().find(|(word, _)| is_named(text, word, &[]));
        Ok(choice.map(|&(_, value)| value))
    }

    fn show(&self, value: T) -> Value {
        let choice = self.0.iter().find(|(_, meaning)| *meaning == value);
        choice.expect("every value has its word").0.into()
    }

    fn domain(&self) -> Domain {
        Domain::OneOf(self.0.iter().map(|&(word, _)| word).collect())
    }
}

/// The items of a list value.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(|item| item.trim_matches(is_blank))
}
