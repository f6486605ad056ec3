//! Things on the board that can tell two moves apart where the counts do not.

use super::{counts::Found, ring, rules::Pente};
use crate::base::{Die, Move, Piece, Place, Seat};

/// Something to look for on the board after a move. More is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Clue {
    /// Whether the mover's pieces leave too little room on the other side's goal for it to win.
    GoalBlocked,
    /// The squares that the mover blocks between the other side's last piece and its goal.
    InTheWay,
    /// The faces that would take a piece nearer to the mover's goal, and not past it.
    Nearer,
}

impl Clue {
    /// The most telling first.
    pub const ALL: [Self; 3] = [Self::GoalBlocked, Self::InTheWay, Self::Nearer];

    pub fn after(self, position: &Pente, way: Move) -> Found {
        let next = position.after_move(way);
        let mover = way.piece.owner();
        let rival = mover.other();
        let places = |seat: Seat| Piece::of(seat).iter().map(|&it| next.board().place(it));
        let rival_to_go = |place: Place| ring::short_of_goal(place, rival);
        match self {
            Self::GoalBlocked => {
                let parked = places(mover).filter(|&place| rival_to_go(place) == 0);
                let room = usize::from(next.variant().spots()) - parked.count();
                Found::Number((room < Piece::PER_SIDE).into())
            }
            Self::InTheWay => {
                let farthest = places(rival).map(rival_to_go).max().unwrap_or(0);
                let blocks = places(mover)
                    .filter(|&place| !ring::is_sacred(place.square()))
                    .filter(|&place| rival_to_go(place) < farthest);
                Found::Number(blocks.count() as u8)
            }
            Self::Nearer => {
                let to_go = |place| ring::short_of_goal(place, mover);
                let is_nearer = |way: Move| to_go(way.to) < to_go(way.from);
                Found::Faces(Die::ALL.map(|die| next.supposing(mover, die).moves().any(is_nearer)))
            }
        }
    }
}
