//! The CSV form of a study's reply.

use std::collections::{HashMap, HashSet};

use super::study_fields::{describe_grade, describe_match, describe_odds, describe_standing};
use crate::{
    base::{
        Fields, LineSink, Odds, Value,
        text::quote::{self, NonAscii},
    },
    study::{
        league::LeagueTable,
        options::CsvFor,
        report::{Figures, StudyReport},
    },
};

/// The columns that every league begins with. One for each opponent follows.
const LEAGUE_COLUMNS: [&str; 5] = ["rank", "bot", "win", "perfect", "reason"];

/// The most characters that Excel takes in a string within a formula.
const LONGEST_STRING: usize = 255;

enum Cell {
    Figure(String),
    /// It may come from a student, and must stay text.
    Text(String),
}

/// The cells of one row, each with its heading.
#[derive(Default)]
struct Cells(Vec<(String, Cell)>);

impl Cells {
    fn of(describe: impl FnOnce(&mut Self)) -> Self {
        let mut cells = Self::default();
        describe(&mut cells);
        cells
    }

    fn add(&mut self, heading: impl Into<String>, figure: impl ToString) {
        self.0
            .push((heading.into(), Cell::Figure(figure.to_string())));
    }

    fn add_text(&mut self, heading: &str, text: &str) {
        self.0.push((heading.into(), Cell::Text(text.into())));
    }

    fn add_hand_in(&mut self, bot: &str, report: &StudyReport) {
        let Some(hand_in) = report.hand_ins.get(bot) else {
            return;
        };
        if report.hand_ins.iter().any(|(bot, it)| it.name != *bot) {
            self.add_text("name", &hand_in.name);
        }
        self.add_text("file", &hand_in.file);
        if let Some(caveat) = &hand_in.caveat {
            self.add_text("note", caveat);
        }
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
            Value::Word(word) => self.add_text(key, &word),
            value => self.add(key, value.to_string().replace(',', " ")),
        }
    }

    fn optional(&mut self, key: &'static str, value: Option<Value>) {
        self.field(key, value.unwrap_or("".into()));
    }
}

impl LineSink for Cells {
    fn kind(&mut self, _: &'static str) {}
}

/// What `--csv` writes.
pub(crate) fn to_csv(report: &StudyReport, reader: CsvFor) -> String {
    csv_rows(report, reader).join("\n") + "\n"
}

/// A file that Excel opens by a double click. Without the byte-order mark, it would not read it as UTF-8.
pub(crate) fn excel_file(report: &StudyReport) -> String {
    format!(
        "\u{feff}{}\r\n",
        csv_rows(report, CsvFor::Excel).join("\r\n")
    )
}

/// The header, and then the rows. A column stands only if some row has it.
pub(super) fn csv_rows(report: &StudyReport, reader: CsvFor) -> Vec<String> {
    let rows = match &report.figures {
        Figures::Match(played) => vec![Cells::of(|row| describe_match(played, row))],
        Figures::Odds(odds) => vec![Cells::of(|row| describe_odds(odds, row))],
        Figures::Grade(graded) => {
            let mut row = Cells::of(|row| describe_grade(graded, row));
            row.add_hand_in(&graded.bot, report);
            vec![row]
        }
        Figures::League(league) => return league_table(league, report, reader),
        Figures::Findings {
            lines, row_kind, ..
        } => {
            let rows = lines.iter().filter(|line| line.kind() == *row_kind);
            rows.map(|line| Cells::of(|row| line.describe(row)))
                .collect()
        }
    };
    table(Vec::new(), rows, reader)
}

fn league_table(league: &LeagueTable, report: &StudyReport, reader: CsvFor) -> Vec<String> {
    let opponents: Vec<&String> = league.standings.iter().map(|it| &it.bot).collect();
    let mut pairings = HashMap::new();
    for pairing in &league.pairings {
        let [one, two] = &pairing.bots;
        if let Some(odds) = pairing.odds {
            pairings.insert((one, two), odds);
            pairings.insert((two, one), odds.reversed());
        }
    }
    let mut rows = Vec::new();
    for standing in &league.standings {
        let mut row = Cells::of(|row| describe_standing(standing, row));
        row.add_hand_in(&standing.bot, report);
        for &opponent in &opponents {
            if let Some(&odds) = pairings.get(&(&standing.bot, opponent)) {
                row.add_odds(opponent, odds);
            }
        }
        rows.push(row);
    }
    for failed in &league.failures {
        let mut row = Cells::default();
        row.add_text("bot", &failed.bot);
        row.add_text("reason", failed.reason.as_str());
        row.add_hand_in(&failed.bot, report);
        row.add_text("cause", failed.error.message());
        rows.push(row);
    }
    let mut header = LEAGUE_COLUMNS.map(String::from).to_vec();
    header.extend(opponents.iter().map(|opponent| format!("vs-{opponent}")));
    table(header, rows, reader)
}

/// Adds the columns that `header` lacks, and writes the rows below it.
fn table(mut header: Vec<String>, rows: Vec<Cells>, reader: CsvFor) -> Vec<String> {
    let mut headings: Vec<&String> = rows
        .iter()
        .flat_map(|cells| &cells.0)
        .map(|(heading, _)| heading)
        .collect();
    // Figures come first, then text, and last what there is one of for each opponent.
    headings.sort_by_key(|heading| {
        let text = ["name", "file", "cause", "note"]
            .iter()
            .position(|it| it == heading);
        (heading.contains("-vs-"), text)
    });
    let mut known: HashSet<String> = header.iter().cloned().collect();
    header.extend(
        headings
            .into_iter()
            .filter(|&heading| known.insert(heading.clone()))
            .cloned(),
    );

    let mut lines = vec![header.join(",")];
    for Cells(cells) in rows {
        let mut cells: HashMap<String, Cell> = cells.into_iter().collect();
        let written = |heading: &String| match cells.remove(heading) {
            None => String::new(),
            Some(Cell::Figure(figure)) => figure,
            Some(Cell::Text(text)) => quoted(as_text(&text, reader)),
        };
        lines.push(header.iter().map(written).collect::<Vec<_>>().join(","));
    }
    lines
}

/// What a spreadsheet shows as `text`, and never runs as a formula.
fn as_text(text: &str, reader: CsvFor) -> String {
    let text = quote::escaped(text, NonAscii::Keep);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else if reader == CsvFor::Excel && may_pass_for_a_value(&text) {
        // Quotes alone do not stop Excel from making 7 of 007. A formula that is only a string does.
        format!("=\"{text}\"")
    } else {
        text
    }
}

/// Whether Excel might read `text` as a number, a date such as `May-2`, or a truth value.
fn may_pass_for_a_value(text: &str) -> bool {
    let is_of_a_value = |it: char| it.is_alphanumeric() || " .-+/:%".contains(it);
    let is_truth_value = ["true", "false"].contains(&&*text.to_lowercase());
    let has_digit = text.contains(char::is_numeric);
    is_truth_value || (has_digit && text.len() <= LONGEST_STRING && text.chars().all(is_of_a_value))
}

/// Some spreadsheets split rows at semicolons too.
fn quoted(text: String) -> String {
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
