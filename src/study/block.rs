//! The parts of a sheet or a grade, before they are laid out to any width.

use crate::base::{Row, WIDTH, tabulated, text::wrapped};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Title(String),
    /// Short lines that belong together.
    Facts(Vec<String>),
    Paragraph(String),
    /// A heading that begins with `>` is of a column of figures.
    Table {
        headings: &'static [&'static str],
        rows: Vec<Vec<String>>,
    },
    Picture(Vec<Row>),
    /// What a program has printed.
    Code(Vec<String>),
}

impl Block {
    /// As a terminal or a text file has it.
    pub fn rows(&self) -> Vec<Row> {
        match self {
            Self::Title(text) | Self::Paragraph(text) => {
                wrapped(text, WIDTH).into_iter().map(Row::of).collect()
            }
            Self::Facts(lines) | Self::Code(lines) => lines.iter().map(Row::of).collect(),
            Self::Table { headings, rows } => tabulated(headings, rows),
            Self::Picture(rows) => rows.clone(),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |row: &Row| row.to_string().trim_end().into();
        self.rows().iter().map(line).collect()
    }
}
