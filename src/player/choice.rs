//! What a player is given, and what it returns.

use crate::{
    error::Error,
    game::{Action, Inside},
};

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
/// # use kyboi::{Lot, Player, game::*};
/// # struct Dreamer;
/// impl Player<Pig> for Dreamer {
///     fn choose(&mut self, position: &Pig, _: Lot) -> Action {
///         let dream = Pig::new(100, Seat::One, [99, 0], 0).unwrap();
///         Action::Roll
///     }
/// }
/// ```
///
/// But it cannot change a score, even on a copy of the position:
///
/// ```compile_fail,E0616
/// # use kyboi::game::Pig;
/// # let position = &Pig::default();
/// let mut copy = *position;
/// copy.own = 99;
/// ```
///
/// Nor can it choose its die, because what it returns has no face:
///
/// ```compile_fail,E0618
/// # use kyboi::game::{Action, Die};
/// let six: Action = Action::Roll(Die::ALL[5]);
/// ```
///
/// Nor can it move a piece, even on a copy of the board:
///
/// ```compile_fail,E0616
/// # use kyboi::game::Pente;
/// # let position = Pente::default();
/// let mut board = *position.board();
/// board.squares = 0;
/// ```
pub trait Player<G> {
    /// The action to take in `position`, where it is this player's turn.
    fn choose(&mut self, position: &G, lot: Lot) -> Action;

    /// What this crate calls, because a bot can fail to choose.
    #[doc(hidden)]
    #[inline(always)]
    fn try_choose(&mut self, position: &G, lot: Lot, _: Inside) -> Result<Action, Box<Error>> {
        Ok(self.choose(position, lot))
    }

    /// A game of a match is over.
    #[doc(hidden)]
    #[inline(always)]
    fn end_game(&mut self, _: Inside) {}

    /// Whether exact figures are to take every legal action as equally likely.
    #[doc(hidden)]
    fn chooses_evenly(&self, _: Inside) -> bool {
        false
    }
}

impl<G, P: Player<G> + ?Sized> Player<G> for Box<P> {
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        (**self).choose(position, lot)
    }

    fn try_choose(&mut self, position: &G, lot: Lot, inside: Inside) -> Result<Action, Box<Error>> {
        (**self).try_choose(position, lot, inside)
    }

    fn chooses_evenly(&self, inside: Inside) -> bool {
        (**self).chooses_evenly(inside)
    }
}

/// A player's source of chance for one decision. It has nothing to do with the dice.
#[derive(Clone, Copy, Debug)]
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
    pub(super) fn index(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> u64::BITS) as usize
    }
}
