//! Exact win chances, computed when first needed. `docs/solvers.md` has the
//! method and the error bound.

mod pente;
mod pig;
mod recent;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;

use crate::{
    error::Fault,
    game::{Action, Actions, Game, Seat, Status},
};

/// Win chances closer than this are a tie.
const TIE: f64 = 1e-9;

/// A game whose values can be computed.
pub(crate) trait Solvable: Game {
    /// A handle on the solution, cheap to clone, with any scratch space that a lookup needs.
    type Values: Clone + Send + Sync;

    /// Solves the game under this position's rules, or finds it solved.
    fn solve(&self) -> Result<Self::Values, Fault>;

    /// The win chance of `mover`, whose turn it is. `None` for a position that
    /// is not stored, because it is simply worth as much as its best action.
    fn value(&self, mover: Seat, values: &mut Self::Values) -> Option<f64>;
}

/// What an action is worth to the side that takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The action.
    pub action: Action,
    /// The win chance if both sides play perfectly after it.
    pub win: f64,
    /// The gap to the best action, or exactly 0 for a tie.
    pub cost: f64,
}

/// Answers questions about the positions of one game.
#[derive(Clone)]
pub(crate) struct Solver<G: Solvable> {
    values: G::Values,
}

impl<G: Solvable> Solver<G> {
    /// A solver for every position with the same rules as `position`.
    pub fn new(position: &G) -> Result<Self, Fault> {
        Ok(Self {
            values: position.solve()?,
        })
    }

    /// The chance that `seat` wins from `position` under perfect play.
    pub fn chance(&mut self, position: &G, seat: Seat) -> f64 {
        let (side, value) = match position.status() {
            Status::Won(winner) => (winner, 1.0),
            Status::Turn(mover) => match position.value(mover, &mut self.values) {
                Some(value) => (mover, value),
                None => {
                    let legal = position.legal();
                    let wins = legal
                        .iter()
                        .map(|&action| self.chance_after(position, mover, action));
                    (mover, wins.fold(0.0, f64::max))
                }
            },
        };
        let value = value.clamp(0.0, 1.0);
        if side == seat { value } else { 1.0 - value }
    }

    /// The chance that `mover` wins after the legal `action`, before any die has fallen.
    pub fn chance_after(&mut self, position: &G, mover: Seat, action: Action) -> f64 {
        let faces = action.faces();
        let outcomes = faces
            .iter()
            .filter_map(|&face| position.after(action.with_face(face), |_| ()).ok());
        outcomes.map(|next| self.chance(&next, mover)).sum::<f64>() / faces.len() as f64
    }

    /// Rates the `legal` actions of `mover`, best first. Ties keep their order.
    pub fn rate(
        &mut self,
        position: &G,
        mover: Seat,
        legal: Actions,
    ) -> impl Iterator<Item = Rating> + use<G> {
        let mut unlisted = [None; Actions::CAPACITY];
        for (slot, &action) in unlisted.iter_mut().zip(&*legal) {
            *slot = Some((action, self.chance_after(position, mover, action)));
        }
        let highest = |wins: &[Option<(Action, f64)>]| {
            wins.iter()
                .flatten()
                .fold(0.0, |top, &(_, win)| win.max(top))
        };
        let best = highest(&unlisted);
        // Being tied is not transitive, so this selects where a sort would need a total order.
        std::iter::from_fn(move || {
            let top = highest(&unlisted);
            let (action, win) = unlisted
                .iter_mut()
                .find_map(|slot| slot.take_if(|(_, win)| top - *win < TIE))?;
            let cost = if best - win < TIE { 0.0 } else { best - win };
            Some(Rating { action, win, cost })
        })
    }
}
