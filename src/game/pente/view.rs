//! The board turned round for the side to move, and its pieces named afresh.

use super::{Pente, Phase, Piece, Place, Side};
use crate::game::{Action, Die, Game, Seat, View};

impl Pente {
    /// The indexes of the mover's side and of the other.
    #[inline]
    pub(crate) fn sides(&self) -> [usize; 2] {
        let mover = self.status().seat();
        [mover, mover.other()].map(|seat| Side::index_on(&self.board, seat))
    }

    fn between(&self, [own, other]: [Side; 2], die: Option<Die>) -> Option<Self> {
        Some(Self {
            variant: self.variant,
            board: own.facing(other, self.variant.spots())?,
            phase: die.map_or(Phase::Roll(Seat::One), |die| Phase::Move(Seat::One, die)),
        })
    }
}

impl View for Pente {
    fn seen(&self) -> Self {
        let sides = self.sides().map(|index| Side::all()[index]);
        self.between(sides, self.die())
            .expect("the sides are on one board already")
    }

    fn unseen(&self, action: Action) -> Action {
        let Action::Move(seen) = action else {
            return action;
        };
        let mover = self.status().seat();
        let mut pieces: [Piece; Piece::PER_SIDE] =
            std::array::from_fn(|index| Piece::of(mover)[index]);
        pieces.sort_by_key(|&piece| {
            let place = self.board.place(piece);
            (Place::seen_by(mover, place.square()), place.spot())
        });
        pieces
            .get(seen.index())
            .map_or(action, |&piece| Action::Move(piece))
    }

    #[inline]
    fn key(&self) -> usize {
        let ([own, other], count) = (self.sides(), Side::all().len());
        (usize::from(self.die().map_or(0, Die::pips)) * count + own) * count + other
    }

    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static {
        let sides = || Side::all().iter().copied().filter(|side| !side.has_won());
        let pairs = sides().flat_map(move |own| sides().map(move |other| [own, other]));
        let rolled = |position: Self| Die::ALL.map(|die| position.supposing(Seat::One, die));
        pairs
            .filter_map(move |sides| self.between(sides, None))
            .flat_map(rolled)
            .filter(|position| position.legal().len() > 1)
    }
}
