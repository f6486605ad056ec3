//! What the referee refuses.

use thiserror::Error;

use crate::base::{dice::Throw, illegal::IllegalAction};

/// Why the referee left the game as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error(transparent)]
    IllegalAction(#[from] IllegalAction),

    #[error("a roll is due, and manual dice need its face")]
    #[non_exhaustive]
    DieRequired,

    #[error("the seed does not give {} here", .throw.in_words())]
    #[non_exhaustive]
    WrongDie { throw: Throw },

    #[error("there is no earlier position at which a person was to act")]
    #[non_exhaustive]
    NothingToUndo,

    #[error("a game is limited to {limit} actions, and this one would have more")]
    #[non_exhaustive]
    TooLong { limit: usize },

    #[error("the game cannot end: from {} to {}, neither bot ever holds for a win", .score[0], .score[1])]
    #[non_exhaustive]
    Stalled { score: [u16; 2] },

    #[error("a bot could not choose")]
    #[non_exhaustive]
    NoAnswer,
}
