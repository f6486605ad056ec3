//! Draws Pig as a race.

use unicode_width::UnicodeWidthStr;

use super::rules::Pig;
use crate::base::{
    Dice, Die, Game, Ink, MAX_NAME, Row, Scene, Seat, Situation, Status, beside, text::fitted,
};

/// The columns that a name and a full bar share.
const LANE: usize = 44;

/// The same beside two dice, which leave less of a line's 80 columns.
const NARROW_LANE: usize = 36;

pub(super) fn draw(position: &Pig, scene: Scene) -> Vec<Row> {
    let narrator = scene.narrator;
    let captioned = scene.captioned;
    let names = Seat::BOTH.map(|seat| fitted(&narrator.opening(&narrator.name(seat)), MAX_NAME));
    let indent = names[0].width().max(names[1].width());
    let track = match position.dice() {
        Dice::One => LANE - indent,
        Dice::Two => NARROW_LANE - indent,
    };
    let target = position.target();
    let cells = |points: u16| (usize::from(points.min(target)) * track).div_ceil(target.into());
    let lane = |seat: Seat| {
        let score = position.score()[seat.index()];
        let moving = position.status() == Status::Turn(seat);
        let total = if moving { position.total() } else { 0 };
        let banked = cells(score);
        let reached = cells(score + total);
        let bar = "#".repeat(banked) + &"+".repeat(reached - banked);
        let points = match total {
            0 => score.to_string(),
            _ => format!("{score} + {total}"),
        };
        let standing = match position.status() {
            Status::Turn(_) if captioned && moving => "  < to play",
            Status::Won(winner) if captioned && winner == seat => "  < winner",
            _ => "",
        };
        Row::default()
            .ink(Ink::Player(seat), &names[seat.index()])
            .at(indent)
            .plain("  [")
            .ink(Ink::Player(seat), bar)
            .plain(".".repeat(track - reached))
            .plain(format!("]  {points}{standing}"))
    };
    let title = format!("Race to {target}   (# banked, + turn total)");
    vec![Row::of(title), lane(Seat::One), lane(Seat::Two)]
}

/// The race and the turn total, with the roll that led to them.
pub(super) fn situation(position: &Pig, scene: Scene) -> Situation {
    let mut drawing = draw(position, scene);
    drawing.push(Row::of(format!("Turn total: {}", position.total())));
    if let Some(throw) = scene.last_throw.filter(|_| position.total() > 0) {
        for die in throw.faces().rev() {
            drawing = beside(face(die), 12, drawing);
        }
    }
    Situation {
        drawing,
        notes: Vec::new(),
    }
}

/// The die as it lies on the table.
fn face(die: Die) -> Vec<Row> {
    let pips = die.pips();
    let row = |shown: [bool; 3]| {
        let [left, middle, right] = shown.map(|shown| if shown { "o" } else { " " });
        format!("| {left} {middle} {right} |")
    };
    let rows = [
        "+-------+".into(),
        row([pips > 1, false, pips > 3]),
        row([pips == 6, pips % 2 == 1, pips == 6]),
        row([pips > 3, false, pips > 1]),
        "+-------+".into(),
    ];
    rows.map(Row::of).into()
}
