//! Finds out whether two players can never end their game.

use std::collections::HashSet;

use super::{
    rules::{Finish, Pig},
    turn::Follower,
};
use crate::base::{Action, Actions, Game, Step, limits::MAX_QUESTIONS};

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
        follower.follow(&start, true, |position| {
            questions += 1;
            let action = if position.total() == 0 {
                Action::Roll
            } else {
                choose(position)?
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
