//! The studies that have tables.

use crate::{
    base::{
        Row, tabulated,
        text::{
            capitalised,
            quote::{self, NonAscii},
        },
    },
    cli::terminal::{Screen, Shown},
    protocol::csv::to_csv,
    study::{
        grade_tables,
        league::{LeagueTable, Rank, RankedBy, Standing},
        report::{GradedBot, Sheets, StudyReport, Subject},
        words::{self, figure},
    },
};

pub(super) fn league(league: &LeagueTable, report: &StudyReport, screen: &mut Screen) -> Shown {
    mishaps(league, screen)?;
    besides_figures(report, screen)?;
    // The table comes late, as what is said of a class's bots can fill a screen.
    if !league.standings.is_empty() {
        screen.gap()?;
        screen.draw(&table(&league.standings))?;
    }
    if let RankedBy::PerfectPlay { steady, entries } = league.ranked_by {
        screen.paragraph(&words::ranking_in_words(steady, entries))?;
    }
    let notes = report.notes.iter();
    let mut on_the_table = notes.filter(|it| it.subject == Subject::Study);
    on_the_table.try_for_each(|note| screen.paragraph(&note.text))
}

/// The main cause, the grade, its themes and its costliest habits.
pub(super) fn grade(graded: &GradedBot, report: &StudyReport, screen: &mut Screen) -> Shown {
    screen.say(&graded.grade.cause.sentence())?;
    screen.paragraph(&words::against_perfect_play(graded.called(), &graded.grade))?;
    for block in grade_tables::of(&graded.grade) {
        screen.gap()?;
        screen.draw(&block.rows())?;
    }
    besides_figures(report, screen)
}

/// The pairs that were left out, and the bots that failed.
fn mishaps(league: &LeagueTable, screen: &mut Screen) -> Shown {
    // The table has a column for unfinished games, of which a class can have hundreds of pairs.
    let left_out = league.pairings.iter().filter(|it| it.odds.is_none());
    for text in left_out.filter_map(words::pairing_in_words) {
        screen.paragraph(&text)?;
    }
    for failed in &league.failures {
        screen.paragraph(&capitalised(failed.error.message()))?;
        for line in failed.error.last_words() {
            screen.put(&format!("{line}\n"))?;
        }
    }
    Ok(())
}

fn besides_figures(report: &StudyReport, screen: &mut Screen) -> Shown {
    let notes = report.notes.iter();
    for note in notes.filter(|it| it.subject != Subject::Study) {
        screen.paragraph(&capitalised(&note.text))?;
    }
    if let Some(reader) = report.csv {
        screen.gap()?;
        screen.put(&to_csv(report, reader))?;
    }
    match &report.sheets {
        Sheets::Enclosed(sheets) => sheets.iter().try_for_each(|sheet| {
            screen.gap()?;
            screen.put(&sheet.text())
        }),
        Sheets::Written(notes) => notes.iter().try_for_each(|note| screen.paragraph(note)),
        Sheets::Missing(error) => screen.paragraph(&words::sheets_missing(error)),
    }
}

fn table(standings: &[Standing]) -> Vec<Row> {
    let mut headings = vec![">Rank", "Bot", ">Against the rest"];
    let has_unfinished = standings.iter().any(|it| it.unfinished != 0.0);
    headings.extend(has_unfinished.then_some(">Unfinished"));
    headings.push(">Against perfect play");
    let rows = standings.iter().map(|it| cells(it, has_unfinished));
    tabulated(&headings, &Vec::from_iter(rows))
}

fn cells(standing: &Standing, with_unfinished: bool) -> Vec<String> {
    let known = |chance: Option<f64>, margin| chance.map_or("-".into(), |it| figure(it, margin));
    let rank = match standing.rank {
        None => "-".into(),
        Some(Rank::At(rank)) => rank.to_string(),
        Some(Rank::Likely { rank, best, worst }) => format!("{rank} ({best} to {worst})"),
        Some(Rank::Between { best, worst }) => format!("({})", words::places(best, worst)),
        Some(Rank::TooSlow) => "too slow".into(),
        Some(Rank::Yardstick) => "yardstick".into(),
    };
    let bot = quote::escaped(standing.called(), NonAscii::Keep);
    let mut cells = vec![rank, bot, known(standing.win, standing.margin)];
    cells.extend(with_unfinished.then(|| figure(standing.unfinished, None)));
    cells.push(known(standing.perfect, standing.perfect_margin));
    cells
}
