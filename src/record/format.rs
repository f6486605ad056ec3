//! The marks of a record, and how one is written.

use crate::game::verb;
use std::fmt::Write;

use crate::{
    fields::Text,
    game::{Seat, Step},
    games::setup::{Setup, describe_status},
};

/// The words of the first line, before the format's number.
pub(super) const HEADER: [&str; 2] = ["kyboi", "record"];
pub(super) const FORMAT: &str = "1";
/// The word of the last line.
pub(super) const END: &str = "end";
/// The comment on an outside bot's seat: what stands before the seat, and before the bot.
const OUTSIDE: [&str; 2] = ["# player ", " was the outside bot "];

pub(crate) fn script(
    setup: &Setup,
    steps: impl Iterator<Item = Step>,
    resigner: Option<Seat>,
) -> String {
    let game = setup.start.info().name;
    let mut script = format!("# {} {FORMAT}\nnew {game}", HEADER.join(" "));
    let options = &mut Text(&mut script);
    setup.start.rule_fields(options);
    describe_status(setup.start.status(), options);
    setup.start.position_fields(options);
    let humans = Setup {
        bots: [None, None],
        ..setup.clone()
    };
    humans.shared_fields(options);
    // Writing to a string cannot fail.
    for step in steps {
        let _ = write!(script, "\n{step}");
    }
    if let Some(seat) = resigner {
        let _ = write!(script, "\n{} {seat}", verb::RESIGN);
    }
    for seat in Seat::BOTH {
        let _ = match (setup.bot(seat), setup.outside[seat.index()]) {
            (Some(bot), true) => write!(script, "\n{}{seat}{}{bot}", OUTSIDE[0], OUTSIDE[1]),
            (Some(bot), false) => write!(script, "\nseat {seat} {bot}"),
            (None, _) => Ok(()),
        };
    }
    script + "\n# " + END + "\n"
}

/// The seat and the bot, if `line` is the comment on an outside bot.
pub(crate) fn outside_bot(line: &str) -> Option<(Seat, &str)> {
    let (seat, bot) = line.strip_prefix(OUTSIDE[0])?.split_once(OUTSIDE[1])?;
    Some((seat.parse().ok()?, bot))
}

/// Whether the script `new` has all the play of `old`, whoever is seated.
pub(crate) fn continues(old: &str, new: &str) -> bool {
    let is_play = |line: &&str| !line.starts_with('#') && !line.starts_with("seat ");
    let [mut old, mut new] = [old, new].map(|script| script.lines().filter(is_play));
    old.all(|line| new.next() == Some(line))
}
