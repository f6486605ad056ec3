//! The CSV form of a study's reply.

use std::collections::{HashMap, HashSet};

use super::study_fields::{describe_grade, describe_match, describe_odds, describe_standing};
use crate::{
    base::{
        Fields, LineSink, Odds, Value,
        text::quote::{self, NonAscii},
    },
    study::{
        league::{LeagueTable, RankedBy},
        options::CsvFor,
        report::{Figures, StudyReport},
    },
};

/// The columns that every league begins with. One for each opponent follows.
const LEAGUE_COLUMNS: [&str; 5] = ["rank", "bot", "win", "perfect", "reason"];

const TEXT_COLUMNS: [&str; 4] = ["name", "file", "cause", "note"];

/// The most characters that Excel takes in a string within a formula.
const LONGEST_STRING: usize = 255;

/// The cells of one row as they are written, each with its heading.
struct Cells {
    cells: Vec<(String, String)>,
    reader: CsvFor,
}

impl Cells {
    fn new(reader: CsvFor) -> Self {
        let cells = Vec::new();
        Self { cells, reader }
    }

    fn add(&mut self, heading: impl Into<String>, figure: impl ToString) {
        self.cells.push((heading.into(), figure.to_string()));
    }

    /// It may come from a student, and must stay text.
    fn add_text(&mut self, heading: &str, text: &str) {
        self.add(heading, quoted(as_text(text, self.reader)));
    }

    fn add_origin(&mut self, bot: &str, report: &StudyReport) {
        let Some(origin) = report.origins.get(bot) else {
            return;
        };
        if report.origins.iter().any(|(bot, it)| it.name != *bot) {
            self.add_text("name", &origin.name);
        }
        self.add_text("file", &origin.file);
        if let Some(caveat) = &origin.caveat {
            self.add_text("note", caveat);
        }
    }

    fn add_odds(&mut self, opponent: &str, odds: Odds) {
        let mut add =
            |key, chance| self.add(format!("{key}-{opponent}"), Value::Probability(chance));
        add("vs", odds.win);
        if let Some(estimate) = odds.estimate {
            add("margin-vs", estimate.margin());
        }
        if odds.actions.is_none() {
            add("unfinished-vs", odds.unfinished);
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
    let rows = csv_rows(report, CsvFor::Excel).join("\r\n");
    format!("\u{feff}{rows}\r\n")
}

/// The header, and then the rows. A column stands only if some row has it.
pub(super) fn csv_rows(report: &StudyReport, reader: CsvFor) -> Vec<String> {
    let mut row = Cells::new(reader);
    match &report.figures {
        Figures::Match(played) => describe_match(played, &mut row),
        Figures::Odds(odds) => describe_odds(odds, &mut row),
        Figures::Grade(graded) => {
            describe_grade(graded, &mut row);
            row.add_origin(&graded.bot, report);
        }
        Figures::League(league) => return league_table(league, report, reader),
        Figures::Findings {
            lines, row_kind, ..
        } => {
            let mut rows = Vec::new();
            for line in lines.iter().filter(|line| line.kind() == *row_kind) {
                let mut row = Cells::new(reader);
                line.describe(&mut row);
                rows.push(row);
            }
            return table(Vec::new(), rows);
        }
    }
    table(Vec::new(), vec![row])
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
        let mut row = Cells::new(reader);
        describe_standing(standing, &mut row);
        if league.ranked_by != RankedBy::Field {
            row.add("ranked-by", "perfect");
        }
        row.add_origin(&standing.bot, report);
        for &opponent in &opponents {
            if let Some(&odds) = pairings.get(&(&standing.bot, opponent)) {
                row.add_odds(opponent, odds);
            }
        }
        rows.push(row);
    }
    for failed in &league.failures {
        let mut row = Cells::new(reader);
        row.add_text("bot", &failed.bot);
        row.add_text("reason", failed.reason.as_str());
        row.add_origin(&failed.bot, report);
        row.add_text("cause", failed.error.message());
        rows.push(row);
    }
    let mut header = LEAGUE_COLUMNS.map(String::from).to_vec();
    header.extend(opponents.iter().map(|opponent| format!("vs-{opponent}")));
    table(header, rows)
}

/// Adds the columns that `header` lacks, and writes the rows below it.
fn table(mut header: Vec<String>, rows: Vec<Cells>) -> Vec<String> {
    let cells = rows.iter().flat_map(|row| &row.cells);
    let mut headings: Vec<&String> = cells.map(|(heading, _)| heading).collect();
    // Figures come first, then text, and last what there is one of for each opponent.
    headings.sort_by_key(|heading| {
        let text = TEXT_COLUMNS.iter().position(|it| it == heading);
        (heading.contains("-vs-"), text)
    });
    let mut known: HashSet<String> = header.iter().cloned().collect();
    headings.retain(|&heading| known.insert(heading.clone()));
    header.extend(headings.into_iter().cloned());

    let mut lines = vec![header.join(",")];
    for row in rows {
        let mut cells: HashMap<String, String> = row.cells.into_iter().collect();
        let written = |heading| cells.remove(heading).unwrap_or_default();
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
