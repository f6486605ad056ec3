//! What is shown of a game besides its events. The game itself has the words and the drawings.

use crate::{
    base::{Narrator, Presented, Scene},
    cli::{
        show,
        terminal::{Screen, Shown},
    },
    games::{Position, with_game},
    protocol::help,
};

pub(super) const INVITATION: &str = "At any question, type help for the rules, or quit to leave.";

/// The rules of the variant that `position` is in.
pub(super) fn show_help(position: Position, narrator: &Narrator, screen: &mut Screen) -> Shown {
    let rules = with_game!(position, game => help::rules(&game, Some(Scene::bare(narrator))));
    show::help(&rules, screen)?;
    if let Some(legend) = with_game!(position, game => game.legend()) {
        screen.say(legend)?;
    }
    screen.say("In a game, try hint, why, undo, review, board, resign, save FILE or quit.")
}

/// The question, where there is more to do than roll.
pub(super) fn question(position: Position) -> String {
    with_game!(position, game => game.question())
}

/// Shows a person what they need in order to answer.
pub(super) fn situation(position: Position, scene: Scene, screen: &mut Screen) -> Shown {
    let Some(situation) = with_game!(position, game => game.situation(scene)) else {
        return Ok(());
    };
    screen.gap()?;
    screen.draw(&situation.drawing)?;
    screen.gap()?;
    situation.notes.iter().try_for_each(|note| screen.say(note))
}
