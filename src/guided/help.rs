//! Help in a guided game.

use crate::{
    prose::{narrator::Narrator, words::Words},
    terminal::screen::{Screen, Shown},
};

pub(super) const INVITATION: &str = "At any question, type help for the rules, or quit to leave.";

const WORDS: &str = "\
At any question in a game you can also type hint, undo, review, board,
save FILE or quit. 'kyboi play --load FILE' goes on with a saved game.";

pub(super) fn show_help<G: Words>(screen: &mut Screen) -> Shown {
    Narrator::default().tell(&crate::engine::help::rules(&G::default()), screen)?;
    screen.say(WORDS)
}
