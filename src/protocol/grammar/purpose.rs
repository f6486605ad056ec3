//! The commands that take a game and its options.

use crate::{
    base::CommandOptions,
    games::Position,
    play::setup::{NEW, PUZZLE},
    study::options::StudyKind,
};

/// What a game and its options are named for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    New,
    Puzzle,
    Study(StudyKind),
}

impl Purpose {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::New, Self::Puzzle]
            .into_iter()
            .chain(StudyKind::ALL.iter().copied().map(Self::Study))
    }

    pub const fn verb(self) -> &'static str {
        match self {
            Self::New => NEW,
            Self::Puzzle => PUZZLE,
            Self::Study(kind) => kind.as_str(),
        }
    }

    /// The options that it takes for `game`. `None` if the command is not for that game.
    pub fn options(self, game: Position) -> Option<CommandOptions> {
        match self {
            Self::New => Some(game.info().options_of_new()),
            Self::Puzzle => Some(game.info().options_of_puzzle()),
            Self::Study(kind) => kind.options(game),
        }
    }
}
