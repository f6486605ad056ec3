//! Studies, in sentences and tables.

use crate::{
    base::{
        Row, tabulated,
        text::{
            capitalised,
            quote::{self, NonAscii},
        },
    },
    cli::terminal::{Screen, Shown},
    protocol::reply::csv::to_csv,
    study::{
        grade_tables,
        league::{LeagueTable, Rank, RankedBy, Standing},
        report::{Figures, GradedBot, Sheets, StudyReport, Subject},
        words::{self, figure},
    },
};

pub(super) fn study(report: &StudyReport, screen: &mut Screen) -> Shown {
    match &report.figures {
        Figures::Match(played) => with_notes(&words::match_in_words(played), report, screen),
        Figures::Odds(odds) => with_notes(&words::odds_in_words(odds), report, screen),
        Figures::Grade(graded) => {
            grade(graded, screen)?;
            besides_figures(report, screen)
        }
        Figures::League(league) => {
            mishaps(league, screen)?;
            besides_figures(report, screen)?;
            // The table comes late, as what is said of a class's bots can fill a screen.
            if !league.standings.is_empty() {
                screen.gap()?;
                screen.draw(&table(&league.standings))?;
            }
            if let RankedBy::PerfectPlay { steady, entries } = league.ranked_by {
                paragraph(&words::ranking_in_words(steady, entries), screen)?;
            }
            let mut on_the_table = report
                .notes
                .iter()
                .filter(|it| it.subject == Subject::Study);
            on_the_table.try_for_each(|note| paragraph(&note.text, screen))
        }
        Figures::Findings { picture, .. } => screen.draw(picture),
    }
}

fn with_notes(sentence: &str, report: &StudyReport, screen: &mut Screen) -> Shown {
    screen.say(sentence)?;
    report
        .notes
        .iter()
        .try_for_each(|note| screen.say(&note.text))
}

/// The main cause, the grade, its themes and its costliest habits.
fn grade(graded: &GradedBot, screen: &mut Screen) -> Shown {
    screen.say(&graded.grade.cause.sentence())?;
    paragraph(
        &words::against_perfect_play(graded.called(), &graded.grade),
        screen,
    )?;
    for block in grade_tables::of(&graded.grade) {
        screen.gap()?;
        screen.draw(&block.rows())?;
    }
    Ok(())
}

/// The pairs that were left out, and the bots that failed.
fn mishaps(league: &LeagueTable, screen: &mut Screen) -> Shown {
    // The table has a column for unfinished games, of which a class can have hundreds of pairs.
    let left_out = league.pairings.iter().filter(|it| it.odds.is_none());
    for text in left_out.filter_map(words::pairing_in_words) {
        paragraph(&text, screen)?;
    }
    for failed in &league.failures {
        paragraph(&capitalised(failed.error.message()), screen)?;
        for line in failed.error.last_words() {
            screen.put(&format!("{line}\n"))?;
        }
    }
    Ok(())
}

fn besides_figures(report: &StudyReport, screen: &mut Screen) -> Shown {
    for note in report
        .notes
        .iter()
        .filter(|it| it.subject != Subject::Study)
    {
        paragraph(&capitalised(&note.text), screen)?;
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
        Sheets::Written(notes) => notes.iter().try_for_each(|note| paragraph(note, screen)),
        Sheets::Missing(error) => paragraph(&words::sheets_missing(error), screen),
    }
}

fn paragraph(text: &str, screen: &mut Screen) -> Shown {
    screen.gap()?;
    screen.say(text)
}

fn table(standings: &[Standing]) -> Vec<Row> {
    const HEADINGS: [&str; 4] = [">Rank", "Bot", ">Against the rest", ">Against perfect play"];
    if standings.iter().all(|standing| standing.unfinished == 0.0) {
        let rows: Vec<_> = standings.iter().map(cells).collect();
        return tabulated(&HEADINGS, &rows);
    }
    let with_unfinished = |standing: &Standing| {
        let [rank, bot, win, perfect] = cells(standing);
        [rank, bot, win, figure(standing.unfinished, None), perfect]
    };
    let rows: Vec<_> = standings.iter().map(with_unfinished).collect();
    let [rank, bot, win, perfect] = HEADINGS;
    tabulated(&[rank, bot, win, ">Unfinished", perfect], &rows)
}

fn cells(standing: &Standing) -> [String; 4] {
    let known = |chance: Option<f64>, margin| chance.map_or("-".into(), |it| figure(it, margin));
    let rank = match standing.rank {
        None => "-".into(),
        Some(Rank::At(rank)) => rank.to_string(),
        Some(Rank::Likely { rank, best, worst }) => format!("{rank} ({best} to {worst})"),
        Some(Rank::Between { best, worst }) => format!("({})", words::places(best, worst)),
        Some(Rank::TooSlow) => "too slow".into(),
        Some(Rank::Yardstick) => "yardstick".into(),
    };
    [
        rank,
        quote::escaped(standing.called(), NonAscii::Keep),
        known(standing.win, standing.margin),
        known(standing.perfect, standing.perfect_margin),
    ]
}
