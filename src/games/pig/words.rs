//! Pig in words.

use super::{
    rules::{Finish, Pig},
    throws::Effect,
    ways::Ways,
};
use crate::base::{
    Dice, Event, Game, Narrator, RulesInWords,
    text::{counted, rolls_in},
};

pub(super) fn introduction(position: &Pig) -> String {
    let mut sentences = vec![
        "Pig: roll as often as you dare, then hold to bank the points.".into(),
        format!(
            "{} ends your turn, and loses what you have not banked.",
            a_bust(position)
        ),
    ];
    sentences.extend(special_throws(position));
    sentences.join(" ")
}

pub(super) fn rules(position: &Pig) -> RulesInWords {
    let dice = position.dice();
    let bust = position.bust();
    let can_wipe = position.throws().can_wipe();
    let adds = match dice {
        Dice::One => format!("Any face but a {bust} adds to your turn total."),
        Dice::Two => format!("If neither die shows a {bust}, their sum adds to your turn total."),
    };
    let safe = if can_wipe { "" } else { " Your score is safe." };
    let finish = match position.finish() {
        Finish::Reach => "You win the moment your score and turn total together reach the target.",
        Finish::Hold => "You win by holding when that brings your score to the target or more.",
    };
    let target = counted(position.target().into(), "point");
    let mut rules = vec![
        format!("A turn begins with a roll. {adds}"),
        "Then you choose: roll again, or hold. Holding banks the turn total, which adds it to \
        your score, and ends your turn."
            .into(),
        format!(
            "{} ends your turn, and the turn total is lost.{safe}",
            a_bust(position)
        ),
    ];
    rules.extend(special_throws(position));
    rules.push(finish.into());
    RulesInWords {
        aim: format!("Two players race to {target} with {dice}."),
        rules,
        example: example(position),
    }
}

/// The throws that lose the turn total and no more, at the start of a sentence.
fn a_bust(position: &Pig) -> String {
    let bust = position.bust();
    match (position.dice(), position.rules().scoring().two_bust_faces) {
        (Dice::One, _) => format!("A {bust}"),
        (Dice::Two, Effect::Bust) => format!("A {bust} on either die"),
        (Dice::Two, _) => format!("A single {bust}"),
    }
}

/// A sentence for each kind of double that has a rule of its own.
fn special_throws(position: &Pig) -> Vec<String> {
    let scoring = position.rules().scoring();
    let bust = position.bust();
    let two_bust_faces = match scoring.two_bust_faces {
        Effect::Bust => None,
        Effect::Wipe => Some(format!(
            "Two {bust}s are worse: they also wipe out your whole score."
        )),
        Effect::Add(points) => Some(format!("Two {bust}s are lucky: they add {points}.")),
    };
    let doubles = match scoring.double_times {
        1 => None,
        2 => Some("Any other double adds twice its sum.".into()),
        times => Some(format!("Any other double adds {times} times its sum.")),
    };
    two_bust_faces.into_iter().chain(doubles).collect()
}

fn example(position: &Pig) -> String {
    let bust = position.bust().pips();
    let [first, second] = if bust == 4 || bust == 6 {
        [3, 5]
    } else {
        [4, 6]
    };
    let total = first + second;
    let throws = match position.dice() {
        Dice::One => format!("a {first}, then a {second}"),
        Dice::Two => format!("a {first} and a {second}"),
    };
    let ways = Ways::of(position.throws());
    format!(
        "Say you roll {throws}: your turn total is {total}. Hold, and you have {total} points. \
        Roll on, and you may add to them, but {} would lose all {total}.",
        rolls_in(ways.losing, position.dice().ways())
    )
}

pub(super) fn moment(position: &Pig) -> String {
    format!("with {} at stake", position.total())
}

pub(super) fn remark(position: &Pig) -> Option<String> {
    position
        .has_enough()
        .then(|| "Holding wins the game.".into())
}

pub(super) fn question(position: &Pig) -> String {
    if position.has_enough() {
        "holding wins the game. Roll again or hold (r/h)? ".into()
    } else {
        "roll again or hold (r/h)? ".into()
    }
}

pub(super) fn event(event: Event, narrator: &Narrator) -> Option<String> {
    let in_words = |points: u16| counted(points.into(), "point");
    Some(match event {
        Event::Rolled {
            player,
            throw,
            total: Some(total @ 1..),
        } => {
            format!(
                "{}, for a turn total of {total}.",
                narrator.rolls(player, throw)
            )
        }
        Event::Busted { lost: 0, .. } => "That ends the turn.".into(),
        Event::Busted { lost, .. } => format!("That ends the turn, and costs {}.", in_words(lost)),
        Event::Wiped { player, lost, .. } => {
            let whose = narrator.whose(player);
            format!(
                "Wiped out! {} whole score goes from {lost} back to 0.",
                narrator.opening(&whose)
            )
        }
        Event::Held {
            player,
            points,
            score,
        } => {
            let holds = narrator.does(player, "hold");
            format!(
                "{holds}, banking {}: {}.",
                in_words(points),
                narrator.scores(score)
            )
        }
        _ => return None,
    })
}

pub(super) fn rolls_past_the_last_question(position: &Pig, who: &str) -> String {
    let total = position.last_total();
    format!(
        "{who} can still roll at a turn total of {total}, the highest that it is asked about. It then rolls until it busts."
    )
}
