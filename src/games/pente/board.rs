//! Where the pieces stand, and where they can land.

use std::fmt;

use super::ring;
use crate::base::{BadPosition, Die, Move, Piece, Place, Seat};

/// The ten pieces of Pente Grammai, each on a place of its own.
///
/// A board can be built and read. Only the rules move a piece on it.
// It is packed into bits because a match then plays several times as fast as with an array of places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Four bits for each piece.
    squares: u64,
    /// Four bits for each piece.
    spots: u64,
    /// A bit for each place that holds a piece: that of its square in [`FIRST_BIT`], plus its spot.
    taken: u32,
}

/// An ordinary square has the bit of its number, and each sacred line has ten of its own.
const FIRST_BIT: [u8; 16] = [0, 1, 10, 3, 4, 5, 6, 20, 8, 9, 0, 0, 0, 0, 0, 0];

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |(piece, place): (Piece, Place)| (piece.name(), place.to_string());
        f.debug_map().entries(self.pieces().map(entry)).finish()
    }
}

impl Board {
    /// Pieces 1 to 5 on squares 9 down to 5, and A to E on squares 0 to 4.
    pub const START: Self = {
        let mut places = [Place::at(0, 0); Piece::COUNT];
        let mut index = 0;
        while index < Piece::PER_SIDE {
            places[index] = Place::at(ring::SQUARES - 1 - index as u8, 0);
            places[Piece::PER_SIDE + index] = Place::at(index as u8, 0);
            index += 1;
        }
        Self::unchecked(places)
    };

    /// A board with the pieces on `places`, in the order of [`Piece::ALL`].
    pub fn new(places: [Place; 10]) -> Result<Self, BadPosition> {
        if let Some(place) = places.iter().find(|&&place| !ring::has(place)) {
            return Err(BadPosition(format!("the board has no place {place}")));
        }
        let board = Self::unchecked(places);
        for (second, place) in board.pieces() {
            if let Some(first) = board.piece_at(place).filter(|&first| first != second) {
                return Err(BadPosition(format!(
                    "pieces {first} and {second} are both on {place}, which holds one"
                )));
            }
        }
        Ok(board)
    }

    /// Where `piece` stands.
    pub fn place(&self, piece: Piece) -> Place {
        let field = |fields: u64| (fields >> (4 * piece.index())) as u8 & 15;
        Place::at(field(self.squares), field(self.spots))
    }

    /// The piece on `place`, if any.
    pub fn piece_at(&self, place: Place) -> Option<Piece> {
        self.pieces()
            .find_map(|(piece, at)| (at == place).then_some(piece))
    }

    /// The place of each piece, in the order of [`Piece::ALL`].
    pub fn places(&self) -> [Place; 10] {
        Piece::ALL.map(|piece| self.place(piece))
    }

    /// Every piece with its place, in the order of [`Piece::ALL`].
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Place)> + use<> {
        let board = *self;
        Piece::ALL
            .into_iter()
            .map(move |piece| (piece, board.place(piece)))
    }

    /// How many of `seat`'s pieces are on its goal line.
    pub fn score(&self, seat: Seat) -> u16 {
        let squares = self.squares(seat).into_iter();
        squares.filter(|&square| square == ring::goal(seat)).count() as u16
    }

    /// A bit for each of `seat`'s pieces that is on its goal line.
    pub(super) fn on_goal(&self, seat: Seat) -> usize {
        let squares = self.squares(seat).into_iter().enumerate();
        squares.fold(0, |set, (index, square)| {
            set | usize::from(square == ring::goal(seat)) << index
        })
    }

    /// Whether all of `seat`'s pieces are on its goal line.
    pub(super) fn is_home(&self, seat: Seat) -> bool {
        // The goal's square in each of the five fields.
        self.side(seat) == 0x11111 * u32::from(ring::goal(seat))
    }

    /// The squares of `seat`'s pieces, in order.
    pub(crate) fn squares(&self, seat: Seat) -> [u8; Piece::PER_SIDE] {
        let side = self.side(seat);
        std::array::from_fn(|index| (side >> (4 * index)) as u8 & 15)
    }

    fn side(&self, seat: Seat) -> u32 {
        (self.squares >> (4 * Piece::PER_SIDE * seat.index())) as u32 & 0xf_ffff
    }

    /// For callers that have given each piece a place of its own.
    pub(super) const fn unchecked(places: [Place; Piece::COUNT]) -> Self {
        let mut board = Self {
            squares: 0,
            spots: 0,
            taken: 0,
        };
        let mut index = 0;
        while index < Piece::COUNT {
            board = board.toggled(index, places[index]);
            index += 1;
        }
        board
    }

    /// Puts the piece with this index on `place`, or lifts it off.
    const fn toggled(self, index: usize, place: Place) -> Self {
        let square = place.square();
        let spot = place.spot();
        Self {
            squares: self.squares ^ (square as u64) << (4 * index),
            spots: self.spots ^ (spot as u64) << (4 * index),
            taken: self.taken ^ 1 << (FIRST_BIT[square as usize & 15] + spot),
        }
    }

    /// The first free spot of `square`, which may be past its end.
    fn nearest_free(&self, square: u8) -> u8 {
        (self.taken >> FIRST_BIT[usize::from(square & 15)]).trailing_ones() as u8
    }

    /// A bit for each of `seat`'s pieces that has a [`Self::route`].
    pub(super) fn movable(&self, seat: Seat, die: Die, spots: u8) -> usize {
        let line = |square: u8| u32::from(self.nearest_free(square) >= spots) << square;
        let ordinary = self.taken & ((1 << ring::SQUARES) - 1);
        let full = ordinary | line(ring::goal(Seat::One)) | line(ring::goal(Seat::Two));
        let free_ahead = !(full | full << ring::SQUARES) >> die.pips();
        let squares = self.squares(seat).into_iter().enumerate();
        squares.fold(0, |set, (index, square)| {
            set | (free_ahead as usize >> square & 1) << index
        })
    }

    /// The move that `die` gives `piece` when a sacred line has `spots`, or
    /// the square that has no room for it.
    pub(super) fn route(&self, piece: Piece, die: Die, spots: u8) -> Result<Move, u8> {
        let from = self.place(piece);
        let square = ring::ahead(from.square(), die);
        let nearest_free = self.nearest_free(square);
        if nearest_free < ring::capacity(square, spots) {
            let to = Place::at(square, nearest_free);
            Ok(Move { piece, from, to })
        } else {
            Err(square)
        }
    }

    pub(super) fn after(self, step: Move) -> Self {
        let index = step.piece.index();
        self.toggled(index, step.from).toggled(index, step.to)
    }
}
