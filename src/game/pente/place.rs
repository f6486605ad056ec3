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
    pub const fn square(self) -> u8 {
        self.square
    }

    /// 0 on a square or base, else the distance from the base.
    #[inline]
    pub const fn spot(self) -> u8 {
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

    /// How many squares it is from here to `seat`'s goal.
    pub(crate) const fn short_of_goal(self, seat: Seat) -> u8 {
        Self::wrapped(Self::goal(seat) + Self::SQUARES - self.square)
    }

    #[inline]
    pub(crate) const fn is_sacred(square: u8) -> bool {
        // Without a branch, which a match could not predict.
        (1_u16 << Self::goal(Seat::One) | 1 << Self::goal(Seat::Two)) >> square & 1 == 1
    }

    /// How many pieces fit on `square` when a sacred line has `spots`.
    #[inline]
    pub(crate) const fn capacity(square: u8, spots: u8) -> u8 {
        1 + Self::is_sacred(square) as u8 * (spots - 1)
    }

    /// The square that `die` reaches from `square`.
    #[inline]
    pub(crate) const fn ahead(square: u8, die: Die) -> u8 {
        Self::wrapped(square + die.pips())
    }

    /// The square as `seat` sees it, with the board turned to put its goal where player 1's is.
    #[inline]
    pub(crate) const fn seen_by(seat: Seat, square: u8) -> u8 {
        Self::wrapped(square + Self::SQUARES / 2 * seat.index() as u8)
    }

    /// The square that a count of less than two rounds comes to.
    #[inline]
    const fn wrapped(count: u8) -> u8 {
        count - Self::SQUARES * (count >= Self::SQUARES) as u8
    }
}
