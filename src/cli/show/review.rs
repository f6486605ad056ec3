//! A review: mistakes beside their boards, then the game as a whole.

use super::{chart, layout::illustrated};
use crate::{
    base::{Narrator, Scene, Seat},
    cli::terminal::{Audience, Screen, Shown, interrupt},
    games::Position,
    protocol::reply::line::Line,
};

/// How many mistakes are drawn, unless all are asked for.
const SHOWN: usize = 3;

/// The mistakes of people in a reply to `review`, each with its cost, its position and its words.
pub(crate) fn mistakes(lines: &[Line]) -> Vec<(f64, Position, &str)> {
    let mistakes = lines.array_windows().filter_map(|pair| match pair {
        [
            Line::Mistake {
                mistake,
                position,
                by: None,
                ..
            },
            Line::Text(text),
        ] => Some((mistake.cost, *position, &**text)),
        _ => None,
    });
    mistakes.collect()
}

pub(crate) fn mistake(
    number: usize,
    position: Position,
    text: &str,
    narrator: &Narrator,
    screen: &mut Screen,
) -> Shown {
    screen.gap()?;
    let board = position.draw(Scene::bare(narrator));
    screen.draw(&illustrated(&format!("{number}. {text}"), board))
}

/// The dearest mistakes, the worst last so that it stays on the screen, or after `review all` every one in turn. Then the whole.
pub(super) fn review(lines: &[Line], narrator: &Narrator, screen: &mut Screen) -> Shown {
    let mut mistakes = mistakes(lines);
    if !lines.iter().any(|line| matches!(line, Line::Point { .. })) {
        mistakes.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
        mistakes.drain(..mistakes.len().saturating_sub(SHOWN));
    }
    let wanted = mistakes
        .into_iter()
        .take_while(|_| !interrupt::is_pending());
    for (number, (_, position, text)) in (1..).zip(wanted) {
        mistake(number, position, text, narrator, screen)?;
    }
    screen.gap()?;
    for pair in lines.array_windows() {
        if let [Line::Summary(_) | Line::Chance(_), Line::Text(text)] = pair {
            screen.say(text)?;
        }
        if let ([Line::Chance(chance), _], Audience::Terminal) = (pair, screen.audience) {
            let seat = narrator.person().unwrap_or(Seat::One);
            screen.draw(&chart::draw(chance.curve(), seat))?;
        }
    }
    Ok(())
}
