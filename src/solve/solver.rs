//! From the values that a game stores to those of every position and action.

use std::fmt;

use crate::{
    error::Error,
    game::{Action, Actions, Die, Seat, Status, View},
};

/// Win chances closer than this are a tie.
pub(crate) const TIE: f64 = 1e-9;

/// A game whose values can be computed.
#[doc(hidden)]
pub trait SolveGame: View {
    /// A handle on the solution, cheap to clone, with any scratch space that a lookup needs.
    type Values: Clone + Send + Sync;

    /// Solves the game under this position's rules, or finds it solved.
    fn solve(&self) -> Result<Self::Values, Error>;

    /// Whether `values` hold for this position's rules.
    fn is_solved_by(&self, values: &Self::Values) -> bool;

    /// The win chance of the side to move. `None` for a position that
    /// is not stored, because it is simply worth as much as its best action.
    fn value(&self, values: &mut Self::Values) -> Option<f64>;

    /// The first of the ratings, where a game has a quicker way to it.
    #[inline]
    fn known_best(&self, _: &Self::Values) -> Option<Action> {
        None
    }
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

/// Knows what every position and action is worth under perfect play, to within 1e-9.
///
/// Solvers share their solutions, so a clone or a second one costs next to nothing.
///
/// ```
/// use kyboi::Solver;
/// use kyboi::game::{Action, Pig, Seat};
///
/// let position = Pig::new(100, Seat::One, [78, 99], 20)?;
/// let mut solver = Solver::new(&position)?;
/// assert_eq!(format!("{:.3}", solver.chance(&position, Seat::One)?), "0.844");
/// assert_eq!(solver.ratings(&position)?.next().unwrap().action, Action::Roll);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver<G: SolveGame> {
    values: G::Values,
}

impl<G: SolveGame> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl<G: SolveGame> Solver<G> {
    /// Solves the game under the rules of `position`. Asked about other rules, it solves those too.
    ///
    /// # Errors
    /// `limit`, for Pig with a target over 1,000. So it is with the other methods.
    pub fn new(position: &G) -> Result<Self, Error> {
        let values = position.solve()?;
        Ok(Self { values })
    }

    /// The chance that `seat` wins from `position`.
    pub fn chance(&mut self, position: &G, seat: Seat) -> Result<f64, Error> {
        Ok(self.covering(position)?.worth(position, seat))
    }

    /// Rates the legal actions, best first, as `hint` does. A finished game has none.
    pub fn ratings(
        &mut self,
        position: &G,
    ) -> Result<impl Iterator<Item = Rating> + use<G>, Error> {
        let mover = position.status().seat();
        Ok(self
            .covering(position)?
            .rate(position, mover, position.legal()))
    }

    /// The first of the ratings.
    #[inline]
    pub(crate) fn best(&mut self, position: &G) -> Result<Option<Action>, Box<Error>> {
        Ok(match *position.legal() {
            [only] => Some(only),
            _ => position
                .known_best(&self.covering(position)?.values)
                .or_else(|| self.first_rated(position)),
        })
    }

    #[inline(never)]
    fn first_rated(&mut self, position: &G) -> Option<Action> {
        Some(self.ratings(position).ok()?.next()?.action)
    }

    /// The methods below take the rules for granted.
    #[inline]
    fn covering(&mut self, position: &G) -> Result<&mut Self, Error> {
        if !position.is_solved_by(&self.values) {
            *self = Self::new(position)?;
        }
        Ok(self)
    }

    pub(crate) fn worth(&mut self, position: &G, seat: Seat) -> f64 {
        let (side, value) = match position.status() {
            Status::Won(winner) => (winner, 1.0),
            Status::Turn(mover) => match position.value(&mut self.values) {
                Some(value) => (mover, value),
                None => {
                    let legal = position.legal();
                    let wins = legal
                        .iter()
                        .map(|&action| self.worth_after(position, mover, action));
                    (mover, wins.fold(0.0, f64::max))
                }
            },
        };
        let value = value.clamp(0.0, 1.0);
        if side == seat { value } else { 1.0 - value }
    }

    /// The chance that `mover` wins after the legal `action`, before any die has fallen.
    fn worth_after(&mut self, position: &G, mover: Seat, action: Action) -> f64 {
        let faces = action.faces();
        // A face that is past a limit leaves the position as it is.
        let after = |&face| position.after(action.with_face(face), |_| ());
        let outcomes = faces.iter().map(|face| after(face).unwrap_or(*position));
        outcomes.map(|next| self.worth(&next, mover)).sum::<f64>() / faces.len() as f64
    }

    /// Rates the `legal` actions of `mover`, best first. Ties keep their order, behind a win on the spot.
    pub(crate) fn rate(
        &mut self,
        position: &G,
        mover: Seat,
        legal: Actions,
    ) -> impl Iterator<Item = Rating> + use<G> {
        let mut unlisted = [None; Actions::CAPACITY];
        for (slot, &action) in unlisted.iter_mut().zip(&*legal) {
            *slot = Some((action, self.worth_after(position, mover, action)));
        }
        let highest = |wins: &[Option<(Action, f64)>]| {
            wins.iter()
                .flatten()
                .fold(0.0, |top, &(_, win)| win.max(top))
        };
        let best = highest(&unlisted);
        if best == 1.0 {
            let after = |action: Action| position.after(action.with_face(Die::ALL[0]), |_| ());
            let wins = |action| after(action).is_ok_and(|next| next.status() == Status::Won(mover));
            unlisted.sort_by_key(|slot| !slot.is_some_and(|(action, _)| wins(action)));
        }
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
