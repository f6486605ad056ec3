//! Exact values for Pig, and the rest of what [`Solvable`] asks for.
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

use super::{bots, coach, diagnosis, limits::check_target, odds, rules::Pig, stall};
use crate::{
    base::{
        Action, Diagnosis, Error, Flow, Level, OPTIMAL, Odds, Player, RuleBot, Solvable, Solver,
        Tactic, Theme,
    },
    games::recent::Recent,
};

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

impl Solvable for Pig {
    type Values = Values;

    const BOTS: &[RuleBot<Self>] = bots::BOTS;
    const TACTICS: &[Tactic<Self>] = bots::TACTICS;
    const THEMES: &[Theme] = coach::THEMES;
    const PUZZLE_THEMES: &[Theme] = coach::PUZZLE_THEMES;
    const TENDENCIES: &[(Action, &str)] = coach::TENDENCIES;

    fn level_bot(&self, level: Level) -> String {
        match level {
            Level::Easy => format!("{}8", bots::HOLD.name),
            Level::Fair => format!(
                "{}{}",
                bots::HOLD.name,
                self.throws().chances().break_even()
            ),
            Level::Hard => bots::PACE.name.into(),
            Level::Perfect => OPTIMAL.into(),
        }
    }

    fn solve(&self) -> Result<Self::Values, Error> {
        check_target(self)?;
        let throws = self.throws();
        let target = usize::from(self.target());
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

    fn is_solved_by(&self, values: &Self::Values) -> bool {
        values
            .solution
            .table
            .covers(self.throws(), self.target().into())
    }

    fn value(&self, values: &mut Self::Values) -> Option<f64> {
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
            values.turn.clear();
            values
                .turn
                .extend(table.turn(mine, theirs).map(|(hold, roll)| hold.max(roll)));
        }
        Some(values.turn[mine - usize::from(self.total()) - 1])
    }

    fn known_best(&self, values: &Self::Values) -> Option<Action> {
        if self.has_enough() {
            return Some(Action::Hold);
        }
        let Solution { table, holds } = &*values.solution;
        holds
            .get_or_init(|| Holds::new(table))
            .best(table, needs(self), self.total())
    }

    fn theme(&self, best: Action, _: Action, solver: &mut Solver<Self>) -> &'static Theme {
        coach::theme(self, best, solver)
    }

    fn is_stalled<E>(&self, choose: impl FnMut(&Self) -> Result<Action, E>) -> Result<bool, E> {
        stall::is_stalled(self, choose)
    }

    fn diagnosis(&self) -> Option<Box<dyn Diagnosis<Self>>> {
        Some(Box::new(diagnosis::Symptoms::new(self)))
    }

    fn own_odds(
        flow: &mut Flow<Self, impl Player<Self>, impl Player<Self>>,
    ) -> Option<Result<Odds, Error>> {
        Some(odds::work_out(flow))
    }
}

/// The points that the side to move still needs, and those that the other does.
fn needs(position: &Pig) -> (usize, usize) {
    let [mine, theirs] = position
        .standing()
        .map(|score| usize::from(position.target() - score));
    (mine, theirs)
}
