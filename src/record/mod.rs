//! Records. A record is a script that names every die and every action, so it
//! does not depend on how any bot plays.

mod file;
mod format;
mod marks;
mod read;

use std::{io, path::Path};

use crate::{
    error::{Error, Fault},
    games::setup::Setup,
    limits::MAX_RECORD,
    syntax::command::Play,
    text::quote,
};

pub(crate) use format::{continues, outside_bot, script};

pub(crate) fn save(script: &str, path: &Path) -> Result<(), Error> {
    file::replace(path, script.as_bytes(), read::reason_to_keep)
        .map_err(|cause| io_error("save to", path, cause))
}

/// Whether [`save`] would replace a record at `path`.
pub(crate) fn is_at(path: &Path) -> bool {
    file::open_regular(path)
        .is_ok_and(|mut file| matches!(read::reason_to_keep(&mut file), Ok(None)))
}

/// The game that a record holds. `open` starts one, and `replay` moves it on.
pub(crate) fn load<R>(
    path: &Path,
    open: impl Fn(&Setup) -> Result<R, Error>,
    replay: impl Fn(&mut R, Play, &str) -> Result<(), Error>,
) -> Result<R, Error> {
    let failed = |cause| io_error("load", path, cause);
    let source = file::open_regular(path).map_err(failed)?;
    if source.limit() > MAX_RECORD {
        return Err(Fault::LongRecord.into());
    }
    read::game(source, open, replay).map_err(failed)?
}

fn io_error(verb: &'static str, path: &Path, cause: io::Error) -> Error {
    let name = path.to_string_lossy();
    let advice = match cause.kind() {
        io::ErrorKind::NotFound if path.starts_with("~") => {
            "; a ~ is not expanded here, so write the folder's name in full"
        }
        _ if name.starts_with(|c| quote::QUOTES.contains(c)) => {
            "; its quotes are part of the name, as only \"straight double quotes\" are not"
        }
        _ => "",
    };
    Fault::Io {
        verb,
        file: quote::path(path),
        cause,
        advice,
    }
    .into()
}
