//! Grades and leagues, in sentences and tables.

use super::layout::{illustrated, tabulated};
use crate::{
    cli::terminal::screen::{Screen, Shown},
    game::Seat,
    games::{
        info::Scene,
        list::{Position, with_game},
        narrator::Narrator,
    },
    prose::{
        coach::cost,
        review::moment,
        studies::{exact, sentence},
    },
    reply::Line,
    text::phrase::capitalised,
};

/// How many habits are drawn, in a game that has a board.
const DRAWN: usize = 3;

/// How many are listed, in one that has not. The rest are mostly their neighbours.
const LISTED: usize = 5;

/// The grade, its themes, and its dearest habits.
pub(crate) fn grade(lines: &[Line], screen: &mut Screen) -> Shown {
    let (mut themes, mut rows, mut drawings) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines {
        let text = sentence(line).unwrap_or_default();
        match line {
            Line::Grade { .. } => screen.say(&text)?,
            Line::Theme(theme) if theme.loss > 0.0 => {
                themes.push([
                    capitalised(theme.about),
                    exact(theme.loss),
                    format!("{:.2} times", theme.visits),
                ]);
            }
            Line::Habit(habit) if matches!(habit.position, Position::Pig(_)) => rows.push([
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
    let tables = [
        tabulated(["What it loses by", ">Of the games", ">In a game"], &themes),
        tabulated(
            [
                "Its dearest habits",
                "Plays",
                "Best",
                ">Costs",
                ">In 1000 games",
            ],
            &rows,
        ),
    ];
    let mut parts = tables
        .iter()
        .filter(|table| table.len() > 1)
        .chain(drawings.iter().take(DRAWN));
    parts.try_for_each(|rows| screen.gap().and_then(|()| screen.draw(rows)))
}

pub(crate) fn league(lines: &[Line], screen: &mut Screen) -> Shown {
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    let known = |chance: Option<f64>| chance.map_or("-".into(), exact);
    for line in lines {
        match line {
            Line::Standing(standing) => rows.push([
                standing.rank.to_string(),
                standing.bot.clone(),
                known(standing.win),
                known(standing.perfect),
            ]),
            Line::Pairing {
                bots: [one, two],
                win: None,
            } => notes.push(format!(
                "Left out: {one} against {two}, whose games last too long to work out."
            )),
            Line::Text(failure) => notes.push(capitalised(failure)),
            _ => {}
        }
    }
    if !rows.is_empty() {
        screen.draw(&tabulated(
            [">Rank", "Bot", ">Against the rest", ">Against perfect play"],
            &rows,
        ))?;
    }
    notes
        .iter()
        .try_for_each(|note| screen.gap().and_then(|()| screen.say(note)))
}
