//! Why the rules refuse a step or a position.

use thiserror::Error;

use super::{Action, Die, Piece, Pig, Place, Seat};
use crate::text::counted;

/// Why a step cannot be taken in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
// Unaligned, it would straddle the fields of a position in a `Result`, and the
// inner loop of a match would stall on putting them together again.
#[repr(align(8))]
pub enum Illegal {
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

    #[error("a player who can move must move")]
    #[non_exhaustive]
    MustMove,

    #[error("a turn total is limited to {}", Pig::MAX_TOTAL)]
    #[non_exhaustive]
    HighTotal,
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Impossible {
    #[error("{name} must be from {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        name: &'static str,
        min: u16,
        max: u16,
    },

    #[error("player {winner} would have won already; each side must be below {}", counted(usize::from(*.target), "point"))]
    #[non_exhaustive]
    AlreadyWon { winner: Seat, target: u16 },

    #[error("pieces {first} and {second} are both on {place}, which holds one")]
    #[non_exhaustive]
    SharedPlace {
        first: Piece,
        second: Piece,
        place: Place,
    },

    #[error("piece {piece} is on {place}, but with spots={spots} a line ends at +{}", .spots - 1)]
    #[non_exhaustive]
    BeyondLine {
        piece: Piece,
        place: Place,
        spots: u8,
    },
}
