//! Splits a game into luck and mistakes.

use std::{cmp::Ordering, sync::Arc};

use super::referee::Referee;
use crate::{
    base::{Action, Error, Player, Seat, Solvable, Solver},
    games::{Listed, Position},
};

/// An action that gave win chance away.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The action's number in the game, from 1.
    pub number: usize,
    /// Who took it.
    pub player: Seat,
    /// What they did.
    pub played: Action,
    /// What was best.
    pub best: Action,
    /// The win chance given away.
    pub cost: f64,
}

/// One player's part in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The player.
    pub player: Seat,
    /// How often they had two or more legal actions.
    pub decisions: usize,
    /// How many of those choices were mistakes.
    pub mistakes: usize,
    /// The win chance that the mistakes gave away.
    pub cost: f64,
    /// The win chance that their rolls brought, beyond the average.
    pub luck: f64,
}

/// Player 1's win chance over a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    /// Never empty.
    curve: Vec<f64>,
    /// Who gave the game up where the curve ends.
    pub(crate) resigner: Option<Seat>,
}

impl Chance {
    /// At the start.
    pub fn start(&self) -> f64 {
        self.curve[0]
    }

    /// In the present position.
    pub fn now(&self) -> f64 {
        self.curve[self.curve.len() - 1]
    }

    /// Before each action, and after the last.
    pub fn curve(&self) -> &[f64] {
        &self.curve
    }
}

/// A game split into luck and mistakes, as by `review`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review<G> {
    /// Each mistake in order, with the position that it was made in.
    pub mistakes: Vec<(Mistake, G)>,
    /// Player 1's part, then player 2's.
    pub summaries: [Summary; 2],
    /// How player 1's chance went.
    pub chance: Chance,
}

/// A [`Review`] of any game, which also knows what kind each mistake is and who made it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameReview {
    /// Each mistake, in order.
    pub mistakes: Vec<ThemedMistake>,
    /// Player 1's part, then player 2's.
    pub summaries: [Summary; 2],
    /// How player 1's chance went.
    pub chance: Chance,
}

impl GameReview {
    pub(crate) fn peoples_mistakes(&self) -> impl Iterator<Item = &ThemedMistake> {
        self.mistakes.iter().filter(|mistake| mistake.by.is_none())
    }
}

/// A mistake in a [`GameReview`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ThemedMistake {
    /// The action and its cost.
    pub mistake: Mistake,
    /// The position in which it was taken.
    pub position: Position,
    /// What kind of mistake it is.
    pub theme: &'static str,
    /// The bot that made it, or `None` for a person.
    pub by: Option<Arc<str>>,
}

impl<G: Solvable, P: Player<G>> Referee<G, P> {
    /// Reviews the game so far.
    ///
    /// # Errors
    /// `limit`, if the [`Solver`] cannot solve the game.
    pub fn review(&self) -> Result<Review<G>, Error> {
        let mut solver = Solver::new(self.position())?;
        let mut mistakes = Vec::new();
        let mut summaries = Seat::BOTH.map(|player| Summary {
            player,
            decisions: 0,
            mistakes: 0,
            cost: 0.0,
            luck: 0.0,
        });
        let mut curve = Vec::with_capacity(self.steps().len() + 1);
        curve.push(solver.worth(&self.before(0), Seat::One));
        for (number, &(before, step)) in (1..).zip(self.history()) {
            let player = before.status().seat();
            let after = self.before(number);
            let summary = &mut summaries[player.index()];
            let legal = before.legal();
            let played = step.action();
            if legal.len() > 1 {
                summary.decisions += 1;
            }

            let mut first = None;
            for rating in solver.rate(&before, player, legal) {
                let best = *first.get_or_insert(rating.action);
                if rating.action != played {
                    continue;
                }
                if played == Action::Roll {
                    summary.luck += solver.worth(&after, player) - rating.win;
                }
                if rating.cost > 0.0 {
                    summary.mistakes += 1;
                    summary.cost += rating.cost;
                    let mistake = Mistake {
                        number,
                        player,
                        played,
                        best,
                        cost: rating.cost,
                    };
                    mistakes.push((mistake, before));
                }
            }
            curve.push(solver.worth(&after, Seat::One));
        }
        let resigner = self.resigner();
        Ok(Review {
            mistakes,
            summaries,
            chance: Chance { curve, resigner },
        })
    }
}

/// How things stand for `seat`: `up 30 to 12 with 8 at stake`.
pub(crate) fn moment<G: Listed>(position: &G, seat: Seat) -> String {
    let [own, other] = [seat, seat.other()].map(|seat| position.score()[seat.index()]);
    let standing = match own.cmp(&other) {
        Ordering::Greater => "up",
        Ordering::Equal => "tied",
        Ordering::Less => "down",
    };
    format!("{standing} {own} to {other} {}", position.moment())
}
