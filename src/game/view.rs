//! Positions as the side to move sees them.

use std::hash::Hash;

use super::{Game, action::Action};

/// A game in which both sides are alike, so that one position can stand for many.
#[doc(hidden)]
pub trait View: Game + Hash {
    /// The one position, with player 1 to move, that stands for all that play alike.
    /// A roll that keeps the turn must lead from one such position to another.
    fn seen(&self) -> Self;

    /// What `action` in the [`Self::seen`] position is in this one.
    fn unseen(&self, action: Action) -> Action {
        action
    }

    /// A small number for the [`Self::seen`] position, which no other under these rules has.
    fn key(&self) -> usize;

    /// Whether the [`Self::seen`] position stands for all that further rolls of this turn lead to.
    fn is_last_question(&self) -> bool {
        false
    }

    /// The seen positions under these rules in which there is a choice.
    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static;
}
