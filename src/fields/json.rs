//! The JSON form: an object for each data line.
//!
//! The punctuation is written here, because probabilities have a fixed number
//! of decimals and long replies are streamed. Strings go through serde_json.

use super::{
    kind::LineKind,
    spelling::{push_action, push_legal, push_list, push_number, push_probability},
    value::{Fields, LineSink, Value},
};
use crate::game::Place;

pub(super) const DECIMALS: usize = 9;

/// Appends the members of an object.
pub(crate) struct Json<'a>(pub &'a mut String);

impl LineSink for Json<'_> {
    fn kind(&mut self, kind: LineKind) {
        self.0.extend([r#""type":""#, kind.as_str(), "\""]);
    }

    fn text(&mut self, text: &str) {
        self.0.push_str(r#""type":"text","text":"#);
        push_string(self.0, text);
    }
}

impl Fields for Json<'_> {
    fn field(&mut self, key: &'static str, value: Value) {
        self.0.extend([",\"", key, "\":"]);
        push_value(self.0, &value);
    }
}

fn push_value(out: &mut String, value: &Value) {
    match value {
        &Value::Number(number) => push_number(out, number),
        &Value::Seed(seed) => between(out, ['"', '"'], |out| push_number(out, seed)),
        &Value::Probability(value) | &Value::Figure(value) => {
            push_probability(out, value, DECIMALS)
        }
        Value::Word(word) => push_string(out, word),
        &Value::Pair(pair) => between(out, ['[', ']'], |out| push_list(out, pair, push_number)),
        Value::Piece(piece) => out.extend(['"', piece.name(), '"']),
        &Value::Place(place) => push_place(out, place),
        Value::Pieces(board) => between(out, ['{', '}'], |out| {
            push_list(out, board.pieces(), |out, (piece, place)| {
                out.extend(['"', piece.name(), '"', ':']);
                push_place(out, place);
            });
        }),
        &Value::Action(action) => between(out, ['"', '"'], |out| push_action(out, action, None)),
        &Value::Legal(legal, dice) => {
            between(out, ['[', ']'], |out| push_legal(out, legal, dice, "\""))
        }
        Value::List(items) => between(out, ['[', ']'], |out| push_list(out, items, push_value)),
    }
}

fn between(out: &mut String, [open, close]: [char; 2], push: impl FnOnce(&mut String)) {
    out.push(open);
    push(out);
    out.push(close);
}

fn push_place(out: &mut String, place: Place) {
    out.push_str(r#"{"square":"#);
    push_number(out, place.square().into());
    out.push_str(r#","spot":"#);
    push_number(out, place.spot().into());
    out.push('}');
}

pub(crate) fn push_string(out: &mut String, text: &str) {
    out.push_str(&serde_json::Value::from(text).to_string());
}
