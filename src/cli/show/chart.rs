//! The win chance over a game, as one line.

use crate::{
    base::{Ink, Row, Seat},
    protocol::words::review::seen_by,
};

const COLUMNS: usize = 68;
/// The top row's level. The bottom one's is 0.
const TOP: usize = 6;

/// Draws `seat`'s chance. `curve` has player 1's, and is not empty.
pub(crate) fn draw(curve: &[f64], seat: Seat) -> Vec<Row> {
    let actions = curve.len() - 1;
    let level = |column: usize| {
        let action = (column * actions + COLUMNS / 2) / COLUMNS;
        (seen_by(seat, curve[action]) * TOP as f64).round() as usize
    };
    let row = |height: usize| {
        let label = match height % (TOP / 2) {
            0 => format!("{:>4}% ┤", 100 * height / TOP),
            _ => "      │".into(),
        };
        (0..COLUMNS).fold(Row::of(label), |row, column| {
            let from = level(column);
            let to = level(column + 1);
            let stroke = match (height == from, height == to, from < to) {
                (true, true, _) => "─",
                (true, false, true) => "┘",
                (true, false, false) => "┐",
                (false, true, true) => "┌",
                (false, true, false) => "└",
                _ if (from.min(to)..from.max(to)).contains(&height) => "│",
                _ => return row.plain(if height == TOP / 2 { "·" } else { " " }),
            };
            row.ink(Ink::Player(seat), stroke)
        })
    };
    let end = format!("action {actions}");
    let axis = Row::of(format!("       start{end:>0$}", COLUMNS - 5));
    (0..=TOP).rev().map(row).chain([axis]).collect()
}
