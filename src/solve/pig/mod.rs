//! Exact values for Pig.
//!
//! A value depends only on the points that each side still *needs*, so one
//! table serves every target up to its size. The table holds the starts of
//! turns; the rest of a turn is rebuilt from it by one backward pass. It serves
//! either finish, as perfect play banks a winning total at once.

mod holds;
mod starts;
mod turn;

use std::sync::{Arc, OnceLock};

use super::{SolveGame, recent::Recent};
use crate::{
    error::{Error, Fault},
    game::{Action, Pig},
    limits::MAX_SOLVED_TARGET,
};
use holds::Holds;
use starts::Starts;
use turn::Turn;

/// Tables come in multiples of this size, so that a run of rising targets costs few solves.
const SIZE_STEP: usize = 100;

static LARGEST: Recent<Solution> = Recent::new(1);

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

impl SolveGame for Pig {
    type Values = Values;

    fn solve(&self) -> Result<Values, Error> {
        if self.target() > MAX_SOLVED_TARGET {
            return Err(Fault::TooLarge.into());
        }
        let size = usize::from(self.target()).next_multiple_of(SIZE_STEP);
        Ok(Values {
            solution: LARGEST.get(
                |kept| kept.table.size() >= size,
                || Solution {
                    table: Starts::solve(size),
                    holds: OnceLock::new(),
                },
            ),
            needs: (0, 0),
            turn: Vec::new(),
        })
    }

    #[inline]
    fn is_solved_by(&self, values: &Values) -> bool {
        usize::from(self.target()) <= values.solution.table.size()
    }

    #[inline]
    fn known_best(&self, values: &Values) -> Option<Action> {
        if self.has_enough() {
            return Some(Action::Hold);
        }
        let Solution { table, holds } = &*values.solution;
        holds
            .get_or_init(|| Holds::new(table))
            .best(table, needs(self), self.total())
    }

    fn value(&self, values: &mut Values) -> Option<f64> {
        let (mine, theirs) = needs(self);
        let table = &values.solution.table;
        if self.total() == 0 {
            return Some(1.0 - table.waiting(theirs, mine));
        }
        if self.has_enough() {
            return Some(1.0);
        }
        if values.needs != (mine, theirs) {
            values.needs = (mine, theirs);
            let mut turn = Turn::new([table.waiting(mine, theirs)]);
            values.turn.clear();
            values.turn.extend((1..mine).map(|left| {
                turn.step_back([table.waiting(left, theirs)]);
                turn.best()[0]
            }));
        }
        Some(values.turn[mine - usize::from(self.total()) - 1])
    }
}

/// The points that the side to move still needs, and those that the other does.
#[inline]
fn needs(position: &Pig) -> (usize, usize) {
    let [mine, theirs] = position
        .standing()
        .map(|score| usize::from(position.target() - score));
    (mine, theirs)
}
