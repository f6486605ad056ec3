//! What a player may choose, and what it becomes once the die has fallen.

use std::ops::Deref;

use super::{Die, Piece};

/// A player's choice. A roll names no face, so a player cannot pick one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Roll the die.
    Roll,
    /// Pig: bank the turn total.
    Hold,
    /// Pente Grammai: move this piece as far as the die shows.
    Move(Piece),
    /// Pente Grammai: give up a turn that has no legal move.
    Pass,
}

/// An action as it happened: a roll has its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The die showed this face.
    Roll(Die),
    /// See [`Action::Hold`].
    Hold,
    /// See [`Action::Move`].
    Move(Piece),
    /// See [`Action::Pass`].
    Pass,
}

impl Action {
    /// The faces that tell this action's outcomes apart: all for a roll, and otherwise any one.
    pub(crate) fn faces(self) -> &'static [Die] {
        match self {
            Self::Roll => &Die::ALL,
            _ => &Die::ALL[..1],
        }
    }

    /// The step that this action becomes if a roll would show `face`.
    #[inline]
    pub fn with_face(self, face: Die) -> Step {
        match self {
            Self::Roll => Step::Roll(face),
            Self::Hold => Step::Hold,
            Self::Move(piece) => Step::Move(piece),
            Self::Pass => Step::Pass,
        }
    }
}

impl Step {
    /// The choice behind the step.
    #[inline]
    pub fn action(self) -> Action {
        match self {
            Self::Roll(_) => Action::Roll,
            Self::Hold => Action::Hold,
            Self::Move(piece) => Action::Move(piece),
            Self::Pass => Action::Pass,
        }
    }
}

/// The legal actions of a position, on the stack. It derefs to a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actions {
    /// The slots from `len` on keep their filler, which lets `Eq` be derived.
    slots: [Action; Self::CAPACITY],
    len: u8,
}

impl Actions {
    /// One for each piece of a side.
    pub(crate) const CAPACITY: usize = Piece::PER_SIDE;

    pub(crate) const NONE: Self = Self {
        slots: [Action::Roll; Self::CAPACITY],
        len: 0,
    };

    pub(crate) const ROLL: Self = Self::NONE.and(Action::Roll);

    #[inline]
    #[must_use]
    pub(crate) const fn and(mut self, action: Action) -> Self {
        self.slots[self.len as usize] = action;
        self.len += 1;
        self
    }
}

impl Deref for Actions {
    type Target = [Action];

    #[inline]
    fn deref(&self) -> &[Action] {
        &self.slots[..usize::from(self.len)]
    }
}

impl<'a> IntoIterator for &'a Actions {
    type Item = &'a Action;
    type IntoIter = std::slice::Iter<'a, Action>;

    /// By reference only: `legal().into_iter()` must go on giving references, as it does through the slice.
    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
