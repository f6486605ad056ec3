//! The lines of a study, in sentences.

use super::{coach::cost, review::moment};
use crate::{
    game::{Action, Seat},
    games::list::with_game,
    reply::Line,
    text::phrase::{self, capitalised},
};

/// The sentence of a study's line, if it has one.
pub(crate) fn sentence(line: &Line) -> Option<String> {
    Some(match line {
        Line::Result { seed, tally } => {
            format!(
                "{} The seed was {seed}.",
                phrase::sentence(&tally.verdict())
            )
        }
        Line::Odds(odds) => format!(
            "Player 1's exact chance to win is {:.4}%. A game takes {:.1} actions on average.",
            100.0 * odds.win,
            odds.actions
        ),
        Line::Grade {
            bot,
            win,
            first,
            second,
            mistakes,
            loss,
        } => {
            let [win, first, second] = [win, first, second].map(|&chance| exact(chance));
            let errs = match *loss > 0.0 {
                true => format!(
                    "{mistakes:.2} mistakes a game, which cost it {} of the games",
                    exact(*loss)
                ),
                false => "no mistakes".into(),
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
            format!("{what} costs it {} of the games.", exact(tendency.loss))
        }
        Line::Theme(theme) if theme.loss > 0.0 => {
            format!(
                "It loses {} of the games by {}.",
                exact(theme.loss),
                theme.about
            )
        }
        Line::Habit(habit) => format!(
            "{}, as player 1, it chooses to {}, which costs {}, {:.1} times in 1000 games. It is better to {}.",
            capitalised(&with_game!(habit.position, position => moment(&position, Seat::One))),
            habit.played,
            cost(habit.cost),
            1000.0 * habit.visits,
            habit.best
        ),
        Line::Standing(standing) => format!(
            "In place {}, {} wins {} against the rest.",
            standing.rank,
            standing.bot,
            exact(standing.win?)
        ),
        _ => return None,
    })
}

pub(crate) fn exact(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}
