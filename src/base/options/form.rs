//! How a form for a new game asks for an option, in everyday words.

use crate::base::text::named_enum;

named_enum! {
    /// What an option on the form decides.
    pub(crate) enum Part {
        Rules = "rules",
        Start = "start",
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub label: &'static str,
    pub part: Part,
    /// For a choice, each of its values.
    pub values: &'static [ValueName],
    /// The option whose value this one must stay below.
    pub below: Option<&'static str>,
}

/// One value of a choice.
pub(crate) struct ValueName {
    /// As it is typed.
    pub word: &'static str,
    pub label: &'static str,
    /// What it means, in a sentence.
    pub meaning: &'static str,
}

impl Form {
    pub const fn new(label: &'static str, part: Part) -> Self {
        Self {
            label,
            part,
            values: &[],
            below: None,
        }
    }

    pub const fn naming(self, values: &'static [ValueName]) -> Self {
        Self { values, ..self }
    }

    pub const fn below(mut self, option: &'static str) -> Self {
        self.below = Some(option);
        self
    }

    /// The option with the value that is typed as `word`: `Extra turn: Own goal`.
    pub fn summary(&self, word: &str) -> String {
        let value = self.values.iter().find(|value| value.word == word);
        format!("{}: {}", self.label, value.map_or(word, |it| it.label))
    }
}

impl ValueName {
    pub const fn new(word: &'static str, label: &'static str, meaning: &'static str) -> Self {
        Self {
            word,
            label,
            meaning,
        }
    }
}
