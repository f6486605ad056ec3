//! The CSV form of a study's reply.
//!
//! A bot's name begins with a letter or digit, and has no comma or quote. So only a file's name and
//! a failure's cause need care, lest they split a row or a spreadsheet take them for a formula.

use std::collections::{HashMap, HashSet};

use super::study_fields::{describe_grade, describe_match, describe_odds, describe_standing};
use crate::{
    base::{
        Fields, LineSink, Odds, Value,
        text::quote::{self, NonAscii},
    },
    study::report::{Figures, LeagueTable, StudyReport},
};

/// The columns that every league begins with. One for each opponent follows.
const LEAGUE_COLUMNS: [&str; 5] = ["rank", "bot", "win", "perfect", "reason"];

/// The cells of one row, each with its heading.
#[derive(Default)]
struct Cells(Vec<(String, String)>);

impl Cells {
    fn of(describe: impl FnOnce(&mut Self)) -> Self {
        let mut cells = Self::default();
        describe(&mut cells);
        cells
    }

    fn add_file(&mut self, bot: &str, report: &StudyReport) {
        if let Some(file) = report.files.get(bot) {
            self.add("file", as_text(file));
        }
    }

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
}

/// A column stands only if some row has it.
pub(crate) fn to_csv(report: &StudyReport) -> String {
    let rows = match &report.figures {
        Figures::Match(played) => vec![Cells::of(|row| describe_match(played, row))],
        Figures::Odds(odds) => vec![Cells::of(|row| describe_odds(odds, row))],
        Figures::Grade(graded) => {
            let mut row = Cells::of(|row| describe_grade(graded, row));
            row.add_file(&graded.bot, report);
            vec![row]
        }
        Figures::League(league) => return league_table(league, report),
        Figures::Findings {
            lines, row_kind, ..
        } => {
            let rows = lines.iter().filter(|line| line.kind() == *row_kind);
            rows.map(|line| Cells::of(|row| line.describe(row)))
                .collect()
        }
    };
    table(Vec::new(), rows)
}

fn league_table(league: &LeagueTable, report: &StudyReport) -> String {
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
        row.add_file(&standing.bot, report);
        for &opponent in &opponents {
            if let Some(&odds) = pairings.get(&(&standing.bot, opponent)) {
                row.add_odds(opponent, odds);
            }
        }
        rows.push(row);
    }
    for failed in &league.failures {
        let mut row = Cells::default();
        row.add("bot", &failed.bot);
        row.add("reason", failed.reason.as_str());
        row.add_file(&failed.bot, report);
        row.add("cause", as_text(failed.error.message()));
        rows.push(row);
    }
    let mut header = LEAGUE_COLUMNS.map(String::from).to_vec();
    header.extend(opponents.iter().map(|opponent| format!("vs-{opponent}")));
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
    let mut known: HashSet<String> = header.iter().cloned().collect();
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
