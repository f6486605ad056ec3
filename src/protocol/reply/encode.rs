//! Writes a whole reply as text or JSON.

use std::{fmt, io};

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{answer::Reply, line::Line};
use crate::base::{Fields, JsonFields, Text, Value, write_json};

impl Reply {
    /// The protocol's JSON form: one line, with its line end.
    pub fn to_json(&self) -> String {
        written(|out| self.write_json(out))
    }

    pub(crate) fn write_json(&self, out: &mut impl io::Write) -> io::Result<()> {
        write_json(&mut *out, &JsonReply(self))?;
        out.write_all(b"\n")
    }

    /// Writes the text form line by line, so that a long reply is not held twice.
    pub(crate) fn write_text(&self, out: &mut impl io::Write) -> io::Result<()> {
        if let Some(id) = self.id() {
            writeln!(out, "id value={id}")?;
        }
        let lines = match self.outcome() {
            Ok(lines) => lines,
            Err(error) => return writeln!(out, "error {} {error}", error.code()),
        };
        let mut text = String::with_capacity(USUAL_LINE);
        for line in lines {
            text.clear();
            line.describe(&mut Text(&mut text));
            text.push('\n');
            out.write_all(text.as_bytes())?;
        }
        out.write_all(b"ok\n")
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

struct JsonReply<'a>(&'a Reply);

impl Serialize for JsonReply<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut object = out.serialize_map(None)?;
        object.serialize_entry("ok", &self.0.outcome().is_ok())?;
        if let Some(id) = self.0.id() {
            object.serialize_entry("id", id)?;
        }
        match self.0.outcome() {
            Ok(lines) => object.serialize_entry("data", &JsonLines(lines))?,
            Err(error) => {
                let mut fields = JsonFields::default();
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

struct JsonLines<'a>(&'a [Line]);

impl Serialize for JsonLines<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(|line| {
            let mut fields = JsonFields::default();
            line.describe(&mut fields);
            fields
        }))
    }
}
