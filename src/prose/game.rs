//! What sentences need of a game.

use crate::{
    game::Action,
    games::{ListedGame, Narrator},
    reply::Line,
};

/// A game's own words.
pub(crate) trait ProseGame: ListedGame {
    /// The game in a few words.
    const TEASER: &str;

    fn teaser(&self) -> String {
        format!("{}: {}", Self::INFO.title, Self::TEASER)
    }

    /// The rules of this variant for a newcomer, a paragraph to a line. They need no drawing.
    fn rules(&self) -> String;

    /// What a choice here depends on besides the scores: `with 12 at stake`.
    fn moment(&self) -> String;

    fn fact_lines(facts: &Self::Facts) -> Vec<Line>;

    /// Why the first action is better than the second, as far as the `facts` show it.
    fn explanation(&self, actions: [Action; 2], facts: &Self::Facts, narrator: &Narrator)
    -> String;
}
