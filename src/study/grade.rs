//! A player against perfect play, and which of its choices cost most.

use super::{odds::StudyGame, pairing::Pairing};
use crate::{
    coach::{Theme, come_to_the_same},
    error::Error,
    game::{Action, Seat},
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
    /// Its mistakes by kind: one entry for each of the game's themes, those that lose most first.
    pub themes: Vec<ThemeLoss>,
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
}

/// All the habits of one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ThemeLoss {
    /// The theme's name in `protocol.md`.
    pub name: &'static str,
    /// How often in a game such a mistake is made, on average.
    pub visits: f64,
    /// The win chance that this gives away.
    pub loss: f64,
    /// The mistake, as a phrase.
    pub(crate) about: &'static str,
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
        };
        let theme = |&Theme { name, about, .. }| ThemeLoss {
            name,
            visits: 0.0,
            loss: 0.0,
            about,
        };
        let mut grade = Self {
            win: 0.0,
            first,
            second: 0.0,
            mistakes: 0.0,
            loss: 0.0,
            tendencies: G::TENDENCIES.iter().map(tendency).collect(),
            themes: G::THEMES.iter().chain([&Theme::OTHER]).map(theme).collect(),
            habits: Vec::new(),
        };
        let mut visit = |position: &G, choice: &[Action], visits: f64| {
            grade.judge(position, choice, visits, &mut solver)
        };
        let win = Pairing::alternating(start, player, optimal)?
            .odds_watched(Some(&mut visit), watch)?
            .win;
        grade.themes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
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
            // Actions that come to the same are one habit.
            let alike = || {
                choice
                    .iter()
                    .filter(|&&other| come_to_the_same(position, played, other))
            };
            if alike().next() == Some(&played) {
                let visits = visits * alike().count() as f64 / choice.len() as f64;
                let theme = position.theme(best, played, solver);
                self.count(
                    theme,
                    Habit {
                        position: *position,
                        played,
                        best,
                        cost,
                        visits,
                        loss: cost * visits,
                    },
                );
            }
        }
    }

    fn count(&mut self, theme: &Theme, habit: Habit<G>) {
        self.mistakes += habit.visits;
        self.loss += habit.loss;
        if let Some(theme) = self.themes.iter_mut().find(|it| it.name == theme.name) {
            theme.visits += habit.visits;
            theme.loss += habit.loss;
        }
        if let Some(tendency) = self
            .tendencies
            .iter_mut()
            .find(|it| it.played == habit.played)
        {
            tendency.visits += habit.visits;
            tendency.loss += habit.loss;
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
