//! The win chance over a game, as one line.

use std::cmp::Ordering;

use crate::{
    base::{Ink, Row, Seat},
    protocol::seen_by,
};

const COLUMNS: usize = 68;
/// The top row's level. The bottom one's is 0.
const TOP: usize = 6;
const MIDDLE: usize = TOP / 2;

/// Draws `seat`'s chance. `curve` has player 1's, and is not empty.
pub(crate) fn draw(curve: &[f64], seat: Seat) -> Vec<Row> {
    let actions = curve.len() - 1;
    let level = |column: usize| {
        let action = (column * actions + COLUMNS / 2) / COLUMNS;
        (seen_by(seat, curve[action]) * TOP as f64).round() as usize
    };
    let mut rows = Vec::new();
    for height in (0..=TOP).rev() {
        let mut row = Row::of(label(height));
        for column in 0..COLUMNS {
            row = match stroke(height, level(column), level(column + 1)) {
                Some(stroke) => row.ink(Ink::Player(seat), stroke),
                None if height == MIDDLE => row.plain("·"),
                None => row.plain(" "),
            };
        }
        rows.push(row);
    }
    let end = format!("action {actions}");
    let width = COLUMNS - "start".len();
    rows.push(Row::of(format!("       start{end:>width$}")));
    rows
}

fn label(height: usize) -> String {
    match height {
        0 | MIDDLE | TOP => format!("{:>4}% ┤", 100 * height / TOP),
        _ => "      │".into(),
    }
}

/// What is drawn at `height` in a column where the line goes from one level to another.
fn stroke(height: usize, from: usize, to: usize) -> Option<&'static str> {
    if !(from.min(to)..=from.max(to)).contains(&height) {
        return None;
    }
    Some(match to.cmp(&from) {
        Ordering::Equal => "─",
        Ordering::Greater if height == from => "┘",
        Ordering::Greater if height == to => "┌",
        Ordering::Less if height == from => "┐",
        Ordering::Less if height == to => "└",
        _ => "│",
    })
}
