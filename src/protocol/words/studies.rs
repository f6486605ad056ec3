//! The lines of a study, in sentences.

use super::review::moment;
use crate::{
    base::{
        Action, BotFailure, Estimate, Odds, Seat,
        text::{self, capitalised, cost, counted},
    },
    games::with_game,
    play::outside_player::WhyPlayed,
    protocol::reply::line::Line,
    study::{grade::Grade, league::Standing},
};

/// The sentence of a study's line, if it has one.
pub(crate) fn sentence(line: &Line) -> Option<String> {
    Some(match line {
        Line::Result {
            seed,
            tally,
            is_partial,
        } => {
            let verdict = text::sentence(&tally.verdict());
            match is_partial {
                true => format!(
                    "The match was stopped, so this is partial. {verdict} The seed was {seed}."
                ),
                false => format!("{verdict} The seed was {seed}."),
            }
        }
        Line::Odds(odds) => {
            let win = odds.win;
            let actions = odds.actions;
            let chance = match odds.estimate {
                None => format!("exact chance to win is {:.4}%", 100.0 * win),
                Some(it) => format!("chance to win is {}", played(win, Some(&it))),
            };
            let about = odds.estimate.map_or("", |_| "about ");
            let length = if actions.is_finite() {
                format!("A game takes {about}{actions:.1} actions on average.")
            } else {
                stalls("the two", odds)
            };
            format!("Player 1's {chance}. {length}")
        }
        Line::Grade { bot, level, grade } => {
            let Grade {
                win,
                first,
                second,
                mistakes,
                loss,
                estimate,
                ..
            } = &**grade;
            let bot = level.unwrap_or(bot);
            let win = played(*win, estimate.as_ref());
            let about = if estimate.is_some() { "about " } else { "" };
            let [first, second, loss] =
                [first, second, loss].map(|&it| about.to_owned() + &figure(it, None));
            let errs = if *mistakes > 0.0 {
                format!("{about}{mistakes:.2} mistakes a game, which cost it {loss} of the games")
            } else {
                "no mistakes".into()
            };
            format!(
                "Against perfect play, {bot} wins {win}: {first} going first, and {second} going second. It makes {errs}."
            )
        }
        Line::Tendency(tendency) if tendency.loss > 0.0 => {
            let what = match tendency.played {
                Action::Hold => "Holding when it should roll",
                _ => "Rolling when it should hold",
            };
            let loss = figure(tendency.loss, tendency.margin);
            format!("{what} costs it {loss} of the games.")
        }
        Line::Theme(theme) if theme.loss > 0.0 => {
            let loss = figure(theme.loss, theme.margin);
            format!("It loses {loss} of the games by {}.", theme.about)
        }
        Line::Habit(habit) => format!(
            "{}, as player 1, it chooses to {}, which costs {}, {:.1} times in 1000 games. It is better to {}.",
            capitalised(&with_game!(habit.position, position => moment(&position, Seat::One))),
            habit.played,
            cost(habit.cost),
            1000.0 * habit.visits,
            habit.best
        ),
        Line::Standing(standing) => {
            let bot = called(standing);
            let win = figure(standing.win?, standing.margin);
            match standing.rank {
                0 => format!("So far, {bot} wins {win} against the rest."),
                rank => format!("In place {rank}, {bot} wins {win} against the rest."),
            }
        }
        Line::Pairing {
            bots: [one, two],
            odds,
            ..
        } => match odds {
            None => {
                format!("Left out: {one} against {two}, whose games last too long to work out.")
            }
            Some(odds) if odds.actions.is_finite() => return None,
            Some(odds) => stalls(&format!("{one} and {two}"), odds),
        },
        _ => return None,
    })
}

/// A chance, with its margin if it has one.
pub(crate) fn figure(chance: f64, margin: Option<f64>) -> String {
    let margin = margin.map(|margin| format!(" +/- {:.2}", 100.0 * margin));
    format!("{:.2}%{}", 100.0 * chance, margin.unwrap_or_default())
}

fn played(chance: f64, estimate: Option<&Estimate>) -> String {
    let games = estimate.map(|it| format!(", by {} games", it.games));
    figure(chance, estimate.map(Estimate::margin)) + &games.unwrap_or_default()
}

/// A bot by the name that was typed.
pub(crate) fn called(standing: &Standing) -> &str {
    standing.level.unwrap_or(&standing.bot)
}

fn stalls(pair: &str, odds: &Odds) -> String {
    let chance = odds.estimate.map_or("", |_| "about ").to_owned() + &figure(odds.unfinished, None);
    format!(
        "In {chance} of their games, {pair} come to scores at which neither ever holds. Such a game counts half for each."
    )
}

pub(crate) fn why_played(bot: &str, doubt: &WhyPlayed) -> String {
    let why = match doubt {
        WhyPlayed::Live => "--bot-live asks for that".into(),
        WhyPlayed::Changes => "it does not always give the same answer in the same position".into(),
        WhyPlayed::Differs => {
            "each run of it is consistent, but they differ. Its figures are for one run".into()
        }
        WhyPlayed::Broke(error) if error.bot_failure == Some(BotFailure::Budget) => {
            "it is too slow to answer every question within the budget".into()
        }
        WhyPlayed::Broke(error) => {
            format!("it failed when it was asked about every position: {error}")
        }
    };
    format!("Bot {bot} was judged by play, since {why}.")
}

pub(crate) fn stopped_league(missing: usize) -> String {
    let missing = counted(missing, "bot");
    format!(
        "The league was stopped, with {missing} not yet examined. These figures are partial, so there are no ranks."
    )
}
