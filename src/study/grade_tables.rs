//! A grade's themes and habits, laid out for a screen or a sheet.

use super::{
    block::Block,
    grade::{Grade, ThemeLoss},
    mistakes::Habit,
    words::{figure, habit_in_words},
};
use crate::{
    base::{
        Narrator, Scene, Seat, illustrated,
        text::{capitalised, cost},
    },
    games::{Position, with_game},
    play::review::moment,
};

/// How many habits are drawn, in a game that has a board.
const DRAWN: usize = 3;

/// How many are listed, in one that has not. The rest are mostly their neighbours.
const LISTED: usize = 5;

/// A smaller loss would show as 0.00%.
const SMALLEST_LOSS: f64 = 5e-5;

/// Each table or drawing.
pub(crate) fn of(grade: &Grade<Position>) -> Vec<Block> {
    let mut parts = Vec::new();
    let themes = grade
        .themes
        .iter()
        .filter(|theme| theme.loss >= SMALLEST_LOSS);
    let themes: Vec<_> = themes.map(theme_row).collect();
    if !themes.is_empty() {
        parts.push(Block::Table {
            headings: &["What it loses by", ">Of the games", ">In a game"],
            rows: themes,
        });
    }
    match grade.habits.first() {
        None => {}
        Some(habit) if habit.position.info().has_board => {
            parts.extend(grade.habits.iter().take(DRAWN).map(drawing));
        }
        Some(_) => {
            parts.push(Block::Table {
                headings: &[
                    "Its costliest habits",
                    "Plays",
                    "Best",
                    ">Costs",
                    ">In 1000 games",
                ],
                rows: grade.habits.iter().take(LISTED).map(habit_row).collect(),
            });
        }
    }
    parts
}

fn theme_row(theme: &ThemeLoss) -> Vec<String> {
    vec![
        capitalised(theme.about),
        figure(theme.loss, theme.margin),
        format!("{:.2} times", theme.visits),
    ]
}

fn habit_row(habit: &Habit<Position>) -> Vec<String> {
    vec![
        capitalised(&with_game!(habit.position, position => moment(&position, Seat::One))),
        habit.played.in_words(),
        habit.best.in_words(),
        cost(habit.cost),
        format!("{:.1} times", 1000.0 * habit.visits),
    ]
}

fn drawing(habit: &Habit<Position>) -> Block {
    Block::Picture(illustrated(
        &habit_in_words(habit),
        habit.position.draw(Scene::bare(&Narrator::default())),
    ))
}
