//! The geometry of the board: a ring of squares, two of which carry a sacred line.

use crate::base::{Die, Move, Place, Seat};

pub(super) const SQUARES: u8 = 10;

/// The most pieces that a sacred line holds in any variant, base included.
pub(super) const MAX_SPOTS: u8 = 10;

/// Whether the board has `place` in some variant. Only the sacred lines have spots.
pub(super) fn has(place: Place) -> bool {
    place.spot() < capacity(place.square(), MAX_SPOTS)
}

/// The base of the line on which `seat` scores.
pub(super) const fn goal(seat: Seat) -> u8 {
    match seat {
        Seat::One => 2,
        Seat::Two => 7,
    }
}

/// How many squares it is from `place` to `seat`'s goal.
pub(super) const fn short_of_goal(place: Place, seat: Seat) -> u8 {
    (goal(seat) + SQUARES - place.square()) % SQUARES
}

pub(super) fn reaches_goal(way: Move) -> bool {
    way.to.square() == goal(way.piece.owner())
}

pub(super) fn leaves_goal(way: Move) -> bool {
    way.from.square() == goal(way.piece.owner())
}

pub(super) const fn is_sacred(square: u8) -> bool {
    square == goal(Seat::One) || square == goal(Seat::Two)
}

/// How many pieces fit on `square` when a sacred line has `spots`.
pub(super) const fn capacity(square: u8, spots: u8) -> u8 {
    if is_sacred(square) { spots } else { 1 }
}

/// The square that `die` reaches from `square`.
pub(super) const fn ahead(square: u8, die: Die) -> u8 {
    (square + die.pips()) % SQUARES
}

/// The square as `seat` sees it, with the board turned to put its goal where player 1's is.
pub(super) const fn seen_by(seat: Seat, square: u8) -> u8 {
    match seat {
        Seat::One => square,
        Seat::Two => (square + SQUARES / 2) % SQUARES,
    }
}
