//! A rule of thumb for Pente Grammai.

use std::cmp::Reverse;

use super::{BotSpec, PlayerGame, bot::Plan};
use crate::game::{Action, Game, Move, Pente, Place};

impl PlayerGame for Pente {
    const OWN_BOTS: &[BotSpec<Self>] = &[BotSpec {
        name: "greedy",
        max_number: None,
        about: "scores if it can, else keeps its score and seeks an extra turn",
        plan: Plan::Rule(greedy),
    }];
}

fn greedy(position: &Pente, _: u16) -> Action {
    let appeal = |step: &Move| {
        let player = step.piece.owner();
        let on_goal = |place: Place| i8::from(place.square() == Place::goal(player));
        let points = on_goal(step.to) - on_goal(step.from);
        let again = position
            .variant()
            .earns_extra_turn(player, step.to.square());
        // The lowest square wins a tie, whichever seat it is seen from.
        (
            points,
            again,
            Reverse(Place::seen_by(player, step.from.square())),
        )
    };
    match position.moves().min_by_key(|step| Reverse(appeal(step))) {
        Some(step) => Action::Move(step.piece),
        None => position.legal().first().copied().unwrap_or(Action::Roll),
    }
}
