//! The geometry of the board: a ring of squares, two of which carry a sacred line.

use crate::game::{Die, Seat};

/// Where a piece can stand: a square of the ring, or a spot on a sacred line.
/// It displays as `4` or `7+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    square: u8,
    spot: u8,
}

impl Place {
    pub(crate) const SQUARES: u8 = 10;
    /// The most pieces that a sacred line holds in any variant, base included.
    pub(crate) const MAX_SPOTS: u8 = 10;

    /// Squares are 0 to 9. Spot 0 is the square itself; only the bases of the
    /// sacred lines, squares 2 and 7, have further spots, 1 to 9.
    pub fn new(square: u8, spot: u8) -> Option<Self> {
        (square < Self::SQUARES && spot < Self::capacity(square, Self::MAX_SPOTS))
            .then_some(Self { square, spot })
    }

    /// For callers that have found the spot within the square's capacity.
    pub(super) const fn at(square: u8, spot: u8) -> Self {
        Self { square, spot }
    }

    /// The square, which for a spot is the base of its line.
    #[inline]
    pub fn square(self) -> u8 {
        self.square
    }

    /// 0 on a square or base, else the distance from the base.
    #[inline]
    pub fn spot(self) -> u8 {
        self.spot
    }

    /// The base of the line on which `seat` scores.
    #[inline]
    pub(crate) const fn goal(seat: Seat) -> u8 {
        match seat {
            Seat::One => 2,
            Seat::Two => 7,
        }
    }

    #[inline]
    pub(crate) const fn is_sacred(square: u8) -> bool {
        square == Self::goal(Seat::One) || square == Self::goal(Seat::Two)
    }

    /// How many pieces fit on `square` when a sacred line has `spots`.
    #[inline]
    pub(crate) const fn capacity(square: u8, spots: u8) -> u8 {
        if Self::is_sacred(square) { spots } else { 1 }
    }

    /// The square that `die` reaches from `square`.
    #[inline]
    pub(crate) const fn ahead(square: u8, die: Die) -> u8 {
        (square + die.pips()) % Self::SQUARES
    }
}
