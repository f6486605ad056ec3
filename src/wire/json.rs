//! The JSON form: one line for each reply.
//!
//! The punctuation is written here, because probabilities have a fixed number
//! of decimals and long replies are streamed. Strings go through serde_json.

use super::{push_action, push_legal, push_list, push_number, push_probability};
use crate::{
    game::Place,
    reply::{
        Reply,
        fields::{Fields, LineSink, Value},
    },
};

const DECIMALS: usize = 9;

pub(crate) fn encode<E>(
    reply: &Reply,
    out: &mut String,
    mut drain: impl FnMut(&mut String) -> Result<(), E>,
) -> Result<(), E> {
    out.push_str(match reply.outcome() {
        Ok(_) => r#"{"ok":true"#,
        Err(_) => r#"{"ok":false"#,
    });
    if let Some(id) = reply.id() {
        out.push_str(r#","id":"#);
        push_string(out, id);
    }
    match reply.outcome() {
        Ok(lines) => {
            out.push_str(r#","data":["#);
            for (index, line) in lines.iter().enumerate() {
                out.push_str(if index == 0 { "{" } else { ",{" });
                line.describe(&mut Json(out));
                out.push('}');
                drain(out)?;
            }
            out.push(']');
        }
        Err(error) => {
            out.extend([
                r#","error":{"code":""#,
                error.code().as_str(),
                r#"","message":"#,
            ]);
            push_string(out, error.message());
            out.push('}');
        }
    }
    out.push_str("}\n");
    Ok(())
}

/// Appends the members of an object.
struct Json<'a>(&'a mut String);

impl LineSink for Json<'_> {
    fn kind(&mut self, kind: &'static str) {
        self.0.extend([r#""type":""#, kind, "\""]);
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
        &Value::Probability(value) => push_probability(out, value, DECIMALS),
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

fn push_string(out: &mut String, text: &str) {
    out.push_str(&serde_json::Value::from(text).to_string());
}
