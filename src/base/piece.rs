//! Pieces, places and moves, as the protocol spells them. A game says which places its board has.

use std::{fmt, str::FromStr};

use super::{
    seat::Seat,
    text::{Misspelt, small_number},
};

/// One of the ten pieces: `1` to `5` are player 1's, `A` to `E` player 2's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(u8);

const NAMES: &[u8; Piece::COUNT] = b"12345ABCDE";

impl Piece {
    pub(crate) const PER_SIDE: usize = 5;
    pub(crate) const COUNT: usize = 2 * Self::PER_SIDE;

    /// Every piece, `1` to `5` and then `A` to `E`.
    pub const ALL: [Self; 10] = {
        let mut all = [Self(0); Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The piece with this name, in either letter case.
    pub fn named(name: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|piece| piece.name().eq_ignore_ascii_case(&name))
    }

    /// One side's pieces, in order.
    pub fn of(seat: Seat) -> &'static [Self] {
        &Self::ALL[seat.index() * Self::PER_SIDE..][..Self::PER_SIDE]
    }

    /// `'1'` to `'5'` or `'A'` to `'E'`.
    pub fn name(self) -> char {
        char::from(NAMES[self.index()])
    }

    /// The side that moves it.
    pub fn owner(self) -> Seat {
        if self.index() < Self::PER_SIDE {
            Seat::One
        } else {
            Seat::Two
        }
    }

    /// Its place in [`Piece::ALL`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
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
        let name = word.parse().or(Err(Misspelt::Form))?;
        Self::named(name).ok_or(Misspelt::Range)
    }
}

/// Where a piece can stand: a square, or a spot on a line that begins at one.
/// It displays as `4` or `7+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    square: u8,
    spot: u8,
}

impl Place {
    /// Squares and spots are 0 to 9. Spot 0 is the square itself.
    pub fn new(square: u8, spot: u8) -> Option<Self> {
        (square < 10 && spot < 10).then_some(Self { square, spot })
    }

    /// For callers that know both numbers to be in range.
    pub(crate) const fn at(square: u8, spot: u8) -> Self {
        Self { square, spot }
    }

    /// The square, which for a spot is the base of its line.
    pub const fn square(self) -> u8 {
        self.square
    }

    /// 0 on a square or base, else the distance from the base.
    pub const fn spot(self) -> u8 {
        self.spot
    }

    /// Appends `4` or `7+1`.
    #[inline(always)]
    pub(crate) fn spell(self, out: &mut String) {
        out.push(char::from(b'0' + self.square));
        if self.spot > 0 {
            out.push('+');
            out.push(char::from(b'0' + self.spot));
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
        let (square, spot) = word.split_once('+').unwrap_or((word, "0"));
        Self::new(small_number(square)?, small_number(spot)?).ok_or(Misspelt::Range)
    }
}

/// A piece's way from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The piece.
    pub piece: Piece,
    /// Where it starts.
    pub from: Place,
    /// Where it lands.
    pub to: Place,
}
