//! How questions are written and answers read: in the protocol's words for a program, and in
//! binary numbers and letters for the Python adapter, which is several times as quick.

use crate::{
    base::{Action, BotFailure, Fields, Text, Value, text::tokens},
    games::Examinable,
    study::{
        exam::{Decision, Question},
        outside::function_facts::{FunctionFailure, Parameter},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Words,
    Numbers,
}

/// What a line of a bot's output is.
pub(super) enum Said {
    /// A blank line or a comment.
    Nothing,
    /// It may not be legal.
    Decision(Decision),
    Nonsense,
    Report(Report),
    /// The adapter says why the function has no answer.
    Failed(FunctionFailure),
}

/// What the adapter says of a function.
pub(super) enum Report {
    Loaded {
        counts_rolls: bool,
        parameters: Vec<Parameter>,
    },
    /// The failure to give, should no answer come.
    IfSilent(FunctionFailure),
    /// The failure to give, should it never say roll.
    IfNeverRolls(FunctionFailure),
}

impl Dialect {
    /// What a bot reads, to be asked `questions`.
    pub fn encode<G: Examinable>(self, questions: &[Question<G>]) -> Vec<u8> {
        match self {
            Self::Words => {
                let mut text = String::new();
                questions.iter().for_each(|it| write_line(it, &mut text));
                text.into_bytes()
            }
            Self::Numbers => {
                let numbers = questions.iter().flat_map(Question::numbers);
                numbers.flat_map(u32::to_ne_bytes).collect()
            }
        }
    }

    pub fn read(self, line: &str) -> Said {
        if self == Self::Words {
            return match Action::read(line) {
                Some(action) => Said::Decision(Decision::Takes(action)),
                None if tokens::end(line).is_ok() => Said::Nothing,
                None => Said::Nonsense,
            };
        }
        if let &[letter] = line.as_bytes() {
            return Decision::of_letter(letter).map_or(Said::Nothing, Said::Decision);
        }
        let failure = FunctionFailure::new;
        match line.split('\0').collect::<Vec<_>>()[..] {
            ["answer", cause, code] => Said::Failed(failure(BotFailure::Answer, cause, code)),
            ["exit", cause, code] => Said::Failed(failure(BotFailure::Exit, cause, code)),
            ["if-silent", cause, code] => {
                Said::Report(Report::IfSilent(failure(BotFailure::Timeout, cause, code)))
            }
            ["if-never-rolls", cause, code] => Said::Report(Report::IfNeverRolls(failure(
                BotFailure::Answer,
                cause,
                code,
            ))),
            ["loaded", counts_rolls, ref given @ ..] => Said::Report(Report::Loaded {
                counts_rolls: counts_rolls == "yes",
                parameters: given.as_chunks().0.iter().map(parameter).collect(),
            }),
            // Python printed it as it started, before the adapter had the pipe to itself.
            _ => Said::Nothing,
        }
    }
}

fn write_line<G: Examinable>(question: &Question<G>, text: &mut String) {
    let position = &question.position;
    describe(position, text);
    let fields = &mut Text(text);
    fields.field("games", Value::Number(question.games.into()));
    fields.field("turns", Value::Number(question.turns.into()));
    fields.field("rolls", position.rolls().into());
    fields.field("legal", Value::Legal(position.legal(), None));
    text.push('\n');
}

fn parameter(&[name, value]: &[&str; 2]) -> Parameter {
    Parameter {
        name: name.into(),
        value: value.into(),
    }
}

/// Appends the game and the options that set `position` up.
pub(super) fn describe<G: Examinable>(position: &G, text: &mut String) {
    text.push_str(G::INFO.name);
    let fields = &mut Text(text);
    position.rule_fields(fields);
    position.position_fields(fields);
}
