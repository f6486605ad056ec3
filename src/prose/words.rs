//! What the console needs of a game.

use crate::{
    cli::terminal::screen::{Screen, Shown},
    game::Impossible,
    games::{info::Scene, list::ListedGame},
    syntax::options::{Integer, Opt},
};

/// A number that guided play asks for before each game, unless it was given.
pub(crate) struct Question<G> {
    pub text: &'static str,
    pub option: Opt<Integer<u16>>,
    /// The same position under that number.
    pub apply: fn(&G, u16) -> Result<G, Impossible>,
}

/// A game's own words, for a person.
pub(crate) trait ProseGame: ListedGame {
    /// The game in a few words, for the menu.
    const TEASER: &str;
    /// The game in a sentence or two.
    const INTRODUCTION: &str;
    /// The computer's levels, weakest first: a plain word, and the bot. The second is the usual one.
    const LEVELS: &[(&str, &str)];
    const QUESTION: Option<Question<Self>> = None;
    /// Whether a person calls a coin for the first turn, unless that was given.
    const TOSSES: bool = false;
    /// Whether the board is drawn at each turn, the computer's too.
    const HAS_BOARD: bool;

    /// What the marks on the board mean.
    const LEGEND: Option<&str> = None;

    /// Shows a person what they need in order to answer.
    fn situation(&self, scene: Scene<Self>, screen: &mut Screen) -> Shown;

    /// The question, where there is more to do than roll.
    fn question(&self) -> String;

    /// What a choice here depended on besides the scores: `with 12 at stake`.
    fn moment(&self) -> String;
}
