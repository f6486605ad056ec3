//! What a person can count about a move in Pente Grammai. `docs/strategy.md` has the worth of each.

use super::{
    ring,
    rules::Pente,
    variant::{Extra, Variant},
};
use crate::base::{Die, Game, Move, text::named_enum};

named_enum! {
    /// A count, taken on the board after a move as if nothing else moved. More is better.
    pub(crate) enum Count {
        Point = "point",
        ExtraTurn = "extra-turn",
        Home = "home",
        Force = "force",
        Sacred = "sacred",
    }
}

/// What a count finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Found {
    Number(u8),
    /// For each face from 1, whether it counts.
    Faces([bool; 6]),
}

impl Found {
    pub fn size(self) -> u8 {
        match self {
            Self::Number(number) => number,
            Self::Faces(faces) => faces.into_iter().map(u8::from).sum(),
        }
    }

    /// The faces that count. A number has none.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (1..=6).filter(move |&pips| match self {
            Self::Number(_) => false,
            Self::Faces(faces) => faces[usize::from(pips) - 1],
        })
    }
}

impl Count {
    /// The counts that mean something under these rules, the plainest first.
    pub fn under(variant: Variant) -> impl Iterator<Item = Self> {
        let counts = Self::ALL.iter().copied();
        counts.filter(move |&count| count != Self::Sacred || variant.extra() == Extra::Both)
    }

    /// Whether it names the better move about seven times in ten or more, where two differ in it alone.
    /// On short lines it pays to block, and not to score.
    pub fn is_reliable(self, variant: Variant) -> bool {
        variant.spots() >= 7 || (self == Self::ExtraTurn && variant.extra() == Extra::Both)
    }

    /// What one more of it is worth, against the others.
    pub fn weight(self) -> i32 {
        match self {
            Self::Point => 12,
            Self::ExtraTurn => 5,
            Self::Home => 4,
            Self::Force => 2,
            Self::Sacred => 1,
        }
    }

    /// Takes the count for a legal move.
    pub fn after(self, position: &Pente, way: Move) -> Found {
        let next = position.after_move(way);
        let mover = way.piece.owner();
        let faces_with_move = |counts: fn(Move) -> bool| {
            Found::Faces(Die::ALL.map(|die| next.supposing(mover, die).moves().any(counts)))
        };
        match self {
            Self::Point => Found::Number(next.score()[mover.index()] as u8),
            Self::ExtraTurn => Found::Number((next.status() == position.status()).into()),
            Self::Home => faces_with_move(ring::reaches_goal),
            Self::Sacred => {
                faces_with_move(|way| !ring::leaves_goal(way) && ring::is_sacred(way.to.square()))
            }
            Self::Force => {
                let forces = |die| next.supposing(mover.other(), die).must_leave_goal();
                Found::Faces(Die::ALL.map(forces))
            }
        }
    }
}
