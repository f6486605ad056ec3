//! The command `entries`, which sorts a class's files for a front end.

use super::pasted::decoded;
use crate::{
    base::{Cause, Error, PlainLine, Value},
    protocol::grammar::command::EntriesStep,
    study::outside::hand_ins::{
        self, Class, ClassPath, Entry, MAX_FILES, Placed, RunAs, Skipped, Survey, TakenNames,
    },
};

pub(super) fn run(step: EntriesStep, pasted: &str) -> Result<Vec<PlainLine>, Error> {
    let lines = pasted.lines().filter(|line| !line.trim().is_empty());
    let count = lines.clone().count();
    if count > MAX_FILES {
        let takes = format!("up to {MAX_FILES}");
        return Err(Cause::bad_value(
            "the number of files",
            takes,
            &count.to_string(),
        ));
    }
    let listed = lines.map(listed).collect::<Result<Vec<_>, _>>()?;
    Ok(match step {
        EntriesStep::Wanted => {
            let line = |path| PlainLine::new("wanted").with("path", Value::spaced(path));
            hand_ins::wanted(&listed).into_iter().map(line).collect()
        }
        EntriesStep::List => class_lines(&Class::of(&listed, RunAs::Function)),
    })
}

/// Reads `PATH [defines|lacks DIGEST [MODULE...]]`.
fn listed(line: &str) -> Result<ClassPath, Error> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let (path, survey) = match words[..] {
        [path] => (path, None),
        [
            path,
            verdict @ ("defines" | "lacks"),
            digest,
            ref imports @ ..,
        ] => {
            let survey = Survey {
                defines: verdict == "defines",
                digest: digest.into(),
                imports: imports.iter().map(|module| decoded(module)).collect(),
            };
            (path, Some(survey))
        }
        _ => {
            let takes = "PATH [defines|lacks DIGEST [MODULE...]]";
            return Err(Cause::bad_value("a pasted line", takes, line));
        }
    };
    let path = decoded(path);
    Ok(ClassPath { path, survey })
}

fn class_lines(class: &Class) -> Vec<PlainLine> {
    let mut taken = TakenNames::default();
    let mut lines = Vec::new();
    for entry in &class.entries {
        lines.extend(entry_lines(entry, &mut taken));
    }
    let shared = |file| with_place(PlainLine::new("shared"), file);
    lines.extend(class.shared.iter().map(shared));
    lines.extend(class.skipped.iter().map(skipped_line));
    lines
}

fn entry_lines(entry: &Entry, taken: &mut TakenNames) -> Vec<PlainLine> {
    let names = taken.take_for(&entry.pupil);
    let of_bot = |kind| PlainLine::new(kind).with("bot", Value::name(&names.bot));
    let head = of_bot("entry")
        .with("name", Value::Spaced(entry.pupil.display_name()))
        .with_optional("id", entry.pupil.id.as_deref().map(Value::name))
        .with("sheet", Value::name(&names.sheet))
        .with("file", Value::spaced(&entry.file));
    let head = with_place(head, &entry.main)
        .with_optional("note", entry.caveat.clone().map(Value::Spaced))
        .with_optional("flaw", entry.flaw.clone().map(Value::Spaced));
    let mut lines = vec![head];
    lines.extend(entry.own.iter().map(|file| with_place(of_bot("own"), file)));
    lines
}

fn with_place(line: PlainLine, file: &Placed) -> PlainLine {
    line.with("path", Value::spaced(&file.path))
        .with("place", Value::spaced(&file.place))
}

fn skipped_line(skipped: &Skipped) -> PlainLine {
    PlainLine::new("skipped")
        .with("path", Value::spaced(&skipped.path))
        .with("reason", skipped.why.as_str())
        .with_sentence(skipped.sentence())
}
