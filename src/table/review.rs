//! Splits a game into luck and mistakes.

use super::Referee;
use crate::{
    error::Fault,
    game::{Action, Seat, Status},
    player::Player,
    solve::{Solvable, Solver},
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
    /// Before each action, and after the last. Never empty.
    curve: Vec<f64>,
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

    pub(crate) fn curve(&self) -> &[f64] {
        &self.curve
    }
}

/// Reviews the game so far. `report` hears each mistake and its position, in order.
pub(crate) fn review<G: Solvable, P: Player<G>>(
    referee: &Referee<G, P>,
    mut report: impl FnMut(Mistake, &G),
) -> Result<([Summary; 2], Chance), Fault> {
    let mut solver = Solver::new(referee.position())?;
    let mut summaries = Seat::BOTH.map(|player| Summary {
        player,
        decisions: 0,
        mistakes: 0,
        cost: 0.0,
        luck: 0.0,
    });
    let history = referee.history();
    let mut curve = Vec::with_capacity(history.len() + 1);
    curve.push(solver.chance(referee.start(), Seat::One));
    for (number, (before, step)) in (1..).zip(history) {
        let Status::Turn(player) = before.status() else {
            break;
        };
        let after = history
            .get(number)
            .map_or(referee.position(), |next| &next.0);
        let summary = &mut summaries[player.index()];
        let (legal, played) = (before.legal(), step.action());
        summary.decisions += usize::from(legal.len() > 1);

        let mut first = None;
        for rating in solver.rate(before, player, legal) {
            let best = *first.get_or_insert(rating.action);
            if rating.action != played {
                continue;
            }
            if played == Action::Roll {
                summary.luck += solver.chance(after, player) - rating.win;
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
                report(mistake, before);
            }
        }
        curve.push(solver.chance(after, Seat::One));
    }
    Ok((summaries, Chance { curve }))
}
