//! The one list of games. All else that is particular to a game is in its folder.

mod examinable;
pub mod own_studies;
pub mod pente;
pub mod pig;
mod recent;

pub(crate) use examinable::Examinable;
use own_studies::OwnStudies;
use pente::Pente;
use pig::Pig;

use crate::base::{
    Actions, Cause, Declared, Dice, Error, FieldList, Fields, Game, GameInfo, Presented, Row,
    Scene, Seat, Settings, Status, Value,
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
            $crate::games::Position::Pig($game) => $body,
            $crate::games::Position::Pente($game) => $body,
        }
    };
}

pub(crate) use with_game;

/// Every game. Where a game is needed as a value, its usual start stands for it.
pub(crate) fn games() -> impl Iterator<Item = Position> {
    [Pig::default().into(), Pente::default().into()].into_iter()
}

impl From<Pig> for Position {
    fn from(position: Pig) -> Self {
        Self::Pig(position)
    }
}

impl From<Pente> for Position {
    fn from(position: Pente) -> Self {
        Self::Pente(position)
    }
}

/// Short for a game that is in the list. No game implements it by hand.
pub(crate) trait Listed: Examinable + OwnStudies + Into<Position> {
    fn position(self) -> Position {
        self.into()
    }
}

impl<G: Examinable + OwnStudies + Into<Position>> Listed for G {}

/// The names of the games, for a message: `pig or pente`.
pub(crate) fn game_names() -> String {
    alternatives(games().map(|game| game.info().name))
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
        let unknown = || Cause::UnknownGame {
            word: quote::word(word),
            games: game_names(),
        };
        let found = games().find(|game| is_named(word, game.info().name, game.info().aliases));
        Ok(found.ok_or_else(unknown)?)
    }

    pub(crate) fn info(&self) -> &'static GameInfo {
        with_game!(self, game => game.info())
    }

    /// The position in the same game that `settings` describe, with `turn` to move.
    pub(crate) fn set_up(&self, settings: &Settings, turn: Seat) -> Result<Self, Error> {
        fn like<G: Listed>(_: &G, settings: &Settings, turn: Seat) -> Result<Position, Error> {
            G::set_up(settings, turn).map(G::position)
        }
        with_game!(self, game => like(game, settings, turn))
    }

    pub(crate) fn legal(&self) -> Actions {
        with_game!(self, game => game.legal())
    }

    pub(crate) fn dice(&self) -> Dice {
        with_game!(self, game => game.dice())
    }

    pub(crate) fn draw(&self, scene: Scene) -> Vec<Row> {
        with_game!(self, game => game.draw(scene))
    }

    pub(crate) fn rule_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.rule_fields(out));
    }

    /// Those of `options` whose value here is not their default, each with that value.
    pub(crate) fn unusual(
        &self,
        options: &[&'static dyn Declared],
    ) -> Vec<(&'static dyn Declared, Value)> {
        let mut fields = FieldList::default();
        self.rule_fields(&mut fields);
        self.position_fields(&mut fields);
        let mut unusual = Vec::new();
        for &option in options {
            if let Some((_, value)) = fields.0.iter().find(|(key, _)| *key == option.name())
                && option.describe().default.as_ref() != Some(value)
            {
                unusual.push((option, value.clone()));
            }
        }
        unusual
    }

    /// The rules that are not the usual ones, as a form would show them: `Target: 50, Finish: By holding`.
    pub(crate) fn variant_in_words(&self) -> Option<String> {
        let mut parts = Vec::new();
        for (option, value) in self.unusual(self.info().rule_options) {
            parts.extend(option.form().map(|form| form.summary(&value.to_string())));
        }
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    pub(crate) fn position_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.position_fields(out));
    }
}
