//! Records. A record is a script that names every die and every action, so it
//! does not depend on how any bot plays.

mod file;
mod format;
mod read;

use std::{io, path::Path};

use crate::{
    catalog::setup::Setup,
    error::{Error, Fault},
    limits::MAX_RECORD,
    text::quote,
};

pub(crate) use format::{continues, script};
pub(crate) use read::Replay;

pub(crate) fn save(script: &str, path: &Path) -> Result<(), Error> {
    file::replace(path, script.as_bytes(), read::has_header)
        .map_err(|cause| io_error("save to", path, cause))
}

/// Whether [`save`] would replace a record at `path`.
pub(crate) fn is_at(path: &Path) -> bool {
    file::open_regular(path).is_ok_and(|mut file| read::has_header(&mut file).unwrap_or(false))
}

/// The game that a record holds. `open` starts one.
pub(crate) fn load<R: Replay>(
    path: &Path,
    open: impl Fn(&Setup) -> Result<R, Error>,
) -> Result<R, Error> {
    let failed = |cause| io_error("load", path, cause);
    let source = file::open_regular(path).map_err(failed)?;
    if source.limit() > MAX_RECORD {
        return Err(Fault::LongRecord.into());
    }
    read::game(source, open).map_err(failed)?
}

fn io_error(verb: &'static str, path: &Path, cause: io::Error) -> Error {
    let cause = match cause.kind() {
        io::ErrorKind::NotFound if path.starts_with("~") => {
            io::Error::other("a ~ is not expanded; write the folder's name in full")
        }
        _ => cause,
    };
    let file = quote::path(path);
    Fault::Io { verb, file, cause }.into()
}
