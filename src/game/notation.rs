//! How actions, dice, seats, pieces and places are spelt and read.

use std::{fmt, str::FromStr};

use thiserror::Error;

use super::{Action, Die, Piece, Place, Seat, Step};
use crate::text::number;

/// The first word of each action.
pub(crate) mod verb {
    pub const ROLL: &str = "roll";
    pub const HOLD: &str = "hold";
    pub const MOVE: &str = "move";
    pub const PASS: &str = "pass";
    pub const RESIGN: &str = "resign";
}

/// Why a word does not name a [`Die`], [`Seat`], [`Piece`] or [`Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Misspelt {
    #[error("the word does not have the right form")]
    #[non_exhaustive]
    Form,
    #[error("the word has the right form, but names something that does not exist")]
    #[non_exhaustive]
    Range,
}

impl Action {
    pub(crate) fn verb(self) -> &'static str {
        self.words().0
    }

    /// The command that plays the action, and its argument if it has one.
    pub(crate) fn words(self) -> (&'static str, Option<char>) {
        match self {
            Self::Roll => (verb::ROLL, None),
            Self::Hold => (verb::HOLD, None),
            Self::Move(piece) => (verb::MOVE, Some(piece.name())),
            Self::Pass => (verb::PASS, None),
        }
    }
}

/// As a command: `roll`, `move E`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.words() {
            (verb, None) => f.write_str(verb),
            (verb, Some(argument)) => write!(f, "{verb} {argument}"),
        }
    }
}

/// As a command: `roll 4`, `move E`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(die) => write!(f, "{} {die}", Action::Roll),
            step => step.action().fmt(f),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pips().fmt(f)
    }
}

impl FromStr for Die {
    type Err = Misspelt;

    fn from_str(word: &str) -> Result<Self, Misspelt> {
        Self::new(digits(word)?).ok_or(Misspelt::Range)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Seat {
    type Err = Misspelt;

    fn from_str(word: &str) -> Result<Self, Misspelt> {
        let number = digits(word)?;
        let seat = Self::BOTH.into_iter().find(|seat| seat.number() == number);
        seat.ok_or(Misspelt::Range)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl FromStr for Piece {
    type Err = Misspelt;

    fn from_str(word: &str) -> Result<Self, Misspelt> {
        Self::named(word.parse().or(Err(Misspelt::Form))?).ok_or(Misspelt::Range)
    }
}

impl Place {
    const JOIN: char = '+';

    /// Appends `4` or `7+1`, in a fraction of the time that `write!` takes.
    #[inline(always)]
    pub(crate) fn spell(self, out: &mut String) {
        let digit = |number: u8| char::from(b'0' + number % 16);
        out.push(digit(self.square()));
        if self.spot() > 0 {
            out.push(Self::JOIN);
            out.push(digit(self.spot()));
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut word = String::new();
        self.spell(&mut word);
        f.pad(&word)
    }
}

impl FromStr for Place {
    type Err = Misspelt;

    fn from_str(word: &str) -> Result<Self, Misspelt> {
        let (square, spot) = word.split_once(Self::JOIN).unwrap_or((word, "0"));
        Self::new(digits(square)?, digits(spot)?).ok_or(Misspelt::Range)
    }
}

fn digits(word: &str) -> Result<u8, Misspelt> {
    number(word).ok_or(Misspelt::Form)
}
