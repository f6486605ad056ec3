//! Pente Grammai in words.

use super::{ring, rules::Pente, variant::Extra};
use crate::base::{Event, Move, Narrator, RulesInWords, text::number_in_words};

pub(super) fn rules(position: &Pente) -> RulesInWords {
    let extra = match position.variant().extra() {
        Extra::Both => "Landing on either sacred line earns you another turn.",
        Extra::Goal => "Landing on your own goal line earns you another turn.",
        Extra::None => "Turns always alternate: no move earns another.",
    };
    let sacred_lines = format!(
        "Each half of the middle line is a sacred line, and one side's goal. It holds {} pieces \
        in all, of both sides together. Each moves on from the square at its end.",
        position.variant().spots()
    );
    let rules = [
        "The ten ends of the five lines are the squares. They form a ring, which pieces go round \
        counter-clockwise.",
        "Roll, then move one of your pieces that many squares. Pieces jump others, and go round \
        again if they miss the goal.",
        "A square holds one piece, so you cannot land on one that is taken. Nothing is ever \
        captured.",
        &sacred_lines,
        extra,
        "If you can move you must, even off your goal line. If you cannot, you pass.",
    ];
    RulesInWords {
        aim: "Be the first to bring your five pieces onto your goal line.".into(),
        rules: rules.map(String::from).into(),
        example: "Say pieces 1 to 5 start, and the first roll is a 3: piece 1 jumps A and B, and \
            lands on its goal line."
            .into(),
    }
}

pub(super) fn moment(position: &Pente) -> String {
    position
        .die()
        .map_or(String::new(), |die| format!("with a {die} to play"))
}

/// Why the mover has no move, or none but off the goal.
pub(super) fn remark(position: &Pente) -> Option<String> {
    let die = position.die()?;
    if position.moves().next().is_none() {
        Some(format!("With the {die}, {}.", why_none_moves(position)))
    } else if position.must_leave_goal() {
        Some("It is forced: only a piece on the goal can move.".into())
    } else {
        None
    }
}

fn why_none_moves(position: &Pente) -> &'static str {
    // A line that holds all ten pieces has room for any that comes.
    if position.variant().spots() == ring::MAX_SPOTS {
        "every piece would land on a taken square"
    } else {
        "every piece would land on a taken square or a full line"
    }
}

/// `position` gives only the rules.
pub(super) fn event(position: &Pente, event: Event, narrator: &Narrator) -> Option<String> {
    Some(match event {
        Event::Moved {
            player,
            way,
            is_forced_off,
            ..
        } => {
            let moves = narrator.does(player, "move");
            let why = if is_forced_off {
                " It is forced: only a piece on the goal could move."
            } else {
                ""
            };
            format!("{moves} piece {} {}.{why}", way.piece, course(way))
        }
        Event::ExtraTurn { player } => {
            format!(
                "A sacred line! {} an extra turn.",
                narrator.does(player, "get")
            )
        }
        Event::Passed { player } => {
            let who = narrator.opening(&narrator.name(player));
            format!("{who} must pass, as {}.", why_none_moves(position))
        }
        _ => return None,
    })
}

/// Where a move goes, without the numbers of the squares.
pub(super) fn course(way: Move) -> String {
    let before = ring::short_of_goal(way.from, way.piece.owner());
    let after = ring::short_of_goal(way.to, way.piece.owner());
    let is_sacred = ring::is_sacred(way.to.square());
    match (before, after) {
        (_, 0) => "onto its goal line".into(),
        (0, _) if is_sacred => "off its goal to the other sacred line".into(),
        (0, _) => "off its goal line".into(),
        _ if after > before && is_sacred => "past its goal and onto the other sacred line".into(),
        _ if after > before => "past its goal, to go round again".into(),
        _ if is_sacred => "onto the other sacred line".into(),
        _ => format!(
            "along, to {} short of its goal",
            number_in_words(after.into())
        ),
    }
}
