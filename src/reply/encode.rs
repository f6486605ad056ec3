//! Writes a whole reply as text or JSON.

use std::{convert::Infallible, fmt};

use super::answer::Reply;
use crate::fields::{Json, LineKind, Text, push_string};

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
            Form::Text => as_text(self, out, drain),
            Form::Json => as_json(self, out, drain),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.encoded(Form::Text))
    }
}

#[inline]
fn as_text<E>(
    reply: &Reply,
    out: &mut String,
    mut drain: impl FnMut(&mut String) -> Result<(), E>,
) -> Result<(), E> {
    if let Some(id) = reply.id() {
        out.extend([LineKind::Id.as_str(), " value=", id, "\n"]);
    }
    match reply.outcome() {
        Ok(lines) => {
            for line in lines {
                line.describe(&mut Text(out));
                out.push('\n');
                drain(out)?;
            }
            out.push_str("ok\n");
        }
        Err(error) => out.extend(["error ", error.code().as_str(), " ", error.message(), "\n"]),
    }
    Ok(())
}

fn as_json<E>(
    reply: &Reply,
    out: &mut String,
    mut drain: impl FnMut(&mut String) -> Result<(), E>,
) -> Result<(), E> {
    out.push_str(match reply.outcome() {
        Ok(_) => r#"{"ok":true"#,
        Err(_) => r#"{"ok":false"#,
    });
    if let Some(id) = reply.id() {
        out.push_str(r#","id":"#);
        push_string(out, id);
    }
    match reply.outcome() {
        Ok(lines) => {
            out.push_str(r#","data":["#);
            for (index, line) in lines.iter().enumerate() {
                out.push_str(if index == 0 { "{" } else { ",{" });
                line.describe(&mut Json(out));
                out.push('}');
                drain(out)?;
            }
            out.push(']');
        }
        Err(error) => {
            let code = error.code().as_str();
            out.extend([r#","error":{"code":""#, code, r#"","message":"#]);
            push_string(out, error.message());
            out.push('}');
        }
    }
    out.push_str("}\n");
    Ok(())
}
