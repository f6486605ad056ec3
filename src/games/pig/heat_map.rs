//! A Pig bot's policy as a heat map.

use super::thresholds::Threshold;
use crate::base::{Ink, Row, beside};

const ROWS: usize = 20;
const COLUMNS: usize = 50;

/// The lowest turn total of each band, and its character. They darken as the bot gets bolder.
const BANDS: [(u16, char); 8] = [
    (2, '.'),
    (10, ':'),
    (15, '-'),
    (20, '='),
    (23, '+'),
    (27, 'o'),
    (35, 'x'),
    (50, '%'),
];
const NEVER: char = '#';

/// There is a threshold for each pair of scores.
pub(super) fn draw(thresholds: &[Threshold]) -> Vec<Row> {
    let target = thresholds.len().isqrt();
    let cell = |row: Row, mine: usize, theirs: usize| match thresholds[mine * target + theirs].hold
    {
        Some(hold) => swatch(row, BANDS[1..].partition_point(|&(least, _)| least <= hold)),
        None => swatch(row, BANDS.len()),
    };
    let height = ROWS.min(target);
    let map = (0..height).rev().map(|row| {
        let mine = row * target / height;
        (0..COLUMNS).fold(Row::of(format!("{mine:>4} |")), |row, column| {
            cell(row, mine, column * target / COLUMNS)
        })
    });
    let marks = (0..COLUMNS)
        .step_by(10)
        .map(|column| format!("{:<10}", column * target / COLUMNS));
    let axis = Row::default()
        .at(6)
        .plain(marks.collect::<String>() + "the other's score");

    let key = |band: usize| {
        let text = match (BANDS.get(band), BANDS.get(band + 1)) {
            (Some((least, _)), Some((next, _))) => format!("{least} to {}", next - 1),
            (Some((least, _)), None) => format!("{least} or more"),
            (None, _) => "it never holds".into(),
        };
        swatch(swatch(Row::default(), band), band).plain(format!(" {text}"))
    };
    let legend = (0..=BANDS.len()).rev().map(key).collect();
    let title = Row::of("Its score").at(59).plain("It holds at");
    [vec![title], beside(map.collect(), 59, legend), vec![axis]].concat()
}

fn swatch(row: Row, band: usize) -> Row {
    let shade = BANDS.get(band).map_or(NEVER, |&(_, shade)| shade);
    row.ink(Ink::Heat(band as u8), shade)
}
