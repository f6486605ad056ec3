//! Rules of thumb for Pig.

use super::rules::Pig;
use crate::base::{Action, Game, Level, OPTIMAL, RuleBot};

pub(super) const HOLD: RuleBot<Pig> = RuleBot {
    name: "hold",
    max_number: Some(Pig::MAX_TARGET),
    about: "holds once the turn total is N or more",
    counts_rolls: false,
    choose: |position, total| hold_if(position.total() >= total, position),
};

pub(super) const ROLLS: RuleBot<Pig> = RuleBot {
    name: "rolls",
    max_number: Some(MAX_ROLLS),
    about: "holds after N rolls in a turn",
    counts_rolls: true,
    choose: |position, rolls| hold_if(position.rolls() >= rolls, position),
};

const PACE: RuleBot<Pig> = RuleBot {
    name: "pace",
    max_number: None,
    about: "keeps pace, then races to the end (by Neller and Presser)",
    counts_rolls: false,
    choose: |position, _| keep_pace(position),
};

pub(super) const BOTS: &[RuleBot<Pig>] = &[HOLD, ROLLS, PACE];

/// Exact odds take time with the square of this. So many rolls of one die succeed one time in 9,000.
const MAX_ROLLS: u16 = 50;

pub(super) fn of_level(position: &Pig, level: Level) -> String {
    match level {
        Level::Easy => format!("{}8", HOLD.name),
        Level::Fair => format!("{}{}", HOLD.name, position.throws().chances().break_even()),
        Level::Hard => PACE.name.into(),
        Level::Perfect => OPTIMAL.into(),
    }
}

/// Every rule also holds when that wins.
fn hold_if(is_time: bool, position: &Pig) -> Action {
    if is_time || position.has_enough() {
        Action::Hold
    } else {
        Action::Roll
    }
}

/// Neller and Presser's "keep pace and end race". Their 21 and 29 are for the classic game, in which
/// a roll breaks even at a total of 20. Under other rules, both move with that total.
fn keep_pace(position: &Pig) -> Action {
    let [mine, theirs] = position.standing();
    let even = i32::from(position.throws().chances().break_even());
    let to_go = i32::from(position.target() - mine.max(theirs));
    if to_go <= even * 29 / 20 {
        return hold_if(false, position);
    }
    let behind = i32::from(theirs) - i32::from(mine);
    let threshold = even + 1 + (behind + 4).div_euclid(8);
    hold_if(i32::from(position.total()) >= threshold.max(1), position)
}
