//! Help in a guided game.

use crate::{
    cli::terminal::screen::{Screen, Shown},
    games::narrator::Narrator,
    prose::words::ProseGame,
};

pub(super) const INVITATION: &str = "At any question, type help for the rules, or quit to leave.";

const WORDS: &str =
    "In a game you can also type hint, undo, review, board, moves, resign, save FILE or quit.";

/// The rules of the variant that `position` is in.
pub(super) fn show_help<G: ProseGame>(
    position: &G,
    narrator: &Narrator,
    screen: &mut Screen,
) -> Shown {
    narrator.tell(
        &crate::engine::help::rules(position, narrator, false),
        screen,
    )?;
    G::LEGEND
        .into_iter()
        .chain([WORDS])
        .try_for_each(|text| screen.say(text))
}
