//! Writes replies as text or JSON.

pub(crate) mod drawing;
mod json;
mod text;

use std::{convert::Infallible, fmt};

pub(crate) use text::Text;

use crate::{
    game::{Action, Actions, Die},
    reply::Reply,
    table::DiceMode,
};

/// Which form replies take.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Text,
    Json,
}

impl Reply {
    /// The protocol's JSON form: one line, with its line end.
    pub fn to_json(&self) -> String {
        self.encoded(Form::Json)
    }

    fn encoded(&self, form: Form) -> String {
        let mut out = String::new();
        let Ok(()) = self.encode(form, &mut out, |_| Ok::<(), Infallible>(()));
        out
    }

    /// Appends the reply to `out`. After each data line, `drain` may move text
    /// on, so that a long reply need not be held twice.
    #[inline]
    pub(crate) fn encode<E>(
        &self,
        form: Form,
        out: &mut String,
        drain: impl FnMut(&mut String) -> Result<(), E>,
    ) -> Result<(), E> {
        match form {
            Form::Text => text::encode(self, out, drain),
            Form::Json => json::encode(self, out, drain),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.encoded(Form::Text))
    }
}

/// `write!` would take most of the time of a command.
#[inline(always)]
fn push_number(out: &mut String, number: u64) {
    if number < 10 {
        out.push(char::from(b'0' + number as u8));
    } else {
        out.push_str(itoa::Buffer::new().format(number));
    }
}

/// Writes `value` to so many decimals, and never as minus zero.
fn push_probability(out: &mut String, value: f64, decimals: usize) {
    let digits = format!("{:.decimals$}", value.abs());
    if value < 0.0 && digits.contains(|c| matches!(c, '1'..='9')) {
        out.push('-');
    }
    out.push_str(&digits);
}

/// One word that a client can send back: `hold`, `move:E`, or with a face `roll:4`.
#[inline]
fn push_action(out: &mut String, action: Action, face: Option<Die>) {
    let (verb, argument) = action.words();
    out.push_str(verb);
    if let Some(argument) = face.map(|die| char::from(b'0' + die.pips())).or(argument) {
        out.push(':');
        out.push(argument);
    }
}

/// The entries of `legal`, each between two `quote`s, with commas between them.
#[inline]
fn push_legal(out: &mut String, legal: Actions, dice: DiceMode, quote: &str) {
    let start = out.len();
    let mut push = |action, face| {
        if out.len() > start {
            out.push(',');
        }
        out.push_str(quote);
        push_action(out, action, face);
        out.push_str(quote);
    };
    for &action in &legal {
        if dice.needs_face(action) {
            Die::ALL
                .into_iter()
                .for_each(|face| push(action, Some(face)));
        } else {
            push(action, None);
        }
    }
}

#[inline(always)]
fn push_list<T>(
    out: &mut String,
    items: impl IntoIterator<Item = T>,
    mut push: impl FnMut(&mut String, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        push(out, item);
    }
}
