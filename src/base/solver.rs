//! The second of a game's three traits, and the solver that gets from the values that a game
//! stores to those of every position and action.

use std::fmt;

use super::{
    action::{Action, Actions},
    diagnosis::Diagnosis,
    error::Error,
    game::Game,
    level::Level,
    odds::{Flow, Odds},
    player::Player,
    rule_bot::{RuleBot, Tactic},
    seat::{Seat, Status},
    theme::Theme,
};

/// Win chances closer than this are a tie.
pub(crate) const TIE: f64 = 1e-9;

/// A game that has a [`Solver`], built-in [`Bot`](crate::Bot)s and exact odds. Every game does.
/// Use it as the bound of code that is to work for any of them.
pub trait Solvable: Game {
    /// A handle on the solution, cheap to clone, with any scratch space that a lookup needs.
    #[doc(hidden)]
    type Values: Clone + Send + Sync;

    /// Its bots, besides `random` and `optimal`.
    #[doc(hidden)]
    const BOTS: &[RuleBot<Self>];

    /// What may stand behind the name of one that takes a number.
    #[doc(hidden)]
    const TACTICS: &[Tactic<Self>] = &[];

    /// Its kinds of mistake, besides [`Theme::OTHER`].
    #[doc(hidden)]
    const THEMES: &[Theme];

    /// Those from which a puzzle of no given theme draws one. One that is listed twice comes twice as often.
    #[doc(hidden)]
    const PUZZLE_THEMES: &[Theme] = Self::THEMES;

    /// The actions whose mistakes a grade sums, each with a phrase for those that can begin a sentence.
    #[doc(hidden)]
    const TENDENCIES: &[(Action, &str)] = &[];

    /// The name of a level's bot under this position's rules.
    #[doc(hidden)]
    fn level_bot(&self, level: Level) -> String;

    /// Solves the game under this position's rules, or finds it solved.
    #[doc(hidden)]
    fn solve(&self) -> Result<Self::Values, Error>;

    /// Whether `values` hold for this position's rules.
    #[doc(hidden)]
    fn is_solved_by(&self, values: &Self::Values) -> bool;

    /// The win chance of the side to move. `None` for a position that
    /// is not stored, because it is simply worth as much as its best action.
    #[doc(hidden)]
    fn value(&self, values: &mut Self::Values) -> Option<f64>;

    /// The first of the ratings, where a game has a quicker way to it.
    #[doc(hidden)]
    fn known_best(&self, _: &Self::Values) -> Option<Action> {
        None
    }

    /// What kind of mistake it is to take `played`, where `best` is better.
    #[doc(hidden)]
    fn theme(&self, best: Action, played: Action, solver: &mut Solver<Self>) -> &'static Theme;

    /// What looks for the gross faults of a bot under these rules, if the game knows any.
    #[doc(hidden)]
    fn diagnosis(&self) -> Option<Box<dyn Diagnosis<Self>>> {
        None
    }

    /// The exact odds of a pairing, if the game has a quicker way to them than the one that serves any game.
    #[doc(hidden)]
    fn own_odds(
        _: &mut Flow<Self, impl Player<Self>, impl Player<Self>>,
    ) -> Option<Result<Odds, Error>> {
        None
    }

    /// Whether the game can never end, if each side does as `choose` says. It is asked between turns.
    #[doc(hidden)]
    fn is_stalled<E>(&self, _choose: impl FnMut(&Self) -> Result<Action, E>) -> Result<bool, E> {
        Ok(false)
    }

    /// The level that a bot is under this position's rules, if it is one.
    #[doc(hidden)]
    fn level_of(&self, bot: &str) -> Option<Level> {
        Level::ALL
            .iter()
            .copied()
            .find(|&level| self.level_bot(level) == bot)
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
pub struct Solver<G: Solvable> {
    values: G::Values,
}

impl<G: Solvable> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl<G: Solvable> Solver<G> {
    /// Solves the game under the rules of `position`. Asked about other rules, it solves those too.
    ///
    /// # Errors
    /// `limit`, for rules that are too large to solve. So it is with the other methods.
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
    pub(crate) fn best(&mut self, position: &G) -> Result<Option<Action>, Error> {
        if let [only] = *position.legal() {
            return Ok(Some(only));
        }
        if let Some(best) = position.known_best(&self.covering(position)?.values) {
            return Ok(Some(best));
        }
        Ok(self.ratings(position)?.next().map(|rating| rating.action))
    }

    /// The methods below take the rules for granted.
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
    pub(crate) fn worth_after(&mut self, position: &G, mover: Seat, action: Action) -> f64 {
        let mut worth = 0.0;
        for (step, chance) in position.outcomes(action) {
            // A throw that is past a limit leaves the position as it is.
            let next = position.after(step, |_| ()).unwrap_or(*position);
            worth += chance * self.worth(&next, mover);
        }
        worth
    }

    /// Rates the `legal` actions of `mover`, best first. Ties keep their order, behind a win on the spot.
    pub(crate) fn rate(
        &mut self,
        position: &G,
        mover: Seat,
        legal: Actions,
    ) -> impl Iterator<Item = Rating> + use<G> {
        // The actions that are yet to be listed, with their win chances. Grades rate millions of
        // positions, so these are on the stack.
        let mut unlisted = [None; Actions::CAPACITY];
        for (slot, &action) in unlisted.iter_mut().zip(&legal) {
            *slot = Some((action, self.worth_after(position, mover, action)));
        }
        let best = highest(&unlisted);
        if best > 1.0 - TIE {
            let wins_at_once = |action| {
                let next = position.try_action(action);
                action != Action::Roll && next.is_ok_and(|next| next.status() == Status::Won(mover))
            };
            unlisted.sort_by_key(|slot| !slot.is_some_and(|(action, _)| wins_at_once(action)));
        }
        // Being tied is not transitive, so this selects where a sort would need a total order.
        std::iter::from_fn(move || {
            let top = highest(&unlisted);
            let mut slots = unlisted.iter_mut();
            let (action, win) = slots.find_map(|slot| slot.take_if(|(_, win)| top - *win < TIE))?;
            let cost = if best - win < TIE { 0.0 } else { best - win };
            Some(Rating { action, win, cost })
        })
    }
}

fn highest(rated: &[Option<(Action, f64)>]) -> f64 {
    let wins = rated.iter().flatten().map(|&(_, win)| win);
    wins.fold(0.0, f64::max)
}
