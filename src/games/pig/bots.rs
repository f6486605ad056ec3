//! Rules of thumb for Pig.

use super::rules::Pig;
use crate::base::{Action, Level, OPTIMAL, RuleBot};

pub(super) const BOTS: &[RuleBot<Pig>] = &[
    RuleBot {
        name: "hold",
        max_number: Some(Pig::MAX_TARGET),
        about: "holds once the turn total is N or more",
        counts_rolls: false,
        choose: hold_at,
    },
    RuleBot {
        name: "pace",
        max_number: None,
        about: "keeps pace, then races to the end (by Neller and Presser)",
        counts_rolls: false,
        choose: |position, _| keep_pace(position),
    },
];

pub(super) fn of_level(_: &Pig, level: Level) -> &'static str {
    match level {
        Level::Easy => "hold8",
        Level::Fair => "hold20",
        Level::Hard => "pace",
        Level::Perfect => OPTIMAL,
    }
}

fn hold_at(position: &Pig, threshold: u16) -> Action {
    if position.total() >= threshold || position.has_enough() {
        Action::Hold
    } else {
        Action::Roll
    }
}

/// Neller and Presser's "keep pace and end race".
fn keep_pace(position: &Pig) -> Action {
    let [mine, theirs] = position.standing().map(i32::from);
    if mine.max(theirs) >= i32::from(position.target()) - 29 {
        return hold_at(position, u16::MAX);
    }
    let threshold = 21 + (theirs - mine + 4).div_euclid(8);
    hold_at(position, threshold.max(1) as u16)
}
