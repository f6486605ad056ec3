//! A review: mistakes beside their boards, then the game as a whole.

use super::chart;
use crate::{
    base::{Narrator, Scene, Seat, illustrated},
    cli::terminal::{Screen, Shown, interrupt},
    games::Position,
    protocol::reply::line::Line,
};

/// How many mistakes are drawn, unless all are asked for.
const SHOWN: usize = 3;

/// A person's mistake, with its words.
pub(crate) struct Mistake<'a> {
    cost: f64,
    pub position: Position,
    text: &'a str,
}

/// The mistakes of people in a reply to `review`.
pub(crate) fn mistakes(lines: &[Line]) -> Vec<Mistake<'_>> {
    let mistakes = lines.array_windows().filter_map(|pair| match pair {
        [
            Line::Mistake {
                mistake,
                position,
                by: None,
                ..
            },
            Line::Text(text),
        ] => Some(Mistake {
            cost: mistake.cost,
            position: *position,
            text,
        }),
        _ => None,
    });
    mistakes.collect()
}

pub(crate) fn show_mistake(
    number: usize,
    mistake: &Mistake,
    narrator: &Narrator,
    screen: &mut Screen,
) -> Shown {
    screen.gap()?;
    let board = mistake.position.draw(Scene::bare(narrator));
    screen.draw(&illustrated(&format!("{number}. {}", mistake.text), board))
}

/// The costliest mistakes, the worst last so that it stays on the screen, or after `review all` every one in turn. Then the whole.
pub(super) fn review(lines: &[Line], narrator: &Narrator, screen: &mut Screen) -> Shown {
    let mut mistakes = mistakes(lines);
    let wants_all = lines.iter().any(|line| matches!(line, Line::Point { .. }));
    if !wants_all {
        mistakes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        mistakes.drain(..mistakes.len().saturating_sub(SHOWN));
    }
    for (number, mistake) in (1..).zip(&mistakes) {
        if interrupt::is_pending() {
            break;
        }
        show_mistake(number, mistake, narrator, screen)?;
    }
    screen.gap()?;
    for pair in lines.array_windows() {
        if let [Line::Summary(_) | Line::Chance(_), Line::Text(text)] = pair {
            screen.say(text)?;
        }
        if let [Line::Chance(chance), _] = pair {
            let seat = narrator.person().unwrap_or(Seat::One);
            screen.draw(&chart::draw(chance.curve(), seat))?;
        }
    }
    Ok(())
}
