//! The CSV form of a study's reply.
//!
//! A bot's name begins with a letter or digit, and has no comma or quote. So only
//! a file's name needs care, lest it split a row or a spreadsheet take it for a formula.

use std::{collections::HashMap, fmt::Display};

use super::line::Line;
use crate::{
    base::{
        Fields, LineSink, PlainLine, Value,
        text::quote::{self, NonAscii},
    },
    games::games,
};

/// The cells of one row, each with its heading.
#[derive(Default)]
struct Cells(Vec<(String, String)>);

impl Fields for Cells {
    fn field(&mut self, key: &'static str, value: Value) {
        let mut add = |side: &dyn Display, cell: &dyn Display| {
            let cell = cell.to_string().replace(',', " ");
            self.0.push((format!("{key}{side}"), cell));
        };
        match value {
            Value::Pair(pair) => (1..).zip(pair).for_each(|(side, it)| add(&side, &it)),
            value => add(&"", &value),
        }
    }

    fn optional(&mut self, key: &'static str, value: Option<Value>) {
        self.field(key, value.unwrap_or("".into()));
    }
}

impl LineSink for Cells {
    fn kind(&mut self, _: &'static str) {}

    fn text(&mut self, _: &str) {}
}

/// `file_of` gives the file that a bot is named after. A column stands only if some row has it.
pub(crate) fn to_csv(lines: &[Line], file_of: impl Fn(&str) -> Option<String>) -> String {
    let mut opponents = Vec::new();
    let mut chances = HashMap::new();
    for line in lines {
        match line {
            Line::Standing(standing) => opponents.push(&standing.bot),
            Line::Pairing {
                bots: [one, two],
                odds: Some(odds),
            } => {
                let margin = odds.estimate.map(|estimate| estimate.margin());
                chances.insert((one, two), [Some(odds.win), margin]);
                chances.insert((two, one), [Some(1.0 - odds.win), margin]);
            }
            _ => {}
        }
    }
    let row = |line: &Line| {
        let mut cells = Cells::default();
        line.describe(&mut cells);
        let bot = match line {
            Line::Standing(standing) => &standing.bot,
            Line::Grade { bot, .. } | Line::Failed { bot, .. } => bot,
            Line::Odds(_) | Line::Result { .. } => return Some(cells.0),
            Line::Finding(finding) if is_row(finding) => return Some(cells.0),
            _ => return None,
        };
        let Cells(mut cells) = cells;
        cells.extend(file_of(bot).map(|file| ("file".into(), as_text(&file))));
        for &other in &opponents {
            let figures = chances.get(&(bot, other)).into_iter().flatten();
            for (key, figure) in ["vs", "margin-vs"].into_iter().zip(figures) {
                let cell = figure.map(|figure| Value::Probability(figure).to_string());
                cells.extend(cell.map(|cell| (format!("{key}-{other}"), cell)));
            }
        }
        Some(cells)
    };
    let rows: Vec<_> = lines.iter().filter_map(row).collect();
    let mut header: Vec<String> = Vec::new();
    if let [Line::Standing(_) | Line::Failed { .. } | Line::Text(_), ..] = lines {
        header.extend(["rank", "bot", "win", "perfect", "reason"].map(String::from));
        header.extend(opponents.iter().map(|other| format!("vs-{other}")));
    }
    let mut keys: Vec<&String> = rows.iter().flatten().map(|(key, _)| key).collect();
    keys.sort_by_key(|key| (key.starts_with("margin-vs-"), *key == "file"));
    for key in keys {
        if !header.contains(key) {
            header.push(key.clone());
        }
    }
    let mut text = header.join(",") + "\n";
    for cells in rows.into_iter().map(HashMap::<_, _>::from_iter) {
        let cell = |heading: &String| cells.get(heading).map_or("", |cell| cell);
        text.extend([&header.iter().map(cell).collect::<Vec<_>>().join(","), "\n"]);
    }
    text
}

/// A cell that is text to a spreadsheet, also where that splits rows at semicolons.
fn as_text(text: &str) -> String {
    let mut text = quote::escaped(text, NonAscii::Keep);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

fn is_row(finding: &PlainLine) -> bool {
    let mut studies = games().flat_map(|game| game.info().own_studies);
    studies.any(|study| study.rows == finding.kind())
}
