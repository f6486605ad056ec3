//! The win chance over a game, as a small chart.

use super::coach::seen_by;
use crate::{
    game::Seat,
    wire::{Ink, Row},
};

const COLUMNS: usize = 64;
/// The top row's level. The bottom one's is 0.
const TOP: usize = 8;

/// Draws `seat`'s chance. `curve` has player 1's, and is not empty.
pub(crate) fn draw(curve: &[f64], seat: Seat) -> Vec<Row> {
    let actions = curve.len() - 1;
    let level = |column: usize| {
        let action = (column * actions + (COLUMNS - 1) / 2) / (COLUMNS - 1);
        (seen_by(seat, curve[action]) * TOP as f64).round() as usize
    };
    let row = |height: usize| {
        let label = match height % (TOP / 2) {
            0 => format!("{:>4}% |", 100 * height / TOP),
            _ => "      |".into(),
        };
        let blank = if height == TOP / 2 { "." } else { " " };
        (0..COLUMNS).fold(Row::default().plain(label), |row, column| {
            if level(column) == height {
                row.ink(Ink::Player(seat), "*")
            } else {
                row.plain(blank)
            }
        })
    };
    let axis = format!(
        "       start{:>1$}",
        format!("action {actions}"),
        COLUMNS - 5
    );
    (0..=TOP)
        .rev()
        .map(row)
        .chain([Row::default().plain(axis)])
        .collect()
}
