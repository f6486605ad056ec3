//! What the console needs of a game.

use super::narrator::Narrator;
use crate::{
    catalog::list::Listed,
    game::{Impossible, Step},
    syntax::options::{Integer, Opt},
    table::Mistake,
    terminal::screen::{Screen, Shown},
};

/// A number that guided play asks for before each game, unless it was given.
pub(crate) struct Question<G> {
    pub text: &'static str,
    pub option: Opt<Integer<u16>>,
    /// The same position under that number.
    pub apply: fn(&G, u16) -> Result<G, Impossible>,
}

/// A game's own words, for a person.
pub(crate) trait Words: Listed {
    /// The game in a sentence or two.
    const INTRODUCTION: &str;
    const QUESTION: Option<Question<Self>> = None;
    /// Whether a person calls a coin for the first turn, unless that was given.
    const TOSSES: bool = false;
    /// Whether each turn begins with a drawing of the board.
    const HAS_BOARD: bool;

    /// Whether a lone person is "you", and the bot "the computer".
    fn is_personal(&self) -> bool;

    /// What a person needs to know in order to answer. `last` is the step that led here.
    fn situation(&self, last: Option<Step>, narrator: Narrator, screen: &mut Screen) -> Shown;

    /// The question, where there is more to do than roll.
    fn question(&self) -> String;

    /// The middle of a sentence about a mistake that `name` made here.
    fn moment(&self, mistake: &Mistake, name: &str) -> String;
}
