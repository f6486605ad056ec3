//! The JSON form: an object for each data line.

use std::io;

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::{
    text::{ALL_DECIMALS, push_action, with_decimals},
    value::{FieldList, Value, legal_entries},
};
use crate::base::piece::Piece;

/// Writes `value` as JSON, in which every probability has nine decimals.
pub(crate) fn write_json(out: impl io::Write, value: &impl Serialize) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(out, FixedDecimals);
    Ok(value.serialize(&mut serializer)?)
}

struct FixedDecimals;

impl Formatter for FixedDecimals {
    fn write_f64<W: io::Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        out.write_all(with_decimals(value, ALL_DECIMALS).as_bytes())
    }
}

/// As the members of a line's object.
impl Serialize for FieldList {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(out),
            Self::Seed(_) | Self::Piece(_) | Self::Action(_) => out.collect_str(self),
            Self::Probability(value) | Self::Figure(value) => value.serialize(out),
            Self::Word(word) => word.serialize(out),
            Self::Spaced(text) => text.serialize(out),
            Self::Throw(throw) => out.collect_seq(throw.faces().map(|face| face.pips())),
            Self::Pair(pair) => pair.serialize(out),
            Self::Place(place) => {
                out.collect_map([("square", place.square()), ("spot", place.spot())])
            }
            Self::Pieces(places) => {
                let names = Piece::ALL.map(Piece::name);
                out.collect_map(names.into_iter().zip(places.map(Self::Place)))
            }
            Self::Legal(legal, named) => {
                out.collect_seq(legal_entries(legal, *named).map(|entry| {
                    let mut word = String::new();
                    push_action(&mut word, entry);
                    word
                }))
            }
            Self::List(items) => items.serialize(out),
        }
    }
}
