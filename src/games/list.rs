//! The list of games.

use super::info::{GameInfo, Scene};
use crate::{
    error::{Error, Fault},
    fields::{Capability, Fields, Row},
    game::{Actions, Game, Move, Pente, Pig, Seat, Status},
    study::StudyGame,
    syntax::Settings,
    text::{alternatives, is_named, quote},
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
            $crate::games::list::Position::Pig($game) => $body,
            $crate::games::list::Position::Pente($game) => $body,
        }
    };
}

pub(crate) use with_game;

/// Every game. Where a game is needed as a value, its usual start stands for it.
pub(crate) fn games() -> impl Iterator<Item = Position> {
    [Pig::default().position(), Pente::default().position()].into_iter()
}

/// A game's part in the protocol. Undo, records, reviews and matches need nothing more.
pub(crate) trait ListedGame: StudyGame + Default {
    const INFO: &GameInfo;

    fn position(self) -> Position;

    fn info(&self) -> &'static GameInfo {
        Self::INFO
    }

    /// The position that the options describe, with `turn` to move.
    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error>;

    /// Writes the values of the entry's rule options.
    fn rule_fields(&self, out: &mut impl Fields);

    /// Writes the values of the entry's position options.
    fn position_fields(&self, out: &mut impl Fields);

    fn draw(&self, scene: Scene) -> Vec<Row>;

    /// Where each legal move would land, in a game that has pieces.
    fn landings(&self) -> Option<Vec<Move>> {
        None
    }

    /// What else a client needs in order to draw the game.
    fn capabilities() -> Vec<Capability> {
        Vec::new()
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

    #[cfg(feature = "cli")]
    pub(crate) fn draw(&self, scene: Scene) -> Vec<Row> {
        with_game!(self, game => game.draw(scene))
    }

    pub(crate) fn legal(&self) -> Actions {
        with_game!(self, game => game.legal())
    }

    /// The usual start of the game that `word` names, in any letter case.
    pub(crate) fn named(word: &str) -> Result<Self, Error> {
        let unknown = || Fault::UnknownGame {
            word: quote::word(word),
            games: alternatives(games().map(|game| game.info().name)),
        };
        let found = games().find(|game| is_named(word, game.info().name, game.info().aliases));
        Ok(found.ok_or_else(unknown)?)
    }

    pub(crate) fn info(&self) -> &'static GameInfo {
        with_game!(self, game => game.info())
    }

    pub(crate) fn rule_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.rule_fields(out));
    }

    #[inline]
    pub(crate) fn position_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.position_fields(out));
    }
}
