//! Grades and leagues, in sentences and tables.

use crate::{
    base::{Row, tabulated, text::capitalised},
    cli::terminal::{Screen, Shown},
    protocol::{
        reply::line::Line,
        words::{
            grade_tables,
            studies::{called, figure, sentence},
        },
    },
    study::league::{Rank, Standing},
};

/// The main cause, the grade, its themes and its costliest habits. `lines` begin with the cause and its sentence.
pub(crate) fn grade(lines: &[Line], screen: &mut Screen) -> Shown {
    let [
        _,
        Line::Text(cause),
        line @ Line::Grade { grade, .. },
        rest @ ..,
    ] = lines
    else {
        return Ok(());
    };
    screen.say(cause)?;
    screen.gap()?;
    screen.say(&sentence(line).unwrap_or_default())?;
    for rows in grade_tables::of(grade) {
        screen.gap()?;
        screen.draw(&rows)?;
    }
    notes(rest, screen)
}

/// The table comes last, as what is said of a class's bots can fill a screen.
pub(crate) fn league(lines: &[Line], screen: &mut Screen) -> Shown {
    notes(lines, screen)?;
    let mut standings = Vec::new();
    for line in lines {
        if let Line::Standing(standing) = line {
            standings.push(&**standing);
        }
    }
    if standings.is_empty() {
        return Ok(());
    }
    screen.gap()?;
    screen.draw(&table(&standings))
}

fn table(standings: &[&Standing]) -> Vec<Row> {
    const HEADINGS: [&str; 4] = [">Rank", "Bot", ">Against the rest", ">Against perfect play"];
    if standings.iter().all(|standing| standing.unfinished == 0.0) {
        let rows: Vec<_> = standings.iter().map(|standing| cells(standing)).collect();
        return tabulated(HEADINGS, &rows);
    }
    let with_unfinished = |standing: &&Standing| {
        let [rank, bot, win, perfect] = cells(standing);
        [rank, bot, win, figure(standing.unfinished, None), perfect]
    };
    let rows: Vec<_> = standings.iter().map(with_unfinished).collect();
    let [rank, bot, win, perfect] = HEADINGS;
    tabulated([rank, bot, win, ">Unfinished", perfect], &rows)
}

fn cells(standing: &Standing) -> [String; 4] {
    let known = |chance: Option<f64>, margin| chance.map_or("-".into(), |it| figure(it, margin));
    let rank = match standing.rank {
        None => "-".into(),
        Some(Rank::At(rank)) => rank.to_string(),
        Some(Rank::Between { best, worst }) => format!("{best} to {worst}"),
    };
    [
        rank,
        called(standing).into(),
        known(standing.win, standing.margin),
        known(standing.perfect, standing.perfect_margin),
    ]
}

/// What is said besides the figures.
fn notes(lines: &[Line], screen: &mut Screen) -> Shown {
    for line in lines {
        let note = match line {
            // A line that is set in is from a bot's stderr.
            Line::Text(text) if text.starts_with(' ') => {
                screen.put(&format!("{text}\n"))?;
                continue;
            }
            Line::Text(text) => capitalised(text),
            // The table has a column for unfinished games, of which a class can have hundreds of pairs.
            Line::Pairing { odds: None, .. } => sentence(line).unwrap_or_default(),
            _ => continue,
        };
        screen.gap()?;
        screen.say(&note)?;
    }
    Ok(())
}
