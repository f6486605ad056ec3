//! Finds out whether two players can never end their game.

use std::collections::{HashMap, HashSet};

use super::{
    rules::{Finish, Pig},
    turn::Follower,
};
use crate::base::{Action, Actions, Game, Step, limits::MAX_QUESTIONS};

/// Up to this count of rolls, a player is asked about each total once for each count.
const LIKELY_ROLLS: u16 = 20;

/// A player's answers in one turn. A turn to 1,000 has 180,000 pairs of a total and a count, which
/// would take a program many seconds. So at high counts only the lowest total is asked about
/// again, unless the player has shown that it counts.
#[derive(Default)]
struct TurnMemory {
    by_total: HashMap<u16, Action>,
    latest_rolls: u16,
    counts_rolls: bool,
}

impl TurnMemory {
    /// Positions must come by their count of rolls, and then by their total.
    fn at<E>(
        &mut self,
        position: &Pig,
        choose: &mut impl FnMut(&Pig) -> Result<Action, E>,
    ) -> Result<Action, E> {
        let rolls = position.rolls();
        let earlier = self.by_total.get(&position.total()).copied();
        let must_ask = self.counts_rolls || rolls <= LIKELY_ROLLS || rolls != self.latest_rolls;
        if let Some(action) = earlier.filter(|_| !must_ask) {
            return Ok(action);
        }
        let action = choose(position)?;
        self.counts_rolls |= earlier.is_some_and(|earlier| earlier != action);
        self.by_total.insert(position.total(), action);
        self.latest_rolls = rolls;
        Ok(action)
    }
}

/// Whether no win can be reached from the start of a turn, if each side does as `choose` says.
/// It gives up, and says no, rather than ask more questions than the limit on them.
pub(super) fn is_stalled<E>(
    position: &Pig,
    mut choose: impl FnMut(&Pig) -> Result<Action, E>,
) -> Result<bool, E> {
    // There lucky rolls win whatever the player does.
    if position.finish() == Finish::Reach {
        return Ok(false);
    }
    let mut follower = Follower::default();
    let mut questions = 0;
    let mut found = HashSet::from([*position]);
    // The highest bank is tried first, which soon finds a win if there is one.
    let mut to_try = vec![*position];
    while let Some(start) = to_try.pop() {
        let mut answers = TurnMemory::default();
        follower.follow(&start, true, |position| {
            questions += 1;
            let action = if position.total() == 0 {
                Action::Roll
            } else {
                answers.at(position, &mut choose)?
            };
            Ok(Actions::NONE.and(action))
        })?;
        let turn = &follower.turn;
        let gets_on = !turn.banks.is_empty() && !start.throws().can_wipe();
        if turn.win > 0.0 || gets_on || questions > MAX_QUESTIONS {
            return Ok(false);
        }
        let rolls = start
            .outcomes(Action::Roll)
            .map(|(step, _)| start.after(step, |_| ()));
        let holds = turn
            .banks
            .iter()
            .map(|&(total, _)| start.with_turn(total, 1).after(Step::Hold, |_| ()));
        let next_turns = rolls
            .chain(holds)
            .flatten()
            .filter(|next| next.total() == 0);
        to_try.extend(next_turns.filter(|&next| found.insert(next)));
    }
    Ok(true)
}
