//! The list of games.

use super::playable::{Entry, Playable};
use crate::{
    error::{Error, Fault},
    game::{Game, Pente, Pig, Status},
    text::{phrase::alternatives, quote, word::is_named},
    wire::Fields,
};

/// A position in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// A position in Pig.
    Pig(Pig),
    /// A position in Pente Grammai.
    Pente(Pente),
}

/// Runs generic code on the game inside a [`Position`].
macro_rules! with_game {
    ($position:expr, $game:pat => $body:expr) => {
        match $position {
            $crate::catalog::list::Position::Pig($game) => $body,
            $crate::catalog::list::Position::Pente($game) => $body,
        }
    };
}

pub(crate) use with_game;

/// Every game. Where a game is needed as a value, its usual start stands for it.
pub(crate) fn games() -> impl Iterator<Item = Position> {
    [Pig::default().position(), Pente::default().position()].into_iter()
}

/// A game of the list.
pub(crate) trait Listed: Playable {
    fn position(self) -> Position;
}

impl Listed for Pig {
    fn position(self) -> Position {
        Position::Pig(self)
    }
}

impl Listed for Pente {
    fn position(self) -> Position {
        Position::Pente(self)
    }
}

impl Position {
    /// Whose turn it is, or who has won.
    pub fn status(&self) -> Status {
        with_game!(self, game => game.status())
    }

    /// Player 1's score, then player 2's.
    pub fn score(&self) -> [u16; 2] {
        with_game!(self, game => game.score())
    }

    /// The usual start of the game that `word` names, in any letter case.
    pub(crate) fn named(word: &str) -> Result<Self, Error> {
        let unknown = || Fault::UnknownGame {
            word: quote::word(word),
            games: alternatives(games().map(|game| game.entry().name)),
        };
        let found = games().find(|game| is_named(word, game.entry().name, game.entry().aliases));
        Ok(found.ok_or_else(unknown)?)
    }

    pub(crate) fn entry(&self) -> &'static Entry {
        with_game!(self, game => game.entry())
    }

    pub(crate) fn rule_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.rule_fields(out));
    }

    #[inline]
    pub(crate) fn position_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.position_fields(out));
    }
}
