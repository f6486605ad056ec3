//! The text form: `KIND KEY=VALUE ...`.

use std::fmt;

use percent_encoding::percent_encode_byte;

use super::value::{Fields, LineSink, Value, legal_entries};
use crate::base::{action::Action, dice::Throw, piece::Piece};

const DECIMALS: usize = 6;

/// Those of a probability in JSON, and of a [`Value::Figure`] in text too.
pub(super) const ALL_DECIMALS: usize = 9;

/// Appends to a line of text.
pub(crate) struct Text<'a>(pub &'a mut String);

impl LineSink for Text<'_> {
    fn kind(&mut self, kind: &'static str) {
        self.0.push_str(kind);
    }
}

impl Fields for Text<'_> {
    // Inlined with `push_value`, each call becomes the few pushes that its key and type need, which
    // takes a fifth off the time of piped games.
    #[inline(always)]
    fn field(&mut self, key: &'static str, value: Value) {
        self.0.push(' ');
        self.0.push_str(key);
        self.0.push('=');
        push_value(self.0, value);
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        push_value(&mut text, self.clone());
        f.write_str(&text)
    }
}

#[inline(always)]
fn push_value(out: &mut String, value: Value) {
    match value {
        Value::Number(number) | Value::Seed(number) => push_number(out, number),
        Value::Probability(value) => out.push_str(&with_decimals(value, DECIMALS)),
        Value::Figure(value) => out.push_str(&with_decimals(value, ALL_DECIMALS)),
        Value::Word(word) => out.push_str(&word),
        Value::Spaced(text) => push_spaced(out, &text),
        Value::Pair(pair) => push_list(out, pair, push_number),
        Value::Throw(throw) => push_throw(out, throw),
        Value::Piece(piece) => out.push(piece.name()),
        Value::Place(place) => place.spell(out),
        Value::Pieces(places) => {
            push_list(out, Piece::ALL.iter().zip(places), |out, (piece, place)| {
                out.push(piece.name());
                out.push('@');
                place.spell(out);
            })
        }
        Value::Action(action) => push_action(out, (action, None)),
        Value::Legal(legal, named) => push_list(out, legal_entries(&legal, named), push_action),
        Value::List(items) => push_list(out, items, |out, item| out.push_str(&item.to_string())),
    }
}

fn push_number(out: &mut String, number: u64) {
    match u8::try_from(number) {
        Ok(digit @ 0..=9) => out.push(char::from(b'0' + digit)),
        _ => out.push_str(itoa::Buffer::new().format(number)),
    }
}

/// `value` to so many decimals, and never as minus zero.
pub(super) fn with_decimals(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    if value < 0.0 && digits.contains(|c| matches!(c, '1'..='9')) {
        format!("-{digits}")
    } else {
        digits
    }
}

/// One word that a client can send back: `hold`, `move:E`, or with a throw `roll:4` or `roll:3+4`.
pub(super) fn push_action(out: &mut String, (action, throw): (Action, Option<Throw>)) {
    out.push_str(action.verb());
    if let Some(piece) = action.piece() {
        out.push(':');
        out.push(piece.name());
    }
    if let Some(throw) = throw {
        out.push(':');
        push_throw(out, throw);
    }
}

/// `4`, or `3+4`.
fn push_throw(out: &mut String, throw: Throw) {
    for (index, face) in throw.faces().enumerate() {
        if index > 0 {
            out.push('+');
        }
        push_number(out, face.pips().into());
    }
}

/// Encodes what would end the value or the line.
fn push_spaced(out: &mut String, text: &str) {
    for character in text.chars() {
        if matches!(character, ' ' | '%') || character.is_control() {
            let mut bytes = [0; 4];
            out.extend(
                character
                    .encode_utf8(&mut bytes)
                    .bytes()
                    .map(percent_encode_byte),
            );
        } else {
            out.push(character);
        }
    }
}

fn push_list<T>(
    out: &mut String,
    items: impl IntoIterator<Item = T>,
    mut push: impl FnMut(&mut String, T),
) {
    items.into_iter().enumerate().for_each(|(index, item)| {
        if index > 0 {
            out.push(',');
        }
        push(out, item);
    });
}
