//! Rows of an ASCII drawing. They say what each part is, so that a terminal can colour it.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::base::seat::Seat;

/// What a part of a drawing shows. The characters alone always say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Player(Seat),
    /// The piece that moved last.
    Moved(Seat),
    /// Where a piece would land.
    Landing(Seat),
    Sacred,
    /// A band of a heat map, from 0 for the coldest.
    Heat(u8),
}

/// One row of a drawing. It displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    parts: Vec<(Ink, String)>,
}

impl Row {
    pub(crate) fn of(text: impl Into<String>) -> Self {
        Self::default().plain(text)
    }

    pub(crate) fn ink(mut self, ink: Ink, text: impl Into<String>) -> Self {
        self.parts.push((ink, text.into()));
        self
    }

    pub(crate) fn plain(self, text: impl Into<String>) -> Self {
        self.ink(Ink::Plain, text)
    }

    /// Pads the row with spaces up to `column`.
    pub(crate) fn at(self, column: usize) -> Self {
        let padding = column.saturating_sub(self.width());
        self.plain(" ".repeat(padding))
    }

    /// The columns that it takes on a terminal.
    pub(crate) fn width(&self) -> usize {
        self.parts.iter().map(|(_, text)| text.width()).sum()
    }

    /// This row, and then another.
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = (Ink, &str)> {
        self.parts.iter().map(|(ink, text)| (*ink, text.as_str()))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().try_for_each(|(_, text)| f.write_str(text))
    }
}

/// `left`, with `right` beside it from `column` on.
pub(crate) fn beside(left: Vec<Row>, column: usize, right: Vec<Row>) -> Vec<Row> {
    let mut left = left.into_iter();
    let mut right = right.into_iter();
    let row = || match (left.next(), right.next()) {
        (left, Some(right)) if right.width() > 0 => {
            Some(left.unwrap_or_default().at(column).and(right))
        }
        (left, right) => left.or(right),
    };
    std::iter::from_fn(row).collect()
}
