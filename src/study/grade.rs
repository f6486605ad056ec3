//! A player against perfect play, and which of its choices cost most.

use super::{
    duel::duel,
    mistakes::{Habit, Mistakes, Part},
    pairing::Pairing,
    series::{Opponents, PlayedGame, Series},
    statistics::RunMeans,
};
use crate::{
    base::{
        Action, Error, Estimate, MainCause, OPTIMAL, Player, Solvable, Solver,
        watch::{Unwatched, Watch},
    },
    play::bot::Bot,
};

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
    /// The one thing that most explains its loss.
    pub cause: MainCause,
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
    /// That of `win`, if the figures rest on play.
    pub(crate) estimate: Option<Estimate>,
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
    /// That of `loss`, if it rests on play.
    pub margin: Option<f64>,
    /// What its mistakes are, as a phrase.
    pub(crate) about: &'static str,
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
    /// That of `loss`, if it rests on play.
    pub margin: Option<f64>,
    /// The mistake, as a phrase.
    pub(crate) about: &'static str,
}

impl<G: Solvable> Grade<G> {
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
        let start = rules.restarted();
        let optimal = Bot::named(OPTIMAL, rules)?;
        let going_first = Pairing::new(start, player.clone(), optimal.clone());
        let first = going_first.odds_watched(None, watch)?.win;

        let mut mistakes = Mistakes::new(rules, Solver::new(rules)?);
        let mut visit =
            |position: &G, choice: &[Action], visits: f64| mistakes.judge(position, choice, visits);
        let alternating = Pairing::alternating(start, player, optimal)?;
        let win = alternating.odds_watched(Some(&mut visit), watch)?.win;
        mistakes.settle_at(loss(win, &mistakes));
        Ok(Self::new(mistakes, win, [first, 2.0 * win - first]))
    }

    /// Grades player 1 of `opponents` by real games, in about `share` of its budget. They show no habits.
    pub(super) fn by_play(
        opponents: Opponents<G>,
        share: f64,
        watch: &dyn Watch,
    ) -> Result<(Self, Series), Error> {
        let mut mistakes = Mistakes::new(&opponents.starts[0], opponents.solver.clone());
        // The loss of each part in each run.
        let mut losses = vec![Vec::new(); mistakes.parts().count()];
        let visit = |games: &[PlayedGame<G>]| {
            let before: Vec<f64> = mistakes.parts().map(|part| part.loss).collect();
            for (position, played) in games.iter().flat_map(|game| &game.choices) {
                mistakes.judge(position, &[*played], 1.0 / games.len() as f64);
            }
            for ((part, before), losses) in mistakes.parts().zip(before).zip(&mut losses) {
                losses.push(part.loss - before);
            }
        };
        let series = duel(opponents, share, watch, visit)?;
        for (part, means) in mistakes.parts().zip(losses) {
            let losses = RunMeans {
                means,
                games: series.games,
            };
            *part = Part {
                visits: part.visits / series.runs() as f64,
                loss: losses.mean(),
                margin: Some(losses.margin()),
            };
        }
        let odds = series.odds();
        let grade = Self {
            habits: Vec::new(),
            estimate: odds.estimate,
            ..Self::new(mistakes, odds.win, series.chances())
        };
        Ok((grade, series))
    }

    fn new(mistakes: Mistakes<G>, win: f64, [first, second]: [f64; 2]) -> Self {
        let parts = mistakes.tendencies.iter().zip(G::TENDENCIES);
        let tendencies = parts.map(|(&(played, part), &(_, about))| Tendency {
            played,
            visits: part.visits,
            loss: part.loss,
            margin: part.margin,
            about,
        });
        let mut themes = Vec::new();
        for &(theme, part) in &mistakes.themes {
            let about = mistakes.about(theme);
            themes.push(ThemeLoss {
                name: theme.name,
                visits: part.visits,
                loss: part.loss,
                margin: part.margin,
                about,
            });
        }
        themes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        Self {
            cause: mistakes
                .gross_cause()
                .unwrap_or_else(|| cause_by_theme(&themes[0])),
            win,
            first: first.clamp(0.0, 1.0),
            second: second.clamp(0.0, 1.0),
            mistakes: mistakes.count(),
            loss: loss(win, &mistakes),
            tendencies: tendencies.collect(),
            themes,
            habits: mistakes.habits,
            estimate: None,
        }
    }
}

/// What the mistakes cost. Without any, a `win` under a half is only rounding or noise.
fn loss<G: Solvable>(win: f64, mistakes: &Mistakes<G>) -> f64 {
    if mistakes.count() > 0.0 {
        (0.5 - win).max(0.0)
    } else {
        0.0
    }
}

fn cause_by_theme(costliest: &ThemeLoss) -> MainCause {
    if costliest.loss > 0.0 {
        MainCause::new("theme", format!("It loses most by {}", costliest.about))
    } else {
        MainCause::new("none", "It makes no mistakes")
    }
}

impl<G> Grade<G> {
    pub(crate) fn map<H>(self, change: impl Fn(G) -> H) -> Grade<H> {
        Grade {
            cause: self.cause,
            win: self.win,
            first: self.first,
            second: self.second,
            mistakes: self.mistakes,
            loss: self.loss,
            tendencies: self.tendencies,
            themes: self.themes,
            habits: self
                .habits
                .into_iter()
                .map(|habit| habit.map(&change))
                .collect(),
            estimate: self.estimate,
        }
    }
}
