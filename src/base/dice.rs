//! Dice, and the ways in which they can fall.

use std::{fmt, str::FromStr};

use super::text::{Misspelt, small_number};

/// A face of the six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die(u8);

impl Die {
    /// The faces 1 to 6, in order.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips, if there is one.
    pub const fn new(pips: u8) -> Option<Self> {
        match pips {
            1..=6 => Some(Self(pips)),
            _ => None,
        }
    }

    /// 1 to 6.
    pub const fn pips(self) -> u8 {
        self.0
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
        Self::new(small_number(word)?).ok_or(Misspelt::Range)
    }
}

/// What one roll shows. It displays as it is typed: `4`, or `3 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Throw {
    /// The face of one die.
    One(Die),
    /// The faces of two dice.
    Two(Die, Die),
}

impl Throw {
    /// Its faces, in order.
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Die> {
        let (first, second) = match self {
            Self::One(die) => (die, None),
            Self::Two(first, second) => (first, Some(second)),
        };
        [first].into_iter().chain(second)
    }

    /// `a 4`, `a 3 and a 5`.
    pub(crate) fn in_words(self) -> String {
        let faces: Vec<String> = self.faces().map(|die| format!("a {die}")).collect();
        faces.join(" and ")
    }
}

impl From<Die> for Throw {
    fn from(die: Die) -> Self {
        Self::One(die)
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(die) => write!(f, "{die}"),
            Self::Two(first, second) => write!(f, "{first} {second}"),
        }
    }
}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dice {
    /// One die.
    One,
    /// Two dice, which are thrown together.
    Two,
}

/// In words: `one die`, `two dice`.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "one die",
            Self::Two => "two dice",
        })
    }
}

/// A throw, with the number of equally likely ways in which it can come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weighted {
    /// The faces, lowest first.
    pub throw: Throw,
    /// Out of [`Dice::ways`].
    pub ways: u8,
}

const THROWS_OF_ONE: [Weighted; 6] = {
    let mut throws = [Weighted {
        throw: Throw::One(Die(1)),
        ways: 1,
    }; 6];
    let mut face = 0;
    while face < 6 {
        throws[face].throw = Throw::One(Die::ALL[face]);
        face += 1;
    }
    throws
};

const THROWS_OF_TWO: [Weighted; 21] = {
    let mut throws = [THROWS_OF_ONE[0]; 21];
    let mut count = 0;
    let mut low = 1;
    while low <= 6 {
        let mut high = low;
        while high <= 6 {
            throws[count] = Weighted {
                throw: Throw::Two(Die(low), Die(high)),
                ways: if low == high { 1 } else { 2 },
            };
            count += 1;
            high += 1;
        }
        low += 1;
    }
    throws
};

impl Dice {
    /// Every throw, whatever the order of its faces.
    pub fn throws(self) -> &'static [Weighted] {
        match self {
            Self::One => &THROWS_OF_ONE,
            Self::Two => &THROWS_OF_TWO,
        }
    }

    /// In how many equally likely ways they can fall.
    pub fn ways(self) -> u8 {
        match self {
            Self::One => 6,
            Self::Two => 36,
        }
    }

    /// One of those ways, by its number from 0.
    pub(crate) fn way(self, number: usize) -> Throw {
        match self {
            Self::One => Throw::One(Die(number as u8 + 1)),
            Self::Two => Throw::Two(Die::ALL[number / 6], Die::ALL[number % 6]),
        }
    }
}

/// Where the faces come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceMode {
    /// From the seed.
    Auto,
    /// From whoever calls the referee, for play with real dice.
    Manual,
}
