//! Why the rules refuse a step or a position.

use thiserror::Error;

use super::{
    action::Action,
    dice::{Dice, Die, Throw},
    piece::Piece,
    seat::Seat,
    text::counted,
};

/// Why a step cannot be taken in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum IllegalAction {
    #[error("the game is over: player {winner} has won")]
    #[non_exhaustive]
    GameOver { winner: Seat },

    #[error("{} is not part of this game", .action.verb())]
    #[non_exhaustive]
    WrongGame { action: Action },

    #[error("a turn begins with a roll")]
    #[non_exhaustive]
    RollFirst,

    #[error("the die is already rolled, and shows {die}")]
    #[non_exhaustive]
    AlreadyRolled { die: Die },

    #[error("piece {piece} belongs to player {}", .piece.owner())]
    #[non_exhaustive]
    NotYourPiece { piece: Piece },

    #[error("piece {piece} would land on square {square}, where piece {blocker} stands")]
    #[non_exhaustive]
    SquareTaken {
        piece: Piece,
        square: u8,
        blocker: Piece,
    },

    #[error("piece {piece} would land on the sacred line at square {square}, which is full")]
    #[non_exhaustive]
    LineFull { piece: Piece, square: u8 },

    #[error("this game is played with {dice}")]
    #[non_exhaustive]
    WrongDice { dice: Dice },

    #[error("a player who can move must move")]
    #[non_exhaustive]
    MustMove,

    #[error("a turn total is limited to {limit}")]
    #[non_exhaustive]
    HighTotal { limit: u16 },
}

/// Why a position cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct BadPosition(pub(crate) String);

impl BadPosition {
    /// Refuses a `value` of the option `name` that is not from `min` to `max`.
    pub(crate) fn check_range(name: &str, value: u16, min: u16, max: u16) -> Result<(), Self> {
        if (min..=max).contains(&value) {
            Ok(())
        } else {
            Err(Self(format!("{name} must be from {min} to {max}")))
        }
    }

    pub(crate) fn already_won(winner: Seat, target: u16) -> Self {
        let target = counted(target.into(), "point");
        Self(format!(
            "player {winner} would have won already: each side must be below {target}"
        ))
    }
}

impl Throw {
    /// Refuses a throw that has more faces than a game has `dice`, or fewer.
    pub(crate) fn check_count(self, dice: Dice) -> Result<(), IllegalAction> {
        match (self, dice) {
            (Self::One(_), Dice::One) | (Self::Two(..), Dice::Two) => Ok(()),
            _ => Err(IllegalAction::WrongDice { dice }),
        }
    }
}
