//! Players: they see a position and return an action.

mod bot;
mod pente;
mod pig;
#[cfg(test)]
mod tests;

pub(crate) use bot::{Bot, BotName, BotSpec, HasBots, HireError};

use crate::game::Action;

/// Chooses the actions of one side.
///
/// A choice should follow from the position and the lot alone: after an undo
/// the [`Referee`](crate::Referee) may ask the same question again.
///
/// ```
/// use kyboi::game::{Action, Game, Pig};
/// use kyboi::{Lot, Player};
///
/// struct Timid;
///
/// impl Player<Pig> for Timid {
///     fn choose(&mut self, position: &Pig, _: Lot) -> Action {
///         if position.total() > 0 { Action::Hold } else { Action::Roll }
///     }
/// }
/// ```
///
/// A player cannot change the score:
///
/// ```compile_fail,E0615
/// # use kyboi::game::{Action, Game, Pig};
/// # use kyboi::{Lot, Player};
/// # struct Cheat;
/// impl Player<Pig> for Cheat {
///     fn choose(&mut self, position: &Pig, _: Lot) -> Action {
///         position.score = [99, 0];
///         Action::Roll
///     }
/// }
/// ```
///
/// Nor the board:
///
/// ```compile_fail,E0594
/// # use kyboi::game::{Action, Board, Pente};
/// # use kyboi::{Lot, Player};
/// # struct Cheat;
/// impl Player<Pente> for Cheat {
///     fn choose(&mut self, position: &Pente, _: Lot) -> Action {
///         *position.board() = Board::START;
///         Action::Roll
///     }
/// }
/// ```
pub trait Player<G> {
    /// The action to take in `position`, where it is this player's turn.
    fn choose(&mut self, position: &G, lot: Lot) -> Action;
}

impl<G, P: Player<G> + ?Sized> Player<G> for Box<P> {
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        (**self).choose(position, lot)
    }
}

/// A player's source of chance for one decision. It has nothing to do with the dice.
#[derive(Clone, Copy)]
pub struct Lot(u64);

impl Lot {
    /// A lot made of 64 random bits.
    #[inline]
    pub fn new(bits: u64) -> Self {
        Self(bits)
    }

    /// One of `items`, each as likely as the others, or `None` if there are none.
    #[inline]
    pub fn pick<T>(self, items: &[T]) -> Option<&T> {
        items.get(self.index(items.len()))
    }

    #[inline]
    fn index(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> u64::BITS) as usize
    }
}
