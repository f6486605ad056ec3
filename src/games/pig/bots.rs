//! Rules of thumb for Pig.

use super::rules::Pig;
use crate::base::{Action, Game, OUT_OF_REACH, RuleBot, Tactic};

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

pub(super) const PACE: RuleBot<Pig> = RuleBot {
    name: "pace",
    max_number: None,
    about: "keeps pace, then races to the end (by Neller and Presser)",
    counts_rolls: false,
    choose: |position, _| keep_pace(position),
};

pub(super) const BOTS: &[RuleBot<Pig>] = &[HOLD, ROLLS, PACE];

pub(super) const TACTICS: &[Tactic<Pig>] = &[
    Tactic {
        name: "chase",
        max_number: Pig::MAX_TARGET,
        about: "adds 1 to N for every K points that it trails",
        adds: chase,
    },
    Tactic {
        name: "race",
        max_number: Pig::MAX_TARGET,
        about: "rolls to win once either side needs K or less",
        adds: race,
    },
];

/// Exact odds take time with the square of this. So many rolls of one die succeed one time in 9,000.
const MAX_ROLLS: u16 = 50;

/// Every rule also holds when that wins.
pub(super) fn hold_if(is_time: bool, position: &Pig) -> Action {
    if is_time || position.has_enough() {
        Action::Hold
    } else {
        Action::Roll
    }
}

fn chase(position: &Pig, points: u16) -> u16 {
    let [mine, theirs] = position.standing();
    theirs.saturating_sub(mine) / points
}

fn race(position: &Pig, points: u16) -> u16 {
    if to_go(position) <= points {
        OUT_OF_REACH
    } else {
        0
    }
}

/// What the side that leads still needs.
fn to_go(position: &Pig) -> u16 {
    let [mine, theirs] = position.standing();
    position.target().saturating_sub(mine.max(theirs))
}

/// Neller and Presser's "keep pace and end race". Their 21 and 29 are for the classic game, in which
/// a roll breaks even at a total of 20. Under other rules, both move with that total.
fn keep_pace(position: &Pig) -> Action {
    let [mine, theirs] = position.standing();
    let even = i32::from(position.throws().chances().break_even());
    if i32::from(to_go(position)) <= even * 29 / 20 {
        return hold_if(false, position);
    }
    let behind = i32::from(theirs) - i32::from(mine);
    let threshold = even + 1 + (behind + 4).div_euclid(8);
    hold_if(i32::from(position.total()) >= threshold.max(1), position)
}
