//! Puts drawings and words side by side.

use unicode_width::UnicodeWidthStr;

use crate::{cli::terminal::WIDTH, fields::Row, text::wrapped};

/// `left`, with `right` beside it from `column` on.
pub(crate) fn beside(left: Vec<Row>, column: usize, right: Vec<Row>) -> Vec<Row> {
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let row = || match (left.next(), right.next()) {
        (left, Some(right)) if right.width() > 0 => {
            Some(left.unwrap_or_default().at(column).and(right))
        }
        (left, right) => left.or(right),
    };
    std::iter::from_fn(row).collect()
}

/// A drawing with a paragraph: beside it if there is room, and otherwise above it.
pub(crate) fn illustrated(text: &str, drawing: Vec<Row>) -> Vec<Row> {
    const COLUMN: usize = 43;
    let rows = |width| wrapped(text, width).into_iter().map(Row::of).collect();
    match drawing.iter().all(|row| row.width() < COLUMN) {
        true => beside(drawing, COLUMN, rows(WIDTH - COLUMN)),
        false => [rows(WIDTH), drawing].concat(),
    }
}

/// A table. A heading that begins with `>` is of a column of figures, which are set to the right.
pub(crate) fn tabulated<const N: usize>(headings: [&str; N], rows: &[[String; N]]) -> Vec<Row> {
    let titles = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let all = || [&titles].into_iter().chain(rows);
    let widths: [usize; N] =
        std::array::from_fn(|column| all().map(|row| row[column].width()).fold(0, usize::max));
    let set = |cells: &[String; N]| {
        let mut text = String::new();
        for ((cell, width), heading) in cells.iter().zip(widths).zip(headings) {
            let padding = " ".repeat(width - cell.width());
            text.extend(match heading.starts_with('>') {
                true => [&padding, cell, "  "],
                false => [cell, &padding, "  "],
            });
        }
        Row::of(text.trim_end())
    };
    all().map(set).collect()
}
