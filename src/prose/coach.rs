//! Hints and reviews, in sentences.

use std::cmp::Ordering;

use super::{narrator::Narrator, words::Words};
use crate::{
    catalog::list::with_game,
    game::Seat,
    reply::{Chance, Line, Mistake, Position, Summary},
    text::phrase::{capitalised, counted},
};

/// The sentence for a reply to `hint`, or `None` for any other reply.
pub(crate) fn hint(lines: &[Line]) -> Option<String> {
    let mut ratings = lines.iter().map_while(|line| match line {
        Line::Hint(rating) => Some(rating),
        _ => None,
    });
    let best = ratings.next()?;
    let others: Vec<String> = ratings
        .map(|rating| format!("{} gives {}", rating.action, percent(rating.win)))
        .collect();
    let (action, win) = (best.action, percent(best.win));
    Some(match others[..] {
        [] => format!("The only choice is to {action}, with a {win} chance to win."),
        _ => format!(
            "Best is to {action}, with a {win} chance to win; {}.",
            others.join(", ")
        ),
    })
}

impl Narrator {
    /// The side whose win chance a review follows.
    pub(crate) fn reviewed(self) -> Seat {
        self.you.unwrap_or(Seat::One)
    }

    pub(crate) fn mistake(self, mistake: &Mistake, position: &Position) -> String {
        let player = mistake.player;
        let [own, other] = [player, player.other()].map(|seat| position.score()[seat.index()]);
        let moment = with_game!(position, game => game.moment(mistake, &self.name(player)));
        let standing = match own.cmp(&other) {
            Ordering::Greater => "Up",
            Ordering::Equal => "Tied",
            Ordering::Less => "Down",
        };
        format!(
            "{standing} {own} to {other} {moment}. That cost {}.",
            cost(mistake.cost)
        )
    }

    pub(crate) fn summary(self, summary: &Summary) -> String {
        let decisions = counted(summary.decisions, "decision");
        let skill = match summary.mistakes {
            0 if summary.decisions == 0 => "no decisions".into(),
            0 => format!("no mistakes in {decisions}"),
            mistakes => format!(
                "{} in {decisions}, costing {}",
                counted(mistakes, "mistake"),
                cost(summary.cost)
            ),
        };
        let name = capitalised(&self.name(summary.player));
        format!("{name} made {skill}. Luck: {:+.1}%.", 100.0 * summary.luck)
    }

    pub(crate) fn chance(self, chance: &Chance) -> String {
        let seat = self.reviewed();
        let [start, now] =
            [chance.start(), chance.now()].map(|chance| percent(seen_by(seat, chance)));
        let whose = capitalised(&self.whose(seat));
        format!(
            "Costs and luck are in chance to win, added up over the game.\n\
             {whose} chance to win went from {start} to {now}."
        )
    }
}

/// `seat`'s chance, given player 1's.
pub(crate) fn seen_by(seat: Seat, chance: f64) -> f64 {
    match seat {
        Seat::One => chance,
        Seat::Two => 1.0 - chance,
    }
}

fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

/// A cost is never nothing, even where it rounds to that.
fn cost(chance: f64) -> String {
    if chance < 0.0005 {
        "under 0.1%".into()
    } else {
        percent(chance)
    }
}
