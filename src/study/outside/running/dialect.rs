//! How questions are written and answers read: in the protocol's words for a program, and in
//! binary numbers and letters for the Python adapter, which is several times as quick.

use crate::{
    base::{Action, BotFailure, Fields, Text, Value, text::tokens},
    games::Examinable,
    study::{
        exam::{Decision, Question},
        outside::function_facts::FunctionFailure,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Words,
    Numbers,
}

/// What a line of a bot's output is.
pub(super) enum Said {
    /// A blank line, a comment, or what the adapter reports of a function.
    Remark,
    /// It may not be legal.
    Decision(Decision),
    Nonsense,
    /// The adapter says why the function has no answer.
    Failed(FunctionFailure),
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
                None if tokens::end(line).is_ok() => Said::Remark,
                None => Said::Nonsense,
            };
        }
        if let &[letter] = line.as_bytes() {
            return Decision::of_letter(letter).map_or(Said::Remark, Said::Decision);
        }
        let failure = FunctionFailure::new;
        match line.split('\0').collect::<Vec<_>>()[..] {
            ["answer", cause, code] => Said::Failed(failure(BotFailure::Answer, cause, code)),
            ["exit", cause, code] => Said::Failed(failure(BotFailure::Exit, cause, code)),
            // Python may also print something as it starts, before the adapter has the pipe to itself.
            _ => Said::Remark,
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

/// Appends the game and the options that set `position` up.
pub(super) fn describe<G: Examinable>(position: &G, text: &mut String) {
    text.push_str(G::INFO.name);
    let fields = &mut Text(text);
    position.rule_fields(fields);
    position.position_fields(fields);
}
