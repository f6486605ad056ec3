//! A data line that needs no type of its own.

use std::fmt;

use super::{
    text::Text,
    value::{LineSink, Value},
};

/// A kind and its fields: a line of `capabilities`, a fact behind a reason, or a line of a
/// study that one game has. It displays in the text form.
#[derive(Clone, Debug, PartialEq)]
pub struct PlainLine {
    kind: &'static str,
    fields: Vec<(&'static str, Option<Value>)>,
    /// What it is, in words.
    pub(crate) sentence: Option<String>,
}

impl PlainLine {
    pub(crate) fn new(kind: &'static str) -> Self {
        Self {
            kind,
            fields: Vec::new(),
            sentence: None,
        }
    }

    pub(crate) fn with(self, key: &'static str, value: impl Into<Value>) -> Self {
        self.with_optional(key, Some(value))
    }

    pub(crate) fn with_optional(
        mut self,
        key: &'static str,
        value: Option<impl Into<Value>>,
    ) -> Self {
        self.fields.push((key, value.map(Into::into)));
        self
    }

    pub(crate) fn kind(&self) -> &'static str {
        self.kind
    }

    pub(crate) fn describe(&self, out: &mut impl LineSink) {
        out.kind(self.kind);
        for (key, value) in &self.fields {
            out.optional(key, value.clone());
        }
    }

    pub(crate) fn with_sentence(self, sentence: String) -> Self {
        let sentence = Some(sentence);
        Self { sentence, ..self }
    }

    pub(crate) fn range(self, min: u64, max: u64) -> Self {
        self.with("min", Value::Number(min))
            .with("max", Value::Number(max))
    }
}

impl fmt::Display for PlainLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.describe(&mut Text(&mut text));
        f.write_str(&text)
    }
}
