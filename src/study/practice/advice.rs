//! The costliest theme, and whether play is improving.

use super::{learner::Learner, past_game::Performance};
use crate::{
    base::{Theme, text::counted},
    games::{Position, games},
};

/// The fewest games of one kind in which a trend is looked for.
const FEWEST_GAMES: usize = 4;

/// The most. Older ones say little about how the person plays now.
const MOST_GAMES: usize = 40;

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

/// A kind of mistake that the person makes, and what it has cost them in all.
#[derive(Clone, Copy)]
pub(super) struct Weakness {
    /// The start of a game under the rules of the costliest such mistake.
    pub game: Position,
    pub theme: &'static Theme,
    pub cost: f64,
}

impl Learner {
    /// Advice for each game that the person has played against the computer.
    pub fn advice(&self) -> Vec<Advice> {
        games().filter_map(|game| self.advice_on(game)).collect()
    }

    fn advice_on(&self, game: Position) -> Option<Advice> {
        let info = game.info();
        let of_game = self.performances.iter().filter(|it| it.game == info.name);
        let performances: Vec<Performance> = of_game.copied().take(MOST_GAMES).collect();
        let theme = self
            .costliest_weakness(&[game])
            .map(|weakness| weakness.theme);
        let trend = trend(&performances);
        let text = match theme {
            Some(Theme { about, advice, .. }) => {
                format!("Your costliest habit is {about}. {advice} {trend}")
            }
            None if performances.is_empty() => return None,
            None => trend,
        };
        Some(Advice {
            game: info.name,
            title: info.title,
            theme: theme.map(|theme| theme.name),
            text,
        })
    }

    /// The weakness that has cost most in any of these games.
    pub(super) fn costliest_weakness(&self, games: &[Position]) -> Option<Weakness> {
        let mut weaknesses = Vec::new();
        for &game in games {
            for theme in game.info().themes.0 {
                let mistakes = self.mistakes.iter();
                let alike = mistakes.filter(|it| it.exercise.is_of(game) && it.theme == theme.name);
                if let Some(worst) = alike.clone().max_by(|a, b| a.cost.total_cmp(&b.cost)) {
                    weaknesses.push(Weakness {
                        game: worst.exercise.puzzle_start(),
                        theme,
                        cost: alike.map(|mistake| mistake.cost).sum(),
                    });
                }
            }
        }
        weaknesses.retain(|weakness| weakness.cost > 0.0);
        weaknesses
            .into_iter()
            .max_by(|a, b| a.cost.total_cmp(&b.cost))
    }
}

/// Compares the later half of the games with the earlier, by what a decision gave away.
fn trend(latest_first: &[Performance]) -> String {
    let count = latest_first.len();
    if count < FEWEST_GAMES {
        let more = counted(FEWEST_GAMES - count, "more game");
        return format!("It takes {more} to look for a trend.");
    }
    let (later, earlier) = latest_first.split_at(count / 2);
    let now = Rate::of(later);
    let then = Rate::of(earlier);
    // Welch's test. The bound is close to Student's t for one chance in a hundred.
    let bound = 2.5 + 15.0 / (count - 2) as f64;
    let error_of_change = now.standard_error.hypot(then.standard_error);
    let change = now.percent - then.percent;
    if change.abs() <= bound * error_of_change {
        let all = Rate::of(latest_first).percent;
        return format!(
            "A choice gives away {all:.2}% on average; {count} games show no clear trend."
        );
    }
    let verdict = if change < 0.0 {
        "improving"
    } else {
        "slipping"
    };
    format!(
        "You are {verdict}: a choice gives away {:.2}%, and used to {:.2}%.",
        now.percent, then.percent
    )
}

/// The percentage that a decision gave away.
struct Rate {
    percent: f64,
    standard_error: f64,
}

impl Rate {
    /// Over two or more games, each of which weighs as much as it has decisions.
    fn of(performances: &[Performance]) -> Self {
        let cost: f64 = performances.iter().map(|it| it.cost).sum();
        let decisions: f64 = performances.iter().map(|it| it.decisions as f64).sum();
        let rate = cost / decisions;
        let deviation = |game: &Performance| game.cost - rate * game.decisions as f64;
        let squares: f64 = performances.iter().map(|it| deviation(it).powi(2)).sum();
        let games = performances.len() as f64;
        Self {
            percent: 100.0 * rate,
            standard_error: 100.0 * (squares * games / (games - 1.0)).sqrt() / decisions,
        }
    }
}
