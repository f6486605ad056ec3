//! A review: mistakes beside their boards, then the game as a whole.

use super::chart;
use crate::{
    base::{Narrator, Scene, Seat, illustrated},
    cli::terminal::{Screen, Shown, interrupt},
    play::review::{GameReview, ThemedMistake},
};

/// How many mistakes are drawn, unless all are asked for.
const SHOWN: usize = 3;

pub(crate) fn show_mistake(
    number: usize,
    mistake: &ThemedMistake,
    narrator: &Narrator,
    screen: &mut Screen,
) -> Shown {
    let text = narrator.mistake(mistake).unwrap_or_default();
    let board = mistake.position.draw(Scene::bare(narrator));
    screen.gap()?;
    screen.draw(&illustrated(&format!("{number}. {text}"), board))
}

/// People's costliest mistakes, the worst last so that it stays on the screen, or every one in turn. Then the whole.
pub(crate) fn review(
    review: &GameReview,
    wants_all: bool,
    narrator: &Narrator,
    screen: &mut Screen,
) -> Shown {
    let mut mistakes: Vec<_> = review.peoples_mistakes().collect();
    if !wants_all {
        mistakes.sort_by(|a, b| a.mistake.cost.total_cmp(&b.mistake.cost));
        mistakes.drain(..mistakes.len().saturating_sub(SHOWN));
    }
    for (number, mistake) in (1..).zip(mistakes) {
        if interrupt::is_pending() {
            break;
        }
        show_mistake(number, mistake, narrator, screen)?;
    }
    screen.gap()?;
    for summary in &review.summaries {
        screen.say(&narrator.summary(summary, &review.mistakes))?;
    }
    screen.say(&narrator.chance(&review.chance))?;
    let seat = narrator.person().unwrap_or(Seat::One);
    screen.draw(&chart::draw(review.chance.curve(), seat))
}
