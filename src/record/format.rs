//! The marks of a record, and how one is written.

use crate::game::verb;
use std::fmt::Write;

use crate::{
    catalog::setup::{Setup, describe_status},
    game::{Seat, Step},
    wire::Text,
};

/// The words of the first line, before the format's number.
pub(super) const HEADER: [&str; 2] = ["kyboi", "record"];
pub(super) const FORMAT: &str = "1";
/// The word of the last line.
pub(super) const END: &str = "end";

pub(crate) fn script(
    setup: &Setup,
    steps: impl Iterator<Item = Step>,
    resigner: Option<Seat>,
) -> String {
    let game = setup.start.entry().name;
    let mut script = format!("# {} {FORMAT}\nnew {game}", HEADER.join(" "));
    let options = &mut Text(&mut script);
    setup.start.rule_fields(options);
    describe_status(setup.start.status(), options);
    setup.start.position_fields(options);
    let humans = Setup {
        bots: [None, None],
        ..setup.clone()
    };
    humans.table_fields(options);
    // Writing to a string cannot fail.
    for step in steps {
        let _ = write!(script, "\n{step}");
    }
    if let Some(seat) = resigner {
        let _ = write!(script, "\n{} {seat}", verb::RESIGN);
    }
    for seat in Seat::BOTH {
        let _ = match (setup.bot(seat), setup.outside[seat.index()]) {
            (Some(bot), true) => write!(script, "\n# player {seat} was the outside bot {bot}"),
            (Some(bot), false) => write!(script, "\nseat {seat} {bot}"),
            (None, _) => Ok(()),
        };
    }
    script + "\n# " + END + "\n"
}

/// Whether two scripts are of one game: the same but for who is seated, and how far it has come.
pub(crate) fn continues(one: &str, other: &str) -> bool {
    let is_play = |line: &&str| !line.starts_with('#') && !line.starts_with("seat ");
    let [one, other] = [one, other].map(|script| script.lines().filter(is_play));
    one.zip(other).all(|(one, other)| one == other)
}
