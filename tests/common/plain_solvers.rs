//! The plain solver of Pente Grammai: in-place value iteration over flat arrays. The tests
//! check the fast solver against it, and the benchmark uses it as its baseline.

use std::collections::HashMap;

use kyboi::game::{Board, Die, Game, Pente, Piece, Place, Seat, Status, Step, Variant};

/// Iteration ends with a sweep that changes no value by more than this.
const TOLERANCE: f64 = 1e-12;

/// Every way to put two sides of unnamed pieces on the board, won ones included.
pub fn placements(spots: u8) -> Vec<Board> {
    fn extend(places: &mut Vec<Place>, spots: u8, boards: &mut Vec<Board>) {
        if let Ok(all) = places[..].try_into() {
            return boards.push(Board::new(all).expect("each piece took a free spot"));
        }
        // Within a side the squares ascend, so that each placement comes once.
        let last = places.last().filter(|_| places.len() != 5);
        for square in last.map_or(0, |place| place.square())..10 {
            let room = if [2, 7].contains(&square) { spots } else { 1 };
            let spot = places.iter().filter(|at| at.square() == square).count() as u8;
            if let Some(place) = Place::new(square, spot).filter(|_| spot < room) {
                places.push(place);
                extend(places, spots, boards);
                places.pop();
            }
        }
    }
    let mut boards = Vec::new();
    extend(&mut Vec::new(), spots, &mut boards);
    boards
}

/// Where a move leads.
#[derive(Clone, Copy)]
pub enum Next {
    Win,
    /// The position with this index, where the mover goes again.
    Again(u32),
    /// The position with this index, as the opponent sees it.
    HandOver(u32),
}

/// The unfinished positions of Pente Grammai with player 1 to roll, and their
/// moves, which come from the real rules.
pub struct PlainPente {
    pub positions: Vec<Pente>,
    moves: Vec<Next>,
    /// Where in `moves` each roll of each position begins.
    starts: Vec<u32>,
}

impl PlainPente {
    pub fn new(variant: Variant) -> Self {
        let positions: Vec<Pente> = placements(variant.spots())
            .into_iter()
            .filter_map(|board| Pente::new(variant, board, Seat::One, None).ok())
            .collect();
        let index: HashMap<u64, u32> = positions
            .iter()
            .map(|at| key(at, Seat::One))
            .zip(0..)
            .collect();
        let (mut moves, mut starts) = (Vec::new(), vec![0]);
        for (position, die) in positions
            .iter()
            .flat_map(|at| Die::ALL.map(|die| (at, die)))
        {
            let rolled = position
                .after(Step::Roll(die), |_| ())
                .expect("a roll is due");
            for action in &*rolled.legal() {
                let next = rolled
                    .after(action.with_face(die), |_| ())
                    .expect("it is legal");
                moves.push(match next.status() {
                    Status::Won(_) => Next::Win,
                    Status::Turn(Seat::One) => Next::Again(index[&key(&next, Seat::One)]),
                    Status::Turn(Seat::Two) => Next::HandOver(index[&key(&next, Seat::Two)]),
                });
            }
            starts.push(moves.len() as u32);
        }
        Self {
            positions,
            moves,
            starts,
        }
    }

    /// The moves that each face allows in the position with this index.
    pub fn rolls(&self, index: usize) -> impl Iterator<Item = &[Next]> {
        let starts = self.starts[6 * index..][..7].windows(2);
        starts.map(|span| &self.moves[span[0] as usize..span[1] as usize])
    }

    /// The value of a position, if `values` are right about those that follow it.
    pub fn look_ahead(&self, index: usize, values: &[f64]) -> f64 {
        let best = |moves: &[Next]| {
            moves
                .iter()
                .fold(0.0, |best, next| next.worth(values).max(best))
        };
        self.rolls(index).map(best).sum::<f64>() / 6.0
    }

    /// Player 1's win chance in each of `positions`.
    pub fn solve(&self) -> Vec<f64> {
        let mut values = vec![0.5; self.positions.len()];
        loop {
            let mut change: f64 = 0.0;
            for index in 0..values.len() {
                let value = self.look_ahead(index, &values);
                change = change.max((value - values[index]).abs());
                values[index] = value;
            }
            if change <= TOLERANCE {
                return values;
            }
        }
    }
}

impl Next {
    pub fn worth(self, values: &[f64]) -> f64 {
        match self {
            Self::Win => 1.0,
            Self::Again(index) => values[index as usize],
            Self::HandOver(index) => 1.0 - values[index as usize],
        }
    }
}

/// Three bits for each square and side count the pieces, as `mover` sees the board.
fn key(position: &Pente, mover: Seat) -> u64 {
    let field = |(piece, place): (Piece, Place)| {
        let square = (place.square() + 5 * mover.index() as u8) % 10;
        1 << (3 * (square + 10 * u8::from(piece.owner() != mover)))
    };
    position.board().pieces().map(field).sum()
}
