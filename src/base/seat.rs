//! The two sides, and whose turn it is.

use std::{fmt, str::FromStr};

use super::text::{Misspelt, small_number};

/// One of the two sides. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Player 1.
    One,
    /// Player 2.
    Two,
}

impl Seat {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1: this side's place in a pair such as the score.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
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
        match small_number(word)? {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(Misspelt::Range),
        }
    }
}

/// Whose turn it is, or who has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on, and this side acts next.
    Turn(Seat),
    /// The game is over.
    Won(Seat),
}

impl Status {
    /// The side to move, or the winner.
    pub(crate) fn seat(self) -> Seat {
        let (Self::Turn(seat) | Self::Won(seat)) = self;
        seat
    }
}
