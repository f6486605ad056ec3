//! Rules of thumb for Pig.

use super::{BotSpec, OPTIMAL, PlayerGame, bot::Plan};
use crate::game::{Action, Pig};

impl PlayerGame for Pig {
    const OWN_BOTS: &[BotSpec<Self>] = &[
        BotSpec {
            name: "hold",
            max_number: Some(Self::MAX_TARGET),
            about: "holds once the turn total is N or more",
            plan: Plan::Numbered,
        },
        BotSpec {
            name: "pace",
            max_number: None,
            about: "keeps pace, then races to the end (by Neller and Presser)",
            plan: Plan::Rule(keep_pace),
        },
    ];
    const LADDER: [&str; 4] = ["hold8", "hold20", "pace", OPTIMAL];

    #[inline(always)]
    fn by_number(&self, threshold: u16) -> Action {
        match self.total() >= threshold || self.has_enough() {
            true => Action::Hold,
            false => Action::Roll,
        }
    }
}

/// Neller and Presser's "keep pace and end race".
fn keep_pace(position: &Pig) -> Action {
    let [mine, theirs] = position.standing().map(i32::from);
    position.by_number(
        match mine.max(theirs) >= i32::from(position.target()) - 29 {
            true => u16::MAX,
            false => (21 + (theirs - mine + 4).div_euclid(8)).max(1) as u16,
        },
    )
}
