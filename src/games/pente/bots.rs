//! Rules of thumb for Pente Grammai.

use std::cmp::Reverse;

use super::{counts::Count, ring, rules::Pente};
use crate::base::{Action, Game, Move, RuleBot};

pub(super) const BOTS: &[RuleBot<Pente>] = &[
    RuleBot {
        name: "hasty",
        max_number: None,
        about: "takes the first move that does not leave the goal",
        counts_rolls: false,
        choose: |position, _| hasty(position),
    },
    RuleBot {
        name: "greedy",
        max_number: None,
        about: "aims to reach the goal, then to stay on it, then for an extra turn",
        counts_rolls: false,
        choose: |position, _| greedy(position),
    },
    RuleBot {
        name: "counting",
        max_number: None,
        about: "weighs the goal, extra turns and what each next roll would do",
        counts_rolls: false,
        choose: |position, _| counting(position),
    },
];

/// The most appealing move. The lowest square wins a tie, whichever seat it is seen from.
fn preferring<T: Ord>(position: &Pente, appeal: impl Fn(Move) -> T) -> Action {
    let square = |way: Move| ring::seen_by(way.piece.owner(), way.from.square());
    match position
        .moves()
        .min_by_key(|&way| (Reverse(appeal(way)), square(way)))
    {
        Some(way) => Action::Move(way.piece),
        None => position.legal().first().copied().unwrap_or(Action::Roll),
    }
}

/// The points that a move gains.
fn gain(way: Move) -> i8 {
    i8::from(ring::reaches_goal(way)) - i8::from(ring::leaves_goal(way))
}

fn hasty(position: &Pente) -> Action {
    preferring(position, |way| gain(way) >= 0)
}

fn greedy(position: &Pente) -> Action {
    preferring(position, |way| {
        let player = way.piece.owner();
        let square = way.to.square();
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
