//! How questions are written and answers read: in the protocol's words for a program, and in
//! bare numbers and letters for the Python adapter, which is several times as quick.

use crate::{
    base::{Action, BotFailure, Fields, Presented, Text, Value, text::tokens},
    study::exam::{Decision, Question},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Words,
    Numbers,
}

/// What a line of a bot's output is.
pub(super) enum Said<'a> {
    /// A blank line or a comment.
    Nothing,
    /// It may not be legal.
    Decision(Decision),
    Nonsense,
    /// The adapter says at which line of its file the function is stuck.
    StuckAt(&'a str),
    /// The adapter says why the file could not be loaded.
    NotLoaded(&'a str),
    /// The adapter says why the function has no answer.
    Failed(BotFailure, &'a str),
}

impl Dialect {
    /// Appends the line that asks `question`.
    pub fn write<G: Presented>(self, question: &Question<G>, text: &mut String) {
        match self {
            Self::Words => {
                let position = &question.position;
                describe(position, text);
                let fields = &mut Text(text);
                fields.field("games", Value::Number(question.games.into()));
                fields.field("turns", Value::Number(question.turns.into()));
                fields.field("rolls", position.rolls().into());
                fields.field("legal", Value::Legal(position.legal(), None));
            }
            Self::Numbers => {
                for number in question.numbers() {
                    text.push_str(itoa::Buffer::new().format(number));
                    text.push(' ');
                }
            }
        }
        text.push('\n');
    }

    pub fn read(self, line: &str) -> Said<'_> {
        if self == Self::Words {
            return match Action::read(line) {
                Some(action) => Said::Decision(Decision::Takes(action)),
                None if tokens::end(line).is_ok() => Said::Nothing,
                None => Said::Nonsense,
            };
        }
        if let &[letter] = line.as_bytes() {
            return Decision::of_letter(letter).map_or(Said::Nonsense, Said::Decision);
        }
        match line.split_once(' ') {
            Some(("stuck", place)) => Said::StuckAt(place),
            Some(("load", cause)) => Said::NotLoaded(cause),
            Some(("exit", cause)) => Said::Failed(BotFailure::Exit, cause),
            Some(("answer", cause)) => Said::Failed(BotFailure::Answer, cause),
            _ => Said::Nonsense,
        }
    }
}

/// Appends the game and the options that set `position` up.
pub(super) fn describe<G: Presented>(position: &G, text: &mut String) {
    text.push_str(G::INFO.name);
    let fields = &mut Text(text);
    position.rule_fields(fields);
    position.position_fields(fields);
}
