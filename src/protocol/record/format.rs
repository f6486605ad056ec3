//! The marks of a record, and how one is written.

use std::fmt::Write;

use crate::{
    base::{HUMAN, Seat, Step, Text},
    play::{
        seat_history::SeatHistory,
        setup::{Setup, options_of},
    },
    protocol::grammar::spec::RESIGN,
};

/// The words of the first line, before the format's number.
pub(super) const HEADER: [&str; 2] = ["kyboi", "record"];
pub(super) const FORMAT: &str = "1";
/// The word of the last line.
pub(super) const END: &str = "end";
/// A comment on who played a side is this word, the side, one of the next two phrases, and a name.
pub(super) const PLAYER: &str = "player";
pub(super) const OUTSIDE: &str = "was the outside bot";
pub(super) const FROM_HERE: &str = "from here on is";
/// The comment below the actions of a game that came from elsewhere.
pub(super) const ADOPTED: &str = "somebody else played up to here";

pub(crate) fn script(
    setup: &Setup,
    steps: impl Iterator<Item = Step>,
    resigner: Option<Seat>,
    seat_history: &SeatHistory,
) -> String {
    let start = options_of(setup.start);
    let mut humans = setup.clone();
    let mut script = format!("# {} {FORMAT}\nnew {start}", HEADER.join(" "));
    humans.bots = [None, None];
    humans.shared_fields(&mut Text(&mut script));
    // A side that has never changed hands needs no comment.
    let mut changes = Seat::BOTH.map(|seat| match seat_history.changes(seat) {
        [(0, _)] => (seat, &[][..]),
        changes => (seat, changes),
    });
    let mut adoption = Some(seat_history.adopted()).filter(|&adopted| adopted > 0);
    let mut note_changes = |script: &mut String, actions: usize| {
        if adoption.take_if(|adopted| *adopted <= actions).is_some() {
            let _ = write!(script, "\n# {ADOPTED}");
        }
        for (seat, changes) in &mut changes {
            while let Some(((_, bot), later)) =
                changes.split_first().filter(|(next, _)| next.0 <= actions)
            {
                let _ = write!(
                    script,
                    "\n# {PLAYER} {seat} {FROM_HERE} {}",
                    bot.as_deref().unwrap_or(HUMAN)
                );
                *changes = later;
            }
        }
    };
    // Writing to a string cannot fail.
    for (actions, step) in steps.enumerate() {
        note_changes(&mut script, actions);
        let _ = write!(script, "\n{step}");
    }
    if let Some(seat) = resigner {
        let _ = write!(script, "\n{} {seat}", RESIGN);
    }
    note_changes(&mut script, usize::MAX);
    for seat in Seat::BOTH {
        let _ = match (setup.bot(seat), setup.outside[seat.index()]) {
            (Some(bot), true) => write!(script, "\n# {PLAYER} {seat} {OUTSIDE} {bot}"),
            (Some(bot), false) => write!(script, "\nseat {seat} {bot}"),
            (None, _) => Ok(()),
        };
    }
    script + "\n# " + END + "\n"
}
