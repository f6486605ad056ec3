//! The values of fields, and what takes them.

use std::borrow::Cow;

use super::kind::LineKind;
use crate::{
    game::{Action, Actions, Board, Piece, Place, Seat},
    referee::DiceMode,
};

/// The value of a field. None has a space in its text form.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(u64),
    /// A number that JSON carries as a string, because JavaScript would round it.
    Seed(u64),
    Probability(f64),
    /// A number that has all its decimals in text too.
    Figure(f64),
    Word(Cow<'static, str>),
    Pair([u64; 2]),
    Piece(Piece),
    Place(Place),
    Pieces(Board),
    Action(Action),
    Legal(Actions, DiceMode),
    List(Vec<Value>),
}

/// Takes the fields of one line, in order.
pub(crate) trait Fields {
    fn field(&mut self, key: &'static str, value: Value);

    /// A field that this line may lack. Only a table has to know.
    fn optional(&mut self, key: &'static str, value: Option<Value>) {
        if let Some(value) = value {
            self.field(key, value);
        }
    }
}

/// Takes whole data lines.
pub(crate) trait LineSink: Fields {
    /// Begins a line of fields.
    fn kind(&mut self, kind: LineKind);
    fn text(&mut self, text: &str);
}

impl Value {
    #[inline]
    pub fn score(score: [u16; 2]) -> Self {
        Self::Pair(score.map(u64::from))
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as u64)
    }

    pub fn name(name: &str) -> Self {
        Self::Word(name.to_owned().into())
    }

    pub fn words(words: &[&'static str]) -> Self {
        Self::List(words.iter().map(|&word| word.into()).collect())
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Self {
        Self::Word(word.into())
    }
}

impl From<Seat> for Value {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Number(seat.number().into())
    }
}
