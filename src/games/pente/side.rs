//! One side's pieces without their names, seen as if they were player 1's.

use std::sync::LazyLock;

use super::{board::Board, ring};
use crate::base::{Die, Piece, Place, Seat};

const SQUARES: usize = ring::SQUARES as usize;
const GOAL: u8 = ring::goal(Seat::One);
const FAR_LINE: u8 = ring::goal(Seat::Two);

/// How many pieces stand on each square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Side([u8; SQUARES]);

/// What a piece on each square adds to a side's key, by seat. The pieces that are not
/// counted are on the far line, so no two sides have the same sum.
const WEIGHTS: [[u16; 16]; 2] = {
    let mut weights = [[0; 16]; 2];
    let mut square = 0;
    while square < ring::SQUARES {
        let weight = match square {
            GOAL => 1,
            FAR_LINE => 0,
            _ => (Piece::PER_SIDE as u16 + 1) << square,
        };
        weights[0][square as usize] = weight;
        weights[1][ring::seen_by(Seat::Two, square) as usize] = weight;
        square += 1;
    }
    weights
};

/// Every side, those with the least way to go first, and a side's place in that list by its key.
static SIDES: LazyLock<(Vec<Side>, Vec<u16>)> = LazyLock::new(|| {
    let mut all = Vec::new();
    for set in 0_u16..1 << SQUARES {
        let mut side = Side(std::array::from_fn(|square| (set >> square & 1) as u8));
        let on_squares = set.count_ones() as usize;
        if on_squares > Piece::PER_SIDE || side.on(GOAL) + side.on(FAR_LINE) > 0 {
            continue;
        }
        // The other pieces are on the two sacred lines, in every split.
        let spare = (Piece::PER_SIDE - on_squares) as u8;
        for home in 0..=spare {
            side.0[usize::from(GOAL)] = home;
            side.0[usize::from(FAR_LINE)] = spare - home;
            all.push(side);
        }
    }
    all.sort_by_cached_key(|side| side.way_to_go());
    let mut by_key = vec![0; (Piece::PER_SIDE + 1) << SQUARES];
    for (index, side) in (0..).zip(&all) {
        by_key[side.key()] = index;
    }
    (all, by_key)
});

impl Side {
    /// Every side, those with the least way to go first.
    pub fn all() -> &'static [Self] {
        &SIDES.0
    }

    /// Its place in [`Side::all`].
    pub fn index(self) -> usize {
        SIDES.1[self.key()].into()
    }

    /// The index of `seat`'s side.
    pub fn index_on(board: &Board, seat: Seat) -> usize {
        let weight = |square: u8| WEIGHTS[seat.index()][usize::from(square)];
        let key: u16 = board.squares(seat).into_iter().map(weight).sum();
        SIDES.1[usize::from(key)].into()
    }

    /// The board on which this side is player 1 and `opponent` player 2, if they fit. The pieces
    /// are named in the order of their squares, and a line fills from its base, player 1's first.
    pub fn facing(self, opponent: Self, spots: u8) -> Option<Board> {
        let mut places = [Place::at(0, 0); Piece::COUNT];
        let mut next = [0, Piece::PER_SIDE];
        let opponent = opponent.mirrored();
        for square in 0..ring::SQUARES {
            let own = self.on(square);
            let all = self.on(square) + opponent.on(square);
            if all > ring::capacity(square, spots) {
                return None;
            }
            for spot in 0..all {
                let owner = if spot < own { Seat::One } else { Seat::Two };
                let next = &mut next[owner.index()];
                places[*next] = Place::at(square, spot);
                *next += 1;
            }
        }
        Some(Board::unchecked(places))
    }

    fn key(self) -> usize {
        let parts = self.0.iter().zip(WEIGHTS[0]);
        parts
            .map(|(&count, weight)| usize::from(count) * usize::from(weight))
            .sum()
    }

    pub fn on(self, square: u8) -> u8 {
        self.0[usize::from(square)]
    }

    /// A bit for each ordinary square that holds a piece.
    pub fn ring(self) -> u16 {
        (0..ring::SQUARES)
            .filter(|&square| !ring::is_sacred(square))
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

    pub fn has_won(self) -> bool {
        usize::from(self.on(GOAL)) == Piece::PER_SIDE
    }

    /// Each move that this side's own pieces do not block: where it lands, and the side afterwards.
    pub fn moves(self, die: Die) -> impl Iterator<Item = (u8, Self)> {
        let occupied = (0..ring::SQUARES).filter(move |&from| self.on(from) > 0);
        occupied.filter_map(move |from| {
            let to = ring::ahead(from, die);
            let mut after = self;
            after.0[usize::from(from)] -= 1;
            after.0[usize::from(to)] += 1;
            (ring::is_sacred(to) || self.on(to) == 0).then_some((to, after))
        })
    }

    fn way_to_go(self) -> u8 {
        let distance = |square| (GOAL + ring::SQUARES - square) % ring::SQUARES;
        (0..ring::SQUARES)
            .map(|square| self.on(square) * distance(square))
            .sum()
    }
}
