//! The dearest theme, and whether play is improving.

use super::learner::Learner;
use crate::{
    base::{Theme, text::counted},
    games::{Position, games},
};

/// The fewest and the most games of one kind in which a trend is looked for.
const TREND: [usize; 2] = [4, 40];

/// What a person's play in one of the games comes to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The game's name in the protocol.
    pub game: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The kind of mistake that has cost most.
    pub theme: Option<&'static str>,
    /// That theme, what to do about it, and the trend, in sentences.
    pub text: String,
}

impl Learner {
    /// Advice for each game that the person has played against the computer.
    pub fn advice(&self) -> Vec<Advice> {
        let of_game = |game: Position| {
            let info = game.info();
            let parts = self.parts.iter().filter(|(name, _)| *name == info.name);
            let parts = Vec::from_iter(parts.map(|&(_, part)| part).take(TREND[1]));
            let theme = self.dearest(game).map(|(theme, _)| theme);
            let habit = theme
                .map(|theme| format!("Your dearest habit is {}. {} ", theme.about, theme.advice));
            (theme.is_some() || !parts.is_empty()).then(|| Advice {
                game: info.name,
                title: info.title,
                theme: theme.map(|theme| theme.name),
                text: habit.unwrap_or_default() + &trend(&parts),
            })
        };
        games().filter_map(of_game).collect()
    }

    /// The theme that has cost most in `game`, and how much.
    pub(super) fn dearest(&self, game: Position) -> Option<(&'static Theme, f64)> {
        let cost = |theme: &'static Theme| {
            let slips = self
                .mistakes
                .iter()
                .filter(|slip| slip.exercise.is_of(game));
            let slips = slips.filter(|slip| slip.theme == theme.name);
            (theme, slips.map(|slip| slip.cost).sum::<f64>())
        };
        let costs = game.info().themes.0.iter().map(cost);
        costs
            .filter(|&(_, cost)| cost > 0.0)
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
    }
}

/// Compares the later half of the games with the earlier, by what a decision gave away.
fn trend(latest_first: &[[f64; 2]]) -> String {
    let count = latest_first.len();
    if count < TREND[0] {
        let more = counted(TREND[0] - count, "more game");
        return format!("It takes {more} to look for a trend.");
    }
    let (later, earlier) = latest_first.split_at(count / 2);
    let [(now, a), (then, b), (all, _)] = [later, earlier, latest_first].map(rate);
    // Welch's test. The bound is close to Student's t for one chance in a hundred.
    if (now - then).abs() <= (2.5 + 15.0 / (count - 2) as f64) * a.hypot(b) {
        return format!(
            "A choice gives away {all:.2}% on average; {count} games show no clear trend."
        );
    }
    let verdict = if now < then { "improving" } else { "slipping" };
    format!("You are {verdict}: a choice gives away {now:.2}%, and used to {then:.2}%.")
}

/// The percentage that a decision gave away in two or more games, and its standard error.
fn rate(parts: &[[f64; 2]]) -> (f64, f64) {
    let [cost, decisions] = [0, 1].map(|at| parts.iter().map(|part| part[at]).sum::<f64>());
    let rate = cost / decisions;
    let games = parts.len() as f64;
    let squares: f64 = parts
        .iter()
        .map(|[cost, its]| (cost - rate * its).powi(2))
        .sum();
    (
        100.0 * rate,
        100.0 * (squares * games / (games - 1.0)).sqrt() / decisions,
    )
}
