use std::fmt;

use super::{
    kind::LineKind,
    text::Text,
    value::{LineSink, Value},
};

/// One line of the reply to `capabilities`. It displays in the text form.
#[derive(Clone, Debug, PartialEq)]
pub struct Capability {
    kind: LineKind,
    fields: Vec<(&'static str, Value)>,
    /// What it is, in a sentence for `--words`.
    pub(crate) sentence: Option<String>,
}

impl Capability {
    pub(crate) fn new(kind: LineKind) -> Self {
        Self {
            kind,
            fields: Vec::new(),
            sentence: None,
        }
    }

    pub(crate) fn with(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((key, value.into()));
        self
    }

    pub(crate) fn describe(&self, out: &mut impl LineSink) {
        out.kind(self.kind);
        for (key, value) in &self.fields {
            out.field(key, value.clone());
        }
    }

    pub(crate) fn told(self, sentence: String) -> Self {
        let sentence = Some(sentence);
        Self { sentence, ..self }
    }

    pub(crate) fn range(self, min: u64, max: u64) -> Self {
        self.with("min", Value::Number(min))
            .with("max", Value::Number(max))
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.describe(&mut Text(&mut text));
        f.write_str(&text)
    }
}
