//! What the text and JSON forms write alike.

use crate::{
    game::{Action, Actions, Die},
    referee::DiceMode,
};

/// `write!` would take most of the time of a command.
#[inline(always)]
pub(super) fn push_number(out: &mut String, number: u64) {
    match number {
        ..10 => out.push(char::from(b'0' + number as u8)),
        _ => out.push_str(itoa::Buffer::new().format(number)),
    }
}

/// Writes `value` to so many decimals, and never as minus zero.
pub(super) fn push_probability(out: &mut String, value: f64, decimals: usize) {
    let digits = format!("{:.decimals$}", value.abs());
    if value < 0.0 && digits.contains(|c| matches!(c, '1'..='9')) {
        out.push('-');
    }
    out.push_str(&digits);
}

/// One word that a client can send back: `hold`, `move:E`, or with a face `roll:4`.
#[inline]
pub(super) fn push_action(out: &mut String, action: Action, face: Option<Die>) {
    let (verb, argument) = action.words();
    out.push_str(verb);
    if let Some(argument) = face.map(|die| char::from(b'0' + die.pips())).or(argument) {
        out.push(':');
        out.push(argument);
    }
}

/// The entries of `legal`, each between two `quote`s, with commas between them.
#[inline]
pub(super) fn push_legal(out: &mut String, legal: Actions, dice: DiceMode, quote: &str) {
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
pub(super) fn push_list<T>(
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
