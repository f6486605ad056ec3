//! What a person can count about a move in Pente Grammai. `docs/strategy.md` has the worth of each.

use super::{
    ring,
    rules::Pente,
    variant::{Extra, Variant},
};
use crate::base::{Die, Game, Move, Place, Step, text::named_enum};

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

    pub fn faces(self) -> Option<impl Iterator<Item = u8>> {
        let Self::Faces(faces) = self else {
            return None;
        };
        Some((1..=6).filter(move |&pips| faces[usize::from(pips) - 1]))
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
        let next = position.after(Step::Move(way.piece), |_| ());
        let next = next.expect("the move is legal");
        let own = way.piece.owner();
        let other = way.piece.owner().other();
        let on_goal = |place: Place, seat| place.square() == ring::goal(seat);
        let own_faces = |counts: &dyn Fn(Move) -> bool| {
            Found::Faces(Die::ALL.map(|die| next.supposing(own, die).moves().any(counts)))
        };
        match self {
            Self::Point => Found::Number(next.score()[own.index()] as u8),
            Self::ExtraTurn => Found::Number((next.status() == position.status()).into()),
            Self::Home => own_faces(&|way| on_goal(way.to, own)),
            Self::Sacred => {
                own_faces(&|way| !on_goal(way.from, own) && ring::is_sacred(way.to.square()))
            }
            Self::Force => Found::Faces(Die::ALL.map(|die| {
                let rolled = next.supposing(other, die);
                let mut moves = rolled.moves().peekable();
                moves.peek().is_some() && moves.all(|way| on_goal(way.from, other))
            })),
        }
    }
}
