//! Records. A record is a script that names every die and every action, so it
//! does not depend on how any bot plays.

mod file;
mod read;

use std::{fmt::Write, io, path::Path};

use crate::{
    engine::session::Session,
    error::{Error, Fault},
    game::Seat,
    limits::MAX_RECORD,
    reply::{Setup, fields::describe_status},
    text::quote,
    wire::Text,
};

/// The words of the first line, before the format's number.
const HEADER: [&str; 2] = ["kyboi", "record"];
const FORMAT: &str = "1";
/// The word of the last line.
const END: &str = "end";

pub(crate) fn script(session: &dyn Session) -> String {
    let setup = session.setup();
    let game = setup.start.entry().name;
    let mut script = format!("# {} {FORMAT}\nnew {game}", HEADER.join(" "));
    let options = &mut Text(&mut script);
    setup.start.rule_fields(options);
    describe_status(setup.start.status(), options);
    setup.start.position_fields(options);
    let humans = Setup {
        bots: [None; 2],
        ..setup
    };
    humans.table_fields(options);
    // Writing to a string cannot fail.
    for step in session.steps() {
        let _ = write!(script, "\n{step}");
    }
    for seat in Seat::BOTH {
        if let Some(bot) = setup.bot(seat) {
            let _ = write!(script, "\nseat {seat} {bot}");
        }
    }
    script + "\n# " + END + "\n"
}

pub(crate) fn save(session: &dyn Session, path: &Path) -> Result<(), Error> {
    file::replace(path, script(session).as_bytes(), read::has_header)
        .map_err(|cause| io_error("save to", path, cause))
}

/// The game that a record holds, in which there may be `limit` actions.
pub(crate) fn load(path: &Path, limit: usize) -> Result<Box<dyn Session>, Error> {
    let failed = |cause| io_error("load", path, cause);
    let source = file::open_regular(path).map_err(failed)?;
    if source.limit() > MAX_RECORD {
        return Err(Fault::LongRecord.into());
    }
    read::game(source, limit).map_err(failed)?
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
