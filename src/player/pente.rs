//! Rules of thumb for Pente Grammai.

use std::cmp::Reverse;

use super::{BotSpec, Count, OPTIMAL, PlayerGame, bot::Plan};
use crate::game::{Action, Game, Move, Pente, Place};

impl PlayerGame for Pente {
    const OWN_BOTS: &[BotSpec<Self>] = &[
        BotSpec {
            name: "hasty",
            max_number: None,
            about: "takes the first move that does not lose a point",
            plan: Plan::Rule(hasty),
        },
        BotSpec {
            name: "greedy",
            max_number: None,
            about: "scores if it can, else keeps its score and seeks an extra turn",
            plan: Plan::Rule(greedy),
        },
        BotSpec {
            name: "counting",
            max_number: None,
            about: "weighs points, extra turns and what each next roll would do",
            plan: Plan::Rule(counting),
        },
    ];
    const LADDER: [&str; 4] = ["hasty", "greedy", "counting", OPTIMAL];
}

/// The most appealing move. The lowest square wins a tie, whichever seat it is seen from.
fn preferring<T: Ord>(position: &Pente, appeal: impl Fn(Move) -> T) -> Action {
    let square = |way: Move| Place::seen_by(way.piece.owner(), way.from.square());
    match position
        .moves()
        .min_by_key(|&way| (Reverse(appeal(way)), square(way)))
    {
        Some(way) => Action::Move(way.piece),
        None => position.legal().first().copied().unwrap_or(Action::Roll),
    }
}

/// The points that a move gains.
fn gain(Move { piece, from, to }: Move) -> i8 {
    let on_goal = |place: Place| i8::from(place.square() == Place::goal(piece.owner()));
    on_goal(to) - on_goal(from)
}

fn hasty(position: &Pente) -> Action {
    preferring(position, |way| gain(way) >= 0)
}

fn greedy(position: &Pente) -> Action {
    preferring(position, |way| {
        let (player, square) = (way.piece.owner(), way.to.square());
        (
            gain(way),
            position.variant().earns_extra_turn(player, square),
        )
    })
}

fn counting(position: &Pente) -> Action {
    preferring(position, |way| {
        let worth = |count: Count| count.weight() * i32::from(count.after(position, way).size());
        (
            position.is_won_by(way),
            Count::under(position.variant()).map(worth).sum::<i32>(),
        )
    })
}
