//! A player against perfect play, and which of its choices cost most.

use super::{pairing::Pairing, rounds::duel, sample::Outcome};
use crate::{
    base::{
        Action, Error, Estimate, OPTIMAL, Player, Seat, Seed, Solvable, Solver, Theme,
        watch::{Unwatched, Watch},
    },
    play::bot::Bot,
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
    /// That of `win`, if the figures rest on play.
    pub(crate) estimate: Option<Estimate>,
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
    /// That of `loss`, if it rests on play.
    pub margin: Option<f64>,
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
        let mut solver = Solver::new(rules)?;
        let optimal = Bot::named(OPTIMAL, rules)?;
        let first = Pairing::new(start, player.clone(), optimal.clone())
            .odds_watched(None, watch)?
            .win;
        let mut grade = Self::blank();
        let mut visit = |position: &G, choice: &[Action], visits: f64| {
            grade.judge(position, choice, visits, &mut solver)
        };
        let win = Pairing::alternating(start, player, optimal)?
            .odds_watched(Some(&mut visit), watch)?
            .win;
        // A tie costs nothing, so where a game drags on for a million turns, the sum of the costs drifts
        // from the true loss. The drift goes with the visits, and is taken from the part that has most.
        let drift = grade.loss - grade.shortfall(win);
        for kind in [0..G::TENDENCIES.len(), G::TENDENCIES.len()..usize::MAX] {
            let parts = grade.parts().take(kind.end).skip(kind.start);
            if let Some((_, loss, _)) = parts.max_by(|a, b| a.0.total_cmp(b.0)) {
                *loss = (*loss - drift).max(0.0);
            }
        }
        Ok(grade.finished(win, [first, 2.0 * win - first]))
    }

    /// Grades `bot` by real games, which show no habits.
    pub(crate) fn by_play(
        bot: Bot<G>,
        starts: [G; 2],
        seed: Seed,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let mut grade = Self::blank();
        let mut solver = Solver::new(&starts[0])?;
        let mut squares = vec![0.0; grade.parts().count()];
        let visit = |game: &Outcome<G>| {
            let before: Vec<f64> = grade.parts().map(|part| *part.1).collect();
            for (position, played) in &game.mistakes {
                grade.judge(position, &[*played], 1.0, &mut solver);
            }
            for ((part, before), sum) in grade.parts().zip(before).zip(&mut squares) {
                *sum += (*part.1 - before).powi(2);
            }
        };
        let bots = [bot, Bot::named(OPTIMAL, &starts[0])?];
        let sample = duel(bots, starts, seed, watch, visit)?;
        let odds = sample.odds().expect("a round has been played");
        let games = sample.games as f64;
        for ((visits, loss, margin), sum) in grade.parts().zip(squares) {
            (*visits, *loss) = (*visits / games, *loss / games);
            *margin = Some(Estimate::new(sum / games - loss.powi(2), sample.games).margin());
        }
        (grade.mistakes, grade.estimate) = (grade.mistakes / games, odds.estimate);
        grade.habits.clear();
        Ok(grade.finished(odds.win, sample.chances()))
    }

    fn blank() -> Self {
        let visits = 0.0;
        let loss = 0.0;
        let margin = None;
        let tendency = |&played| Tendency {
            played,
            visits,
            loss,
            margin,
        };
        let theme = |&Theme { name, about, .. }| ThemeLoss {
            name,
            visits,
            loss,
            margin,
            about,
        };
        Self {
            win: 0.0,
            first: 0.0,
            second: 0.0,
            mistakes: 0.0,
            loss,
            tendencies: G::TENDENCIES.iter().map(tendency).collect(),
            themes: G::THEMES.iter().chain([&Theme::OTHER]).map(theme).collect(),
            habits: Vec::new(),
            estimate: None,
        }
    }

    /// The visits, loss and margin of each tendency, and then of each theme.
    fn parts(&mut self) -> impl Iterator<Item = (&mut f64, &mut f64, &mut Option<f64>)> {
        let tendencies = self.tendencies.iter_mut();
        let themes = self.themes.iter_mut();
        (tendencies.map(|it| (&mut it.visits, &mut it.loss, &mut it.margin)))
            .chain(themes.map(|it| (&mut it.visits, &mut it.loss, &mut it.margin)))
    }

    fn finished(mut self, win: f64, chances: [f64; 2]) -> Self {
        self.themes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        [self.first, self.second] = chances.map(|chance| chance.clamp(0.0, 1.0));
        (self.win, self.loss) = (win, self.shortfall(win));
        self
    }

    fn shortfall(&self, win: f64) -> f64 {
        (0.5 - win).max(0.0) * f64::from(self.mistakes > 0.0)
    }

    fn judge(&mut self, position: &G, choice: &[Action], visits: f64, solver: &mut Solver<G>) {
        let legal = position.legal();
        if legal.len() == 1 {
            return;
        }
        let mut first = None;
        for rating in solver.rate(position, Seat::One, legal) {
            let played = rating.action;
            let cost = rating.cost;
            let best = *first.get_or_insert(played);
            if cost == 0.0 || !choice.contains(&played) {
                continue;
            }
            // Actions that come to the same are one habit.
            let is_alike = |&&other: &&Action| position.come_to_the_same(played, other);
            let alike = || choice.iter().filter(is_alike);
            if alike().next() == Some(&played) {
                let visits = visits * alike().count() as f64 / choice.len() as f64;
                let theme = position.theme(best, played, solver);
                let habit = Habit {
                    position: *position,
                    played,
                    best,
                    cost,
                    visits,
                    loss: cost * visits,
                };
                self.count(theme, habit);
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
        let mut tendencies = self.tendencies.iter_mut();
        if let Some(tendency) = tendencies.find(|it| it.played == habit.played) {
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

impl<G> Grade<G> {
    pub(crate) fn map<H>(self, change: impl Fn(G) -> H) -> Grade<H> {
        Grade {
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

impl<G> Habit<G> {
    pub(crate) fn map<H>(self, change: impl FnOnce(G) -> H) -> Habit<H> {
        Habit {
            position: change(self.position),
            played: self.played,
            best: self.best,
            cost: self.cost,
            visits: self.visits,
            loss: self.loss,
        }
    }
}
