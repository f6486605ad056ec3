//! One side's pieces without their names, seen as if they were player 1's.

use crate::game::{Board, Die, Piece, Place, Seat};

const SQUARES: usize = Place::SQUARES as usize;
const GOAL: u8 = Place::goal(Seat::One);
const FAR_LINE: u8 = Place::goal(Seat::Two);

/// How many pieces stand on each square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Side([u8; SQUARES]);

impl Side {
    /// A bound on [`Side::key`].
    pub const KEYS: usize = (1 << SQUARES) * (Piece::PER_SIDE + 1);

    /// Every side, those with the least way to go first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for set in 0_u16..1 << SQUARES {
            let mut side = Self(std::array::from_fn(|square| (set >> square & 1) as u8));
            let spare = (Piece::PER_SIDE as u8).checked_sub(set.count_ones() as u8);
            let (Some(spare), 0, 0) = (spare, side.on(GOAL), side.on(FAR_LINE)) else {
                continue;
            };
            for home in 0..=spare {
                side.0[usize::from(GOAL)] = home;
                side.0[usize::from(FAR_LINE)] = spare - home;
                all.push(side);
            }
        }
        all.sort_by_cached_key(|side| side.way_to_go());
        all
    }

    pub fn of(board: &Board, seat: Seat) -> Self {
        let mut side = Self([0; SQUARES]);
        for &piece in Piece::of(seat) {
            side.0[usize::from(board.place(piece).square())] += 1;
        }
        match seat {
            Seat::One => side,
            Seat::Two => side.mirrored(),
        }
    }

    pub fn on(self, square: u8) -> u8 {
        self.0[usize::from(square)]
    }

    /// A bit for each ordinary square that holds a piece.
    pub fn ring(self) -> u16 {
        (0..Place::SQUARES)
            .filter(|&square| !Place::is_sacred(square))
            .fold(0, |set, square| set | u16::from(self.on(square)) << square)
    }

    /// The same pieces as the opponent sees them.
    pub fn mirrored(mut self) -> Self {
        self.0.rotate_right(usize::from(FAR_LINE - GOAL));
        self
    }

    /// Whether both sacred lines have room for this side and `opponent`.
    pub fn shares_lines(self, opponent: Self, spots: u8) -> bool {
        self.on(GOAL) + opponent.on(FAR_LINE) <= spots
            && self.on(FAR_LINE) + opponent.on(GOAL) <= spots
    }

    /// A small number that no other side shares.
    pub fn key(self) -> usize {
        usize::from(self.ring()) * (Piece::PER_SIDE + 1) + usize::from(self.on(GOAL))
    }

    pub fn has_won(self) -> bool {
        usize::from(self.on(GOAL)) == Piece::PER_SIDE
    }

    /// Each move that this side's own pieces do not block: where it lands, and the side afterwards.
    pub fn moves(self, die: Die) -> impl Iterator<Item = (u8, Self)> {
        let occupied = (0..Place::SQUARES).filter(move |&from| self.on(from) > 0);
        occupied.filter_map(move |from| {
            let to = Place::ahead(from, die);
            let mut after = self;
            after.0[usize::from(from)] -= 1;
            after.0[usize::from(to)] += 1;
            (Place::is_sacred(to) || self.on(to) == 0).then_some((to, after))
        })
    }

    fn way_to_go(self) -> u8 {
        let distance = |square| (GOAL + Place::SQUARES - square) % Place::SQUARES;
        (0..Place::SQUARES)
            .map(|square| self.on(square) * distance(square))
            .sum()
    }
}
