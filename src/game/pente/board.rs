//! Where the pieces stand, and where they can land.

use super::{Piece, Place};
use crate::game::{Die, Impossible, Seat};

/// The ten pieces of Pente Grammai, each on a place of its own.
///
/// A board can be built and read. Only the rules move a piece on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    places: [Place; Piece::COUNT],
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

impl Board {
    /// Pieces 1 to 5 on squares 9 down to 5, and A to E on squares 0 to 4.
    pub const START: Self = {
        let mut places = [Place::at(0, 0); Piece::COUNT];
        let mut index = 0;
        while index < Piece::PER_SIDE {
            places[index] = Place::at(Place::SQUARES - 1 - index as u8, 0);
            places[Piece::PER_SIDE + index] = Place::at(index as u8, 0);
            index += 1;
        }
        Self { places }
    };

    /// A board with the pieces on `places`, in the order of [`Piece::ALL`].
    pub fn new(places: [Place; 10]) -> Result<Self, Impossible> {
        let board = Self { places };
        for (second, place) in board.pieces() {
            if let Some(first) = board.piece_at(place).filter(|&first| first != second) {
                return Err(Impossible::SharedPlace {
                    first,
                    second,
                    place,
                });
            }
        }
        Ok(board)
    }

    /// Where `piece` stands.
    #[inline]
    pub fn place(&self, piece: Piece) -> Place {
        self.places[piece.index()]
    }

    /// The piece on `place`, if any.
    pub fn piece_at(&self, place: Place) -> Option<Piece> {
        self.pieces()
            .find_map(|(piece, at)| (at == place).then_some(piece))
    }

    /// Every piece with its place, in the order of [`Piece::ALL`].
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Place)> + use<> {
        Piece::ALL.into_iter().zip(self.places)
    }

    /// How many of `seat`'s pieces are on its goal line.
    #[inline]
    pub fn score(&self, seat: Seat) -> u16 {
        Piece::of(seat)
            .iter()
            .map(|&piece| u16::from(self.place(piece).square() == Place::goal(seat)))
            .sum()
    }

    /// The move that `die` gives `piece` when a sacred line has `spots`, or
    /// the square that has no room for it.
    #[inline]
    pub(super) fn route(&self, piece: Piece, die: Die, spots: u8) -> Result<Move, u8> {
        let from = self.place(piece);
        let square = Place::ahead(from.square(), die);
        let taken = self.places.iter().fold(0_u16, |taken, place| {
            taken | u16::from(place.square() == square) << place.spot()
        });
        let nearest_free = taken.trailing_ones() as u8;
        if nearest_free < Place::capacity(square, spots) {
            let to = Place::at(square, nearest_free);
            Ok(Move { piece, from, to })
        } else {
            Err(square)
        }
    }

    #[inline]
    pub(super) fn after(mut self, step: Move) -> Self {
        self.places[step.piece.index()] = step.to;
        self
    }
}
