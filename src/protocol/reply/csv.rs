//! The CSV form of a study's reply.
//!
//! A bot's name begins with a letter or digit, and has no comma or quote. So only a file's name and
//! a failure's cause need care, lest they split a row or a spreadsheet take them for a formula.

use std::collections::HashMap;

use super::line::Line;
use crate::{
    base::{
        Fields, LineSink, Odds, PlainLine, Value,
        text::quote::{self, NonAscii},
    },
    games::games,
};

/// The columns that every league begins with. One for each opponent follows.
const LEAGUE_COLUMNS: [&str; 5] = ["rank", "bot", "win", "perfect", "reason"];

/// The cells of one row, each with its heading.
#[derive(Default)]
struct Cells(Vec<(String, String)>);

impl Cells {
    fn add(&mut self, heading: impl Into<String>, cell: impl ToString) {
        self.0.push((heading.into(), cell.to_string()));
    }

    fn add_odds(&mut self, opponent: &str, odds: Odds) {
        self.add(format!("vs-{opponent}"), Value::Probability(odds.win));
        if let Some(estimate) = odds.estimate {
            self.add(
                format!("margin-vs-{opponent}"),
                Value::Probability(estimate.margin()),
            );
        }
        if odds.actions.is_none() {
            self.add(
                format!("unfinished-vs-{opponent}"),
                Value::Probability(odds.unfinished),
            );
        }
    }
}

impl Fields for Cells {
    fn field(&mut self, key: &'static str, value: Value) {
        match value {
            Value::Pair([one, two]) => {
                self.add(format!("{key}1"), one);
                self.add(format!("{key}2"), two);
            }
            value => self.add(key, value.to_string().replace(',', " ")),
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
    let mut pairings = HashMap::new();
    for line in lines {
        match line {
            Line::Standing(standing) => opponents.push(&standing.bot),
            Line::Pairing {
                bots: [one, two],
                odds: Some(odds),
            } => {
                pairings.insert((one, two), **odds);
                pairings.insert((two, one), odds.reversed());
            }
            _ => {}
        }
    }
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| is_row(line)) {
        let mut cells = Cells::default();
        line.describe(&mut cells);
        if let Some(bot) = bot_of(line) {
            if let Some(file) = file_of(bot) {
                cells.add("file", as_text(&file));
            }
            for &opponent in &opponents {
                if let Some(&odds) = pairings.get(&(bot, opponent)) {
                    cells.add_odds(opponent, odds);
                }
            }
        }
        if let Line::Failed { cause, .. } = line {
            cells.add("cause", as_text(cause));
        }
        rows.push(cells);
    }

    let mut header = Vec::new();
    if let [Line::Standing(_) | Line::Failed { .. } | Line::Text(_), ..] = lines {
        header.extend(LEAGUE_COLUMNS.map(String::from));
        header.extend(opponents.iter().map(|opponent| format!("vs-{opponent}")));
    }
    table(header, rows)
}

/// Adds the columns that `header` lacks, and writes the rows below it.
fn table(mut header: Vec<String>, rows: Vec<Cells>) -> String {
    let mut headings: Vec<&String> = rows
        .iter()
        .flat_map(|cells| &cells.0)
        .map(|(heading, _)| heading)
        .collect();
    // Figures come first, then text, and last what there is one of for each opponent.
    headings.sort_by_key(|heading| {
        (
            heading.contains("-vs-"),
            *heading == "cause",
            *heading == "file",
        )
    });
    let mut known: std::collections::HashSet<String> = header.iter().cloned().collect();
    header.extend(
        headings
            .into_iter()
            .filter(|&heading| known.insert(heading.clone()))
            .cloned(),
    );

    let mut text = header.join(",") + "\n";
    for Cells(cells) in rows {
        let cells: HashMap<String, String> = cells.into_iter().collect();
        let row: Vec<&str> = header
            .iter()
            .map(|heading| cells.get(heading).map_or("", |cell| cell))
            .collect();
        text.extend([&row.join(","), "\n"]);
    }
    text
}

fn is_row(line: &Line) -> bool {
    match line {
        Line::Odds(_) | Line::Result { .. } => true,
        Line::Finding(finding) => is_row_of_its_study(finding),
        _ => bot_of(line).is_some(),
    }
}

/// The bot whose row `line` is.
fn bot_of(line: &Line) -> Option<&String> {
    match line {
        Line::Standing(standing) => Some(&standing.bot),
        Line::Grade { bot, .. } | Line::Failed { bot, .. } => Some(bot),
        _ => None,
    }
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

fn is_row_of_its_study(finding: &PlainLine) -> bool {
    let mut studies = games().flat_map(|game| game.info().own_studies);
    studies.any(|study| study.rows == finding.kind())
}
