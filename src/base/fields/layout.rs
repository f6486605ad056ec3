//! Puts drawings and words side by side.

use unicode_width::UnicodeWidthStr;

use super::drawing::{Row, beside};
use crate::base::text::wrapped;

/// The columns that text and drawings may take.
pub(crate) const WIDTH: usize = 79;

/// A drawing with a paragraph: beside it if there is room, and otherwise above it.
pub(crate) fn illustrated(text: &str, drawing: Vec<Row>) -> Vec<Row> {
    const COLUMN: usize = 43;
    let rows = |width| wrapped(text, width).into_iter().map(Row::of).collect();
    if drawing.iter().all(|row| row.width() < COLUMN) {
        beside(drawing, COLUMN, rows(WIDTH - COLUMN))
    } else {
        [rows(WIDTH), drawing].concat()
    }
}

/// A table. A heading that begins with `>` is of a column of figures, which are set to the right.
pub(crate) fn tabulated(headings: &[&str], rows: &[impl AsRef<[String]>]) -> Vec<Row> {
    let title = |heading: &&str| heading.trim_start_matches('>').to_owned();
    let titles: Vec<String> = headings.iter().map(title).collect();
    let all = || [&*titles].into_iter().chain(rows.iter().map(AsRef::as_ref));
    let width = |column: usize| all().map(|row| row[column].width()).fold(0, usize::max);
    let widths: Vec<usize> = (0..headings.len()).map(width).collect();
    let set = |cells: &[String]| {
        let mut text = String::new();
        for ((cell, width), heading) in cells.iter().zip(&widths).zip(headings) {
            let padding = " ".repeat(width - cell.width());
            text.extend(if heading.starts_with('>') {
                [&padding, cell, "  "]
            } else {
                [cell, &padding, "  "]
            });
        }
        Row::of(text.trim_end())
    };
    all().map(set).collect()
}
