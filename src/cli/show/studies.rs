//! Grades and leagues, in sentences and tables.

use std::num::NonZero;

use super::layout::{illustrated, tabulated};
use crate::{
    base::{
        Narrator, Scene, Seat,
        text::{capitalised, cost},
    },
    cli::terminal::{Screen, Shown},
    games::with_game,
    protocol::{
        reply::line::Line,
        words::{
            review::moment,
            studies::{called, figure, sentence},
        },
    },
};

/// How many habits are drawn, in a game that has a board.
const DRAWN: usize = 3;

/// How many are listed, in one that has not. The rest are mostly their neighbours.
const LISTED: usize = 5;

/// The grade, its themes, and its dearest habits.
pub(crate) fn grade(lines: &[Line], screen: &mut Screen) -> Shown {
    let mut themes = Vec::new();
    let mut rows = Vec::new();
    let mut drawings = Vec::new();
    for line in lines {
        let text = sentence(line).unwrap_or_default();
        match line {
            Line::Grade { .. } => screen.say(&text)?,
            // Less would show as 0.00%.
            Line::Theme(theme) if theme.loss >= 5e-5 => {
                themes.push([
                    capitalised(theme.about),
                    figure(theme.loss, theme.margin),
                    format!("{:.2} times", theme.visits),
                ]);
            }
            Line::Habit(habit) if !habit.position.info().has_board => rows.push([
                capitalised(&with_game!(habit.position, position => moment(&position, Seat::One))),
                habit.played.to_string(),
                habit.best.to_string(),
                cost(habit.cost),
                format!("{:.1} times", 1000.0 * habit.visits),
            ]),
            Line::Habit(habit) => drawings.push(illustrated(
                &text,
                habit.position.draw(Scene::bare(&Narrator::default())),
            )),
            _ => {}
        }
    }
    rows.truncate(LISTED);
    let habits = "Its dearest habits";
    let often = ">In 1000 games";
    let tables = [
        tabulated(["What it loses by", ">Of the games", ">In a game"], &themes),
        tabulated([habits, "Plays", "Best", ">Costs", often], &rows),
    ];
    let mut parts = tables
        .iter()
        .filter(|table| table.len() > 1)
        .chain(drawings.iter().take(DRAWN));
    parts.try_for_each(|rows| screen.gap().and_then(|()| screen.draw(rows)))?;
    notes(lines, screen)
}

/// The table comes last, as what is said of a class's bots can fill a screen.
pub(crate) fn league(lines: &[Line], screen: &mut Screen) -> Shown {
    let known = |chance: Option<f64>, margin| chance.map_or("-".into(), |it| figure(it, margin));
    let row = |line: &Line| match line {
        Line::Standing(standing) => Some([
            NonZero::new(standing.rank).map_or("-".into(), |rank| rank.to_string()),
            called(standing).into(),
            known(standing.win, standing.margin),
            known(standing.perfect, standing.perfect_margin),
        ]),
        _ => None,
    };
    let rows: Vec<_> = lines.iter().filter_map(row).collect();
    notes(lines, screen)?;
    if !rows.is_empty() {
        screen.gap()?;
        screen.draw(&tabulated(
            [">Rank", "Bot", ">Against the rest", ">Against perfect play"],
            &rows,
        ))?;
    }
    Ok(())
}

/// What is said besides the figures. A line that is set in is from a bot's stderr.
fn notes(lines: &[Line], screen: &mut Screen) -> Shown {
    lines
        .iter()
        .try_for_each(|line| match (line, sentence(line)) {
            (Line::Text(text), _) if text.starts_with(' ') => screen.put(&format!("{text}\n")),
            (Line::Text(text), _) => screen.gap().and_then(|()| screen.say(&capitalised(text))),
            (Line::Pairing { .. }, Some(text)) => screen.gap().and_then(|()| screen.say(&text)),
            _ => Ok(()),
        })
}
