//! Exact values for Pig.
//!
//! A value depends only on the points that each side still *needs*, so one
//! table serves every target up to its size, unless a wipe can
//! take a need back to the target. The table holds the starts of
//! turns; the rest of a turn is rebuilt from it by one backward pass. It serves
//! either finish, as perfect play banks a winning total at once.

mod anderson;
mod holds;
mod starts;
mod turn;

use std::sync::{Arc, OnceLock};

use holds::Holds;
use starts::Starts;

use crate::{
    base::{Action, Cause, Error},
    games::{pig::rules::Pig, recent::Recent},
};

/// The highest target for which Pig is solved.
pub(super) const MAX_SOLVED_TARGET: u16 = 1000;

/// The same where scores can be wiped, which takes dozens of passes in place of one.
pub(super) const MAX_SOLVED_WIPE_TARGET: u16 = 200;

/// Tables come in multiples of this size, so that a run of rising targets costs few solves.
const SIZE_STEP: usize = 100;

static RECENT: Recent<Solution> = Recent::new(8);

struct Solution {
    table: Starts,
    /// Only a bot needs these.
    holds: OnceLock<Holds>,
}

#[derive(Clone)]
pub struct Values {
    solution: Arc<Solution>,
    /// The needs, mover's first, of the turn last asked about.
    needs: (usize, usize),
    /// That turn's values, by the points still to roll, from 1.
    turn: Vec<f64>,
}

/// Refuses a target that is too high to solve.
pub(super) fn check_target(position: &Pig) -> Result<(), Error> {
    let (limit, rules) = if position.throws().can_wipe() {
        (MAX_SOLVED_WIPE_TARGET, " under these rules")
    } else {
        (MAX_SOLVED_TARGET, "")
    };
    if position.target() > limit {
        let message = format!(
            "perfect play, the coach and exact figures need a target of at most {limit}{rules}"
        );
        return Err(Cause::GameLimit(message).into());
    }
    Ok(())
}

impl Values {
    pub(super) fn of(position: &Pig) -> Result<Self, Error> {
        check_target(position)?;
        let throws = position.throws();
        let target = usize::from(position.target());
        let size = if throws.can_wipe() {
            target
        } else {
            target.next_multiple_of(SIZE_STEP)
        };
        Ok(Values {
            solution: RECENT.get(
                |kept| kept.table.covers(throws, size),
                || Solution {
                    table: Starts::solve(throws, size),
                    holds: OnceLock::new(),
                },
            ),
            needs: (0, 0),
            turn: Vec::new(),
        })
    }

    pub(super) fn cover(&self, position: &Pig) -> bool {
        self.solution
            .table
            .covers(position.throws(), position.target().into())
    }

    pub(super) fn best(&self, position: &Pig) -> Option<Action> {
        if position.has_enough() {
            return Some(Action::Hold);
        }
        let Solution { table, holds } = &*self.solution;
        holds
            .get_or_init(|| Holds::new(table))
            .best(table, needs(position), position.total())
    }

    pub(super) fn value(&mut self, position: &Pig) -> Option<f64> {
        let (mine, theirs) = needs(position);
        let table = &self.solution.table;
        if position.total() == 0 {
            return Some(1.0 - table.waiting(theirs, mine));
        }
        if position.has_enough() {
            return Some(1.0);
        }
        if self.needs != (mine, theirs) {
            self.needs = (mine, theirs);
            self.turn.clear();
            self.turn
                .extend(table.turn(mine, theirs).map(|(hold, roll)| hold.max(roll)));
        }
        Some(self.turn[mine - usize::from(position.total()) - 1])
    }
}

/// The points that the side to move still needs, and those that the other does.
fn needs(position: &Pig) -> (usize, usize) {
    let [mine, theirs] = position
        .standing()
        .map(|score| usize::from(position.target() - score));
    (mine, theirs)
}
