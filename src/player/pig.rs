//! Rules of thumb for Pig.

use super::{BotSpec, OPTIMAL, PlayerGame, bot::Plan};
use crate::game::{Action, Game, Pig, Seat, Status};

impl PlayerGame for Pig {
    const OWN_BOTS: &[BotSpec<Self>] = &[
        BotSpec {
            name: "hold",
            max_number: Some(Self::MAX_TARGET),
            about: "holds once the turn total is N or more",
            plan: Plan::Rule(hold_at),
        },
        BotSpec {
            name: "pace",
            max_number: None,
            about: "keeps pace, then races to the end (by Neller and Presser)",
            plan: Plan::Rule(keep_pace),
        },
    ];
    const LADDER: [&str; 4] = ["hold8", "hold20", "pace", OPTIMAL];
}

fn hold_at(position: &Pig, threshold: u16) -> Action {
    if position.total() >= threshold || position.has_enough() {
        Action::Hold
    } else {
        Action::Roll
    }
}

/// Neller and Presser's "keep pace and end race".
fn keep_pace(position: &Pig, _: u16) -> Action {
    let [one, two] = position.score().map(i32::from);
    if one.max(two) >= i32::from(position.target()) - 29 {
        return hold_at(position, u16::MAX);
    }
    let behind = match position.status() {
        Status::Turn(Seat::One) => two - one,
        _ => one - two,
    };
    let threshold = 21 + (behind + 4).div_euclid(8);
    hold_at(position, threshold.max(1) as u16)
}
