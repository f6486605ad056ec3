//! What a terminal shows and asks in Pente Grammai.

use super::{
    draw::draw,
    rules::Pente,
    words::{course, remark},
};
use crate::base::{Game, Move, Scene, Situation, Status, text::alternatives};

pub(super) const INTRODUCTION: &str =
    "Pente Grammai: bring your five pieces round the board and onto your goal line.";

pub(super) const LEGEND: &str =
    "On the board, * marks the last move, and {A} is where piece A could land.";

pub(super) fn question(position: &Pente) -> String {
    let pieces = alternatives(position.moves().map(|way| way.piece));
    match position.moves().count() {
        0 => "no piece can move. Press Enter or p to pass: ".into(),
        1 => format!("which piece do you move ({pieces} is forced)? "),
        _ => format!("which piece do you move ({pieces})? "),
    }
}

/// The board and each legal move, once the die has been rolled.
pub(super) fn situation(position: &Pente, scene: Scene) -> Option<Situation> {
    let die = position.die()?;
    let mut notes = Vec::new();
    if let Some(Move { piece, .. }) = position.moves().next() {
        notes.push(format!(
            "With the {die} ({{{piece}}} marks where piece {piece} would land):"
        ));
    }
    notes.extend(position.moves().map(|way| option(position, way)));
    notes.extend(remark(position));
    Some(Situation {
        drawing: draw(position, scene),
        notes,
    })
}

/// One legal move, with what the rules say would come of it.
fn option(position: &Pente, way: Move) -> String {
    let outcome = match position.after_move(way).status() {
        Status::Won(_) => ", wins",
        Status::Turn(next) if next == way.piece.owner() => ", earns a turn",
        Status::Turn(_) => "",
    };
    format!("  {}: {}{outcome}", way.piece, course(way))
}
