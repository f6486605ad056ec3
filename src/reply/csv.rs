//! The CSV form of a study's reply.
//!
//! A cell is numbers, or a name of ASCII letters, digits, `_` and `-` that begins with
//! a letter. So none needs quotes, and a spreadsheet takes none for a formula.

use std::collections::HashMap;

use super::line::Line;
use crate::{
    fields::{Fields, LineKind, LineSink, Value},
    study::Standing,
};

/// The cells of one row, each with its heading.
#[derive(Default)]
struct Cells(Vec<(String, String)>);

impl Fields for Cells {
    fn field(&mut self, key: &'static str, value: Value) {
        match value {
            Value::Pair(pair) => self.0.extend(
                (1..)
                    .zip(pair)
                    .map(|(side, number)| (format!("{key}{side}"), number.to_string())),
            ),
            value => self
                .0
                .push((key.into(), value.to_string().replace(',', " "))),
        }
    }

    fn optional(&mut self, key: &'static str, value: Option<Value>) {
        self.field(key, value.unwrap_or("".into()));
    }
}

impl LineSink for Cells {
    fn kind(&mut self, _: LineKind) {}

    fn text(&mut self, _: &str) {}
}

pub(crate) fn to_csv(lines: &[Line]) -> String {
    let (mut opponents, mut chances) = (Vec::new(), HashMap::new());
    for line in lines {
        match line {
            Line::Standing(standing) => opponents.push(&standing.bot),
            Line::Pairing {
                bots: [one, two],
                win: Some(win),
            } => chances.extend([((one, two), *win), ((two, one), 1.0 - win)]),
            _ => {}
        }
    }
    let row = |line: &Line| {
        let mut cells = Cells::default();
        line.describe(&mut cells);
        match line {
            Line::Standing(standing) => {
                cells.optional("reason", None);
                for &other in &opponents {
                    let chance = chances
                        .get(&(&standing.bot, other))
                        .map(|&win| Value::Probability(win).to_string());
                    cells
                        .0
                        .push((format!("vs-{other}"), chance.unwrap_or_default()));
                }
            }
            Line::Odds(_)
            | Line::Result { .. }
            | Line::Grade { .. }
            | Line::Policy(_)
            | Line::Failed { .. } => {}
            _ => return None,
        }
        Some(cells.0)
    };
    // If every bot has failed, the columns are still those of a league.
    let nobody = Line::Standing(Box::new(Standing {
        rank: 0,
        bot: String::new(),
        win: None,
        perfect: None,
    }));
    let model = lines
        .first()
        .filter(|line| !matches!(line, Line::Failed { .. }))
        .unwrap_or(&nobody);
    let header: Vec<String> = row(model)
        .into_iter()
        .flatten()
        .map(|(key, _)| key)
        .collect();
    let mut text = header.join(",") + "\n";
    for cells in lines.iter().filter_map(row) {
        let cell = |heading: &String| {
            cells
                .iter()
                .find(|(key, _)| key == heading)
                .map_or("", |(_, cell)| cell)
        };
        text.extend([&header.iter().map(cell).collect::<Vec<_>>().join(","), "\n"]);
    }
    text
}
