//! The text form: `KIND KEY=VALUE ...`.

use std::fmt;

use super::{
    kind::LineKind,
    spelling::{push_action, push_legal, push_list, push_number, push_probability},
    value::{Fields, LineSink, Value},
};

const DECIMALS: usize = 6;

/// Appends to a line of text.
pub(crate) struct Text<'a>(pub &'a mut String);

impl LineSink for Text<'_> {
    #[inline(always)]
    fn kind(&mut self, kind: LineKind) {
        self.0.push_str(kind.as_str());
    }

    fn text(&mut self, text: &str) {
        self.0.extend(["| ", text]);
    }
}

impl Fields for Text<'_> {
    // Inlining turns each call into the few pushes that its key and type need.
    #[inline(always)]
    fn field(&mut self, key: &'static str, value: Value) {
        self.0.push(' ');
        self.0.push_str(key);
        self.0.push('=');
        push_value(self.0, &value);
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        push_value(&mut text, self);
        f.write_str(&text)
    }
}

#[inline(always)]
fn push_value(out: &mut String, value: &Value) {
    match value {
        &Value::Number(number) | &Value::Seed(number) => push_number(out, number),
        &Value::Probability(value) => push_probability(out, value, DECIMALS),
        &Value::Figure(value) => push_probability(out, value, super::json::DECIMALS),
        Value::Word(word) => out.push_str(word),
        &Value::Pair(pair) => push_list(out, pair, push_number),
        Value::Piece(piece) => out.push(piece.name()),
        &Value::Place(place) => place.spell(out),
        Value::Pieces(board) => push_list(out, board.pieces(), |out, (piece, place)| {
            out.push(piece.name());
            out.push('@');
            place.spell(out);
        }),
        &Value::Action(action) => push_action(out, action, None),
        &Value::Legal(legal, dice) => push_legal(out, legal, dice, ""),
        Value::List(items) => push_list(out, items, |out, item| out.push_str(&item.to_string())),
    }
}
