//! What a player is given, and what it returns.

use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

use super::{action::Action, error::Error};

/// What a game has worked out about one player under one set of rules, in a form of the game's own.
pub type Memo = OnceLock<Arc<dyn Any + Send + Sync>>;

/// Chooses the actions of one side.
///
/// A choice should follow from the position and the lot alone: after an undo
/// the [`Referee`](crate::Referee) may ask the same question again.
///
/// For exact odds and grades, it is asked about each position as player 1, with the
/// pieces named in the order of their squares, and always with the same lot for that position.
/// Where only a hold wins, its choice at a turn total of the target + 50 stands for all above it.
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
/// A player may set up any position that it likes, to think about:
///
/// ```
/// # use kyboi::{Lot, Player, game::{Action, Pig, Seat}};
/// # struct Dreamer;
/// impl Player<Pig> for Dreamer {
///     fn choose(&mut self, position: &Pig, _: Lot) -> Action {
///         let dream = Pig::new(100, Seat::One, [99, 0], 0).unwrap();
///         Action::Roll
///     }
/// }
/// ```
///
/// But it cannot change the game, and cannot choose its dice, as what it returns has no face.
pub trait Player<G> {
    /// The action to take in `position`, where it is this player's turn.
    fn choose(&mut self, position: &G, lot: Lot) -> Action;

    /// What this crate calls, because a bot can fail to choose.
    #[doc(hidden)]
    fn try_choose(&mut self, position: &G, lot: Lot) -> Result<Action, Error> {
        Ok(self.choose(position, lot))
    }

    /// A game of a match is over.
    #[doc(hidden)]
    fn end_game(&mut self) {}

    /// Whether exact figures are to take every legal action as equally likely.
    #[doc(hidden)]
    fn chooses_evenly(&self) -> bool {
        false
    }

    /// Whether its choices in the turn of this position depend on how often it has rolled.
    #[doc(hidden)]
    fn counts_rolls(&self, _: &G) -> bool {
        false
    }

    /// Only a player whose answers can never change has one.
    #[doc(hidden)]
    fn memo(&self) -> Option<&Memo> {
        None
    }
}

impl<G, P: Player<G> + ?Sized> Player<G> for Box<P> {
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        (**self).choose(position, lot)
    }

    fn try_choose(&mut self, position: &G, lot: Lot) -> Result<Action, Error> {
        (**self).try_choose(position, lot)
    }

    fn end_game(&mut self) {
        (**self).end_game();
    }

    fn chooses_evenly(&self) -> bool {
        (**self).chooses_evenly()
    }

    fn counts_rolls(&self, position: &G) -> bool {
        (**self).counts_rolls(position)
    }

    fn memo(&self) -> Option<&Memo> {
        (**self).memo()
    }
}

/// A player's source of chance for one decision. It has nothing to do with the dice.
#[derive(Clone, Copy, Debug)]
pub struct Lot(u64);

impl Lot {
    /// A lot made of 64 random bits.
    pub fn new(bits: u64) -> Self {
        Self(bits)
    }

    /// One of `items`, each as likely as the others, or `None` if there are none.
    pub fn pick<T>(self, items: &[T]) -> Option<&T> {
        items.get(self.index(items.len()))
    }

    /// The place of the one that it picks among so many.
    pub(crate) fn index(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> u64::BITS) as usize
    }
}
