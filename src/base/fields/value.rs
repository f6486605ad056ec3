//! The values of fields, and what takes them.

use std::borrow::Cow;

use crate::base::{
    action::{Action, Actions},
    dice::{Dice, Throw},
    piece::{Piece, Place},
    seat::Seat,
};

/// How a space is written in a value of a command, a text line or a record.
pub(crate) const SPACE: &str = "%20";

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
    /// Any text. The text form has `%20` for a space, and `%25` for a `%`.
    Spaced(String),
    Pair([u64; 2]),
    Throw(Throw),
    Piece(Piece),
    Place(Place),
    /// The place of each piece, in the order of [`Piece::ALL`].
    Pieces([Place; Piece::COUNT]),
    Action(Action),
    /// With dice, each throw of them stands in place of a roll.
    Legal(Actions, Option<Dice>),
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

/// Collects the fields of one line.
#[derive(Default)]
pub(crate) struct FieldList(pub Vec<(&'static str, Value)>);

impl Fields for FieldList {
    fn field(&mut self, key: &'static str, value: Value) {
        self.0.push((key, value));
    }
}

/// Takes whole data lines.
pub(crate) trait LineSink: Fields {
    /// Begins a line of fields.
    fn kind(&mut self, kind: &'static str);
}

impl Value {
    pub fn score(score: [u16; 2]) -> Self {
        Self::Pair(score.map(u64::from))
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as u64)
    }

    pub fn name(name: &str) -> Self {
        Self::Word(name.to_owned().into())
    }

    pub fn spaced(text: &str) -> Self {
        Self::Spaced(text.into())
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
    fn from(seat: Seat) -> Self {
        Self::Number(seat.number().into())
    }
}

/// The entries of `legal`: each action, or for a roll that must name its faces, each throw.
pub(super) fn legal_entries(
    legal: &Actions,
    named: Option<Dice>,
) -> impl Iterator<Item = (Action, Option<Throw>)> {
    legal.iter().flat_map(move |&action| {
        let dice = named.filter(|_| action == Action::Roll);
        let count = dice.map_or(1, Dice::ways);
        (0..count).map(move |way| (action, dice.map(|dice| dice.way(way.into()))))
    })
}

impl From<u16> for Value {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}
