//! A player against perfect play, and which of its choices cost most.

use super::{odds::StudyGame, pairing::Pairing};
use crate::{
    error::Error,
    game::{Action, Die, Seat},
    player::{Bot, OPTIMAL, Player},
    solve::{Rating, Solver},
    watch::{Unwatched, Watch},
};

/// How many habits a grade lists.
const LISTED: usize = 10;

/// How a player does against `optimal`, as by `grade`.
///
/// ```
/// use kyboi::game::{Action, Pig};
/// use kyboi::{Grade, Lot, Player};
///
/// #[derive(Clone)]
/// struct Timid;
///
/// impl Player<Pig> for Timid {
///     fn choose(&mut self, position: &Pig, _: Lot) -> Action {
///         if position.total() >= 10 { Action::Hold } else { Action::Roll }
///     }
/// }
///
/// let grade = Grade::of(Timid, &Pig::default())?;
/// assert_eq!(grade.habits[0].played, Action::Hold);
/// assert!((grade.loss - (0.5 - grade.win)).abs() < 1e-8);
/// # Ok::<(), kyboi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade<G> {
    /// Its chance to win, as the mean of `first` and `second`.
    pub win: f64,
    /// Its chance when it starts.
    pub first: f64,
    /// Its chance when `optimal` starts.
    pub second: f64,
    /// The mistakes that it makes in a game, on average.
    pub mistakes: f64,
    /// The win chance that they give away.
    pub loss: f64,
    /// In Pig, its wrong rolls taken together, and its wrong holds.
    pub tendencies: Vec<Tendency>,
    /// Up to ten of its mistakes, those that lose most first.
    pub habits: Vec<Habit<G>>,
}

/// A mistake that a player makes whenever it can.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit<G> {
    /// Where, with the player as player 1.
    pub position: G,
    /// What it does.
    pub played: Action,
    /// What is best.
    pub best: Action,
    /// The win chance that it gives away each time.
    pub cost: f64,
    /// How often that happens in a game, on average.
    pub visits: f64,
    /// `cost` times `visits`.
    pub loss: f64,
}

/// All the habits of one action.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tendency {
    /// The action.
    pub played: Action,
    /// How often in a game it is taken wrongly, on average.
    pub visits: f64,
    /// The win chance that this gives away.
    pub loss: f64,
    /// The part of the loss that comes with the lower score.
    pub(crate) loss_behind: f64,
}

impl<G: StudyGame> Grade<G> {
    /// Grades `player` over whole games under the rules of `position`. [`Player`] says how it is asked.
    ///
    /// # Errors
    /// The code of the rule that the player breaks, or `limit` for too much work.
    pub fn of(player: impl Player<G> + Clone, position: &G) -> Result<Self, Error> {
        Self::watched(player, position, &Unwatched)
    }

    pub(crate) fn watched(
        player: impl Player<G> + Clone,
        rules: &G,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let (start, mut solver) = (rules.restarted(), Solver::new(rules)?);
        let optimal = Bot::named(OPTIMAL, rules)?;
        let first = Pairing::new(start, player.clone(), optimal.clone())
            .odds_watched(None, watch)?
            .win;
        let tendency = |&played| Tendency {
            played,
            visits: 0.0,
            loss: 0.0,
            loss_behind: 0.0,
        };
        let mut grade = Self {
            win: 0.0,
            first,
            second: 0.0,
            mistakes: 0.0,
            loss: 0.0,
            tendencies: G::TENDENCIES.iter().map(tendency).collect(),
            habits: Vec::new(),
        };
        let mut visit = |position: &G, choice: &[Action], visits: f64| {
            grade.judge(position, choice, visits, &mut solver)
        };
        let win = Pairing::alternating(start, player, optimal)?
            .odds_watched(Some(&mut visit), watch)?
            .win;
        Ok(Self {
            win,
            second: (2.0 * win - first).clamp(0.0, 1.0),
            ..grade
        })
    }

    fn judge(&mut self, position: &G, choice: &[Action], visits: f64, solver: &mut Solver<G>) {
        let legal = position.legal();
        if legal.len() == 1 {
            return;
        }
        let outcome = |action: Action| {
            let next = position.after(action.with_face(Die::ALL[5]), |_| ()).ok()?;
            Some((next.status(), next.key()))
        };
        let mut first = None;
        for Rating {
            action: played,
            cost,
            ..
        } in solver.rate(position, Seat::One, legal)
        {
            let best = *first.get_or_insert(played);
            if cost == 0.0 || !choice.contains(&played) {
                continue;
            }
            // Actions that come to the same, as those of pieces on one square do, are one habit.
            let alike = || {
                choice
                    .iter()
                    .filter(|&&other| other == played || outcome(other) == outcome(played))
            };
            if alike().next() == Some(&played) {
                let visits = visits * alike().count() as f64 / choice.len() as f64;
                self.count(Habit {
                    position: *position,
                    played,
                    best,
                    cost,
                    visits,
                    loss: cost * visits,
                });
            }
        }
    }

    fn count(&mut self, habit: Habit<G>) {
        self.mistakes += habit.visits;
        self.loss += habit.loss;
        if let Some(tendency) = self
            .tendencies
            .iter_mut()
            .find(|it| it.played == habit.played)
        {
            let [own, other] = habit.position.score();
            tendency.visits += habit.visits;
            tendency.loss += habit.loss;
            tendency.loss_behind += if own < other { habit.loss } else { 0.0 };
        }
        let place = self
            .habits
            .partition_point(|listed| listed.loss >= habit.loss);
        if place < LISTED && habit.loss > 0.0 {
            self.habits.insert(place, habit);
            self.habits.truncate(LISTED);
        }
    }
}

impl<G> Habit<G> {
    pub(crate) fn map<H>(self, change: impl FnOnce(G) -> H) -> Habit<H> {
        let Self {
            position,
            played,
            best,
            cost,
            visits,
            loss,
        } = self;
        Habit {
            position: change(position),
            played,
            best,
            cost,
            visits,
            loss,
        }
    }
}
