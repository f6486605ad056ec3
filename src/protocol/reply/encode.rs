//! Writes a whole reply as text or JSON, or takes its sentences alone.

use std::{fmt, io};

use serde::{
    Serialize, Serializer,
    ser::{SerializeMap, SerializeSeq},
};

use super::{
    Reply,
    answer::Answer,
    lines::{About, Lines, ReplySink},
};
use crate::base::{FieldList, Fields, LineSink, Narrator, Text, Value, write_json};

impl Reply {
    /// The protocol's JSON form: one line, with its line end.
    pub fn to_json(&self) -> String {
        written(|out| self.write_json(out))
    }

    pub(crate) fn write_json(&self, out: &mut impl io::Write) -> io::Result<()> {
        write_json(&mut *out, &JsonReply(self))?;
        out.write_all(b"\n")
    }

    pub(crate) fn write_text(&self, out: &mut impl io::Write) -> io::Result<()> {
        if let Some(id) = self.id() {
            writeln!(out, "id value={id}")?;
        }
        let answer = match self.outcome() {
            Ok(answer) => answer,
            Err(error) => return writeln!(out, "error {} {error}", error.code()),
        };
        let mut text = TextLines {
            out,
            line: String::with_capacity(USUAL_LINE),
            written: Ok(()),
        };
        let narrator = self.narrator.as_ref();
        let out = &mut text;
        Lines { out, narrator }.answer(answer);
        text.end_line();
        text.written?;
        text.out.write_all(b"ok\n")
    }
}

/// Few lines have more bytes.
const USUAL_LINE: usize = 128;

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("a reply is text")
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(|out| self.write_text(out)))
    }
}

/// Writes each line as it ends, so that a long reply is not held twice.
struct TextLines<'a, W> {
    out: &'a mut W,
    line: String,
    /// After an error, nothing more is written.
    written: io::Result<()>,
}

impl<W: io::Write> TextLines<'_, W> {
    fn end_line(&mut self) {
        if !self.line.is_empty() && self.written.is_ok() {
            self.line.push('\n');
            self.written = self.out.write_all(self.line.as_bytes());
        }
        self.line.clear();
    }
}

impl<W> Fields for TextLines<'_, W> {
    // For the same reason as the method that it calls.
    #[inline(always)]
    fn field(&mut self, key: &'static str, value: Value) {
        Text(&mut self.line).field(key, value);
    }
}

impl<W: io::Write> LineSink for TextLines<'_, W> {
    fn kind(&mut self, kind: &'static str) {
        self.end_line();
        self.line.push_str(kind);
    }
}

impl<W: io::Write> ReplySink for TextLines<'_, W> {
    fn text(&mut self, text: &str, _: About) {
        self.end_line();
        self.line.extend(["| ", text]);
    }
}

struct JsonReply<'a>(&'a Reply);

impl Serialize for JsonReply<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut object = out.serialize_map(None)?;
        object.serialize_entry("ok", &self.0.outcome().is_ok())?;
        if let Some(id) = self.0.id() {
            object.serialize_entry("id", id)?;
        }
        match self.0.outcome() {
            Ok(answer) => {
                object.serialize_entry("data", &JsonData(answer, self.0.narrator.as_ref()))?
            }
            Err(error) => {
                let mut fields = FieldList::default();
                fields.field("code", error.code().as_str().into());
                fields.field("message", Value::name(error.message()));
                fields.field("cause", Value::name(error.cause()));
                fields.optional("advice", error.advice().map(Value::name));
                object.serialize_entry("error", &fields)?;
            }
        }
        object.end()
    }
}

struct JsonData<'a>(&'a Answer, Option<&'a Narrator>);

impl Serialize for JsonData<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self(answer, narrator) = *self;
        let mut json = JsonLines {
            array: out.serialize_seq(None)?,
            line: FieldList::default(),
            count: 0,
            latest_data_line: 0,
            written: Ok(()),
        };
        let out = &mut json;
        Lines { out, narrator }.answer(answer);
        json.end_line();
        json.written?;
        json.array.end()
    }
}

/// Adds each line to an array as it ends.
struct JsonLines<A: SerializeSeq> {
    array: A,
    line: FieldList,
    /// How many lines have ended.
    count: usize,
    latest_data_line: usize,
    /// After an error, nothing more is written.
    written: Result<(), A::Error>,
}

impl<A: SerializeSeq> JsonLines<A> {
    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.0.is_empty() && self.written.is_ok() {
            self.written = self.array.serialize_element(&line);
            self.count += 1;
        }
    }
}

impl<A: SerializeSeq> Fields for JsonLines<A> {
    fn field(&mut self, key: &'static str, value: Value) {
        self.line.field(key, value);
    }
}

impl<A: SerializeSeq> LineSink for JsonLines<A> {
    fn kind(&mut self, kind: &'static str) {
        self.end_line();
        self.latest_data_line = self.count;
        self.field("type", kind.into());
    }
}

impl<A: SerializeSeq> ReplySink for JsonLines<A> {
    fn text(&mut self, text: &str, about: About) {
        self.end_line();
        self.field("type", "text".into());
        self.field("text", Value::name(text));
        match about {
            About::Reply => {}
            About::Line => self.field("about", Value::count(self.latest_data_line)),
            About::Bot(bot) => self.field("bot", Value::name(bot)),
            About::Rules(key, words) => self.field(key, Value::name(words)),
        }
    }
}

impl Answer {
    /// Its sentences and other free text, without those about its state, which a screen has drawn.
    pub(crate) fn sentences(&self, narrator: &Narrator) -> Vec<String> {
        let mut sentences = Sentences(Vec::new());
        let (out, narrator) = (&mut sentences, Some(narrator));
        Lines { out, narrator }.before_state(self);
        sentences.0
    }
}

struct Sentences(Vec<String>);

impl Fields for Sentences {
    fn field(&mut self, _: &'static str, _: Value) {}
}

impl LineSink for Sentences {
    fn kind(&mut self, _: &'static str) {}
}

impl ReplySink for Sentences {
    fn text(&mut self, text: &str, _: About) {
        self.0.push(text.into());
    }
}
