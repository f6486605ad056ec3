//! What the rest of the crate needs of a program that plays.

use crate::base::{Action, Error, watch::Watch};

/// A program in one seat. Clones of its bot share it.
pub(crate) trait OutsidePlayer<G>: Send + Sync {
    /// Its action in a position where it is to move. It follows the game by these calls.
    fn choose(&self, position: &G) -> Result<Action, Error>;

    /// Finds out whether it is steady under `rules`. If so, it is asked no more.
    fn examine(&self, rules: &G, watch: &dyn Watch) -> Result<(), Error>;

    /// Why it is not.
    fn doubt(&self) -> Option<&WhyPlayed>;

    /// A match begins, in which its answers may come to be used again.
    fn remember(&self);

    /// A command begins, with a fresh allowance of time, in a game in which its side has done `past`.
    fn begin(&self, past: &dyn Fn() -> Vec<(G, Action)>);

    fn end_game(&self);

    /// Ends the program, until it is asked again. An answer too many is an error.
    fn dismiss(&self) -> Result<(), Error>;

    /// How it has lapsed in this command, after which it is not asked again.
    fn failure(&self) -> Option<Error>;

    /// Whether it has rolled at the [last question](Game::is_last_question) of a turn.
    fn has_overshot(&self) -> bool;
}

/// Why a program is judged by play.
pub(crate) enum WhyPlayed {
    /// It is told more than the position.
    Live,
    /// It did not get through all the questions.
    Broke(Error),
    /// One process gave two answers to one question.
    Changes,
    /// Only two processes did.
    Differs,
}
