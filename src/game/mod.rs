//! The rules of both games, behind one trait.
//!
//! A position is a small `Copy` value. The rules do no I/O and hold no
//! generator: a roll arrives with its face already known.
//!
//! ```
//! use kyboi::game::{Die, Game, Pig, Seat, Status, Step};
//!
//! let start = Pig::new(6, Seat::One, [0, 0], 0)?;
//! let six = Die::new(6).unwrap();
//! let end = start.after(Step::Roll(six), |event| println!("{event:?}"))?;
//! assert_eq!(end.status(), Status::Won(Seat::One));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In Pente Grammai, player 2 opens with a 3 and moves a piece onto the goal line:
//!
//! ```
//! use kyboi::game::{Board, Game, Pente, Seat, Step, Variant};
//!
//! let rolled = Pente::new(Variant::STANDARD, Board::START, Seat::Two, Some("3".parse()?))?;
//! for action in &rolled.legal() {
//!     assert_eq!(action.to_string(), "move E");
//! }
//! let moved = rolled.after(Step::Move("E".parse()?), |_| ())?;
//! assert_eq!(moved.board().place("E".parse()?), "7+1".parse()?);
//! assert_eq!(moved.score(), [0, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod die;
mod error;
mod event;
mod notation;
mod pente;
mod pig;
mod seat;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Actions, Step};
pub use die::Die;
pub use error::{Illegal, Impossible};
pub use event::Event;
pub use notation::Misspelt;
pub(crate) use notation::verb;
pub(crate) use pente::Side;
pub use pente::{Board, Extra, Move, Pente, Piece, Place, Variant};
pub use pig::{Finish, Pig};
pub(crate) use sealed::Inside;
pub use seat::Seat;
pub(crate) use view::View;

/// Whose turn it is, or who has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on, and this side acts next.
    Turn(Seat),
    /// The game is over.
    Won(Seat),
}

/// A position of a two-player dice game, with the rules that lead on from it.
///
/// The trait is sealed so that it can gain methods.
pub trait Game: Copy + Eq + std::fmt::Debug + Send + Sync + 'static + sealed::Sealed {
    /// Whose turn it is, or who has won.
    fn status(&self) -> Status;

    /// Player 1's score, then player 2's.
    fn score(&self) -> [u16; 2];

    /// What the side to move may do. Empty exactly when the game is over.
    fn legal(&self) -> Actions;

    /// The position after `step`. `report` hears what happened, in order, and
    /// hears nothing if the step is illegal.
    ///
    /// # Errors
    /// The rule that the step breaks.
    fn after(&self, step: Step, report: impl FnMut(Event)) -> Result<Self, Illegal>;
}

pub(crate) mod sealed {
    use super::{Impossible, Seat};

    /// No other crate can name or make one, so none can call or override a method that takes it.
    #[derive(Clone, Copy)]
    pub struct Inside;

    /// What only this crate needs of the rules.
    pub trait Sealed: Sized {
        /// The same position, but with `seat` to move.
        fn with_mover(&self, seat: Seat) -> Result<Self, Impossible>;

        /// The usual start under the same rules.
        fn restarted(&self) -> Self;

        /// The end of the game, with the scores and pieces as they stand.
        fn won_by(&self, winner: Seat, _: Inside) -> Self;

        /// If rolls alone cannot end the game, every choice that comes up while both sides only roll.
        fn exits(&self) -> Vec<Self> {
            Vec::new()
        }
    }
}

impl Status {
    /// The side to move, or the winner.
    #[inline]
    pub(crate) fn seat(self) -> Seat {
        let (Self::Turn(seat) | Self::Won(seat)) = self;
        seat
    }

    /// The side to move, or the reason that there is none.
    #[inline]
    pub(crate) fn mover(self) -> Result<Seat, Illegal> {
        match self {
            Self::Turn(seat) => Ok(seat),
            Self::Won(winner) => Err(Illegal::GameOver { winner }),
        }
    }
}
