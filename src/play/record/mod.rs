//! Records. A record is a script that names every die and every action, so it
//! does not depend on how any bot plays.

mod file;
mod format;
mod marks;
mod read;

use std::{io, path::Path};

pub(crate) use file::{DRAFT, open_regular};
pub(crate) use format::{Course, script};
use marks::{Mark, mark};
pub(crate) use read::{ParseLine, RecordLine, Replay};

use crate::base::{
    Cause, Error,
    limits::MAX_RECORD,
    text::{Lines, quote},
};

pub(crate) fn save(script: &str, path: &Path, parse: ParseLine) -> Result<(), Error> {
    file::replace(path, script.as_bytes(), |old| {
        read::reason_to_keep(old, parse)
    })
    .map_err(|cause| io_error("save to", path, cause))
}

/// Where a record is.
#[derive(Clone, Copy)]
pub(crate) enum RecordSource<'a> {
    File(&'a Path),
    Text(&'a str),
}

pub(crate) fn load(
    source: RecordSource,
    parse: ParseLine,
    replay: &mut impl Replay,
) -> Result<(), Error> {
    let within_limit = |bytes: u64| (bytes <= MAX_RECORD).then_some(()).ok_or(Cause::LongRecord);
    match source {
        RecordSource::Text(text) => {
            within_limit(text.len() as u64)?;
            read::game(Lines::of_text(text), parse, replay).expect("reading a string cannot fail")
        }
        RecordSource::File(path) => {
            let failed = |cause| io_error("load", path, cause);
            let file = file::open_regular(path).map_err(failed)?;
            within_limit(file.limit())?;
            read::game(Lines::new(file), parse, replay).map_err(failed)?
        }
    }
}

/// Whether [`save`] would replace a record at `path`.
pub(crate) fn is_at(path: &Path, parse: ParseLine) -> bool {
    file::open_regular(path)
        .is_ok_and(|mut file| matches!(read::reason_to_keep(&mut file, parse), Ok(None)))
}

/// The lines of a script, without the comments on who played.
pub(crate) fn without_makers(script: &str) -> impl Iterator<Item = &str> {
    let names_maker = |line: &str| matches!(mark(line), Some(Mark::Maker(..) | Mark::Adopted));
    script.lines().filter(move |line| !names_maker(line))
}

fn io_error(verb: &'static str, path: &Path, cause: io::Error) -> Error {
    let kind = cause.kind();
    let file = quote::path(path);
    let error = Error::from(Cause::Io { verb, file, cause });
    let name = path.to_string_lossy();
    let advice = match kind {
        io::ErrorKind::InvalidInput => "name a regular file",
        io::ErrorKind::AlreadyExists => "choose another name",
        io::ErrorKind::NotFound if path.starts_with("~") => {
            "a ~ is not expanded here, so write the folder's name in full"
        }
        _ if name.starts_with(|c| quote::QUOTES.contains(c)) => {
            "its quotes are part of the name, as only \"straight double quotes\" are not"
        }
        _ => return error,
    };
    error.advising(advice)
}
