//! The shared list of events, and the data line of each.

use super::{
    dice::{Die, Throw},
    fields::{Fields, LineSink, Value},
    piece::Move,
    seat::Seat,
};

/// Something that happened in a game. Scores and totals are as they stand just
/// after it, so a client can animate a turn without knowing the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The dice were rolled.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        player: Seat,
        /// What they showed.
        throw: Throw,
        /// The turn total, in a game that has one. It is 0 after a bust.
        total: Option<u16>,
    },
    /// A bust ended the turn.
    #[non_exhaustive]
    Busted {
        /// Who rolled it.
        player: Seat,
        /// The turn total that it cost.
        lost: u16,
    },
    /// The throw that busted cost the player's score too.
    #[non_exhaustive]
    Wiped {
        /// Who rolled it.
        player: Seat,
        /// The score that it cost.
        lost: u16,
        /// Both scores.
        score: [u16; 2],
    },
    /// The turn total was banked.
    #[non_exhaustive]
    Held {
        /// Who held.
        player: Seat,
        /// The turn total.
        points: u16,
        /// Both scores.
        score: [u16; 2],
    },
    /// A piece moved.
    #[non_exhaustive]
    Moved {
        /// Whose piece it is.
        player: Seat,
        /// The piece and its way.
        way: Move,
        /// Whether it left its goal because no other piece could move.
        is_forced_off: bool,
        /// Both scores.
        score: [u16; 2],
    },
    /// The move earned another turn.
    #[non_exhaustive]
    ExtraTurn {
        /// Who goes again.
        player: Seat,
    },
    /// No piece could move.
    #[non_exhaustive]
    Passed {
        /// Who gave up the turn.
        player: Seat,
    },
    /// A side gave the game up. [`Event::Won`] follows.
    #[non_exhaustive]
    Resigned {
        /// Who gave up.
        player: Seat,
    },
    /// The game ended.
    #[non_exhaustive]
    Won {
        /// The winner.
        player: Seat,
        /// Both scores.
        score: [u16; 2],
    },
}

impl Event {
    /// The side that it concerns.
    pub fn player(self) -> Seat {
        match self {
            Self::Rolled { player, .. }
            | Self::Busted { player, .. }
            | Self::Wiped { player, .. }
            | Self::Held { player, .. }
            | Self::Moved { player, .. }
            | Self::ExtraTurn { player }
            | Self::Passed { player }
            | Self::Resigned { player }
            | Self::Won { player, .. } => player,
        }
    }

    /// Each action gives one such event. The others follow from it.
    pub(crate) fn is_action(self) -> bool {
        match self {
            Self::Rolled { .. }
            | Self::Held { .. }
            | Self::Moved { .. }
            | Self::Passed { .. }
            | Self::Resigned { .. } => true,
            Self::Busted { .. }
            | Self::Wiped { .. }
            | Self::ExtraTurn { .. }
            | Self::Won { .. } => false,
        }
    }

    /// Writes its data line.
    pub(crate) fn describe(self, out: &mut impl LineSink) {
        let mut begin = |kind, player: Seat| {
            out.kind(kind);
            out.field("player", player.into());
        };
        match self {
            Self::Rolled {
                player,
                throw,
                total,
            } => {
                begin("rolled", player);
                let pips = |die: Die| u64::from(die.pips());
                match throw {
                    Throw::One(die) => out.field("die", Value::Number(pips(die))),
                    Throw::Two(first, second) => {
                        out.field("dice", Value::Pair([first, second].map(pips)))
                    }
                }
                if let Some(total) = total {
                    out.field("total", Value::Number(total.into()));
                }
            }
            Self::Busted { player, lost } => {
                begin("busted", player);
                out.field("lost", Value::Number(lost.into()));
            }
            Self::Wiped {
                player,
                lost,
                score,
            } => {
                begin("wiped", player);
                out.field("lost", Value::Number(lost.into()));
                out.field("score", Value::score(score));
            }
            Self::Held {
                player,
                points,
                score,
            } => {
                begin("held", player);
                out.field("points", Value::Number(points.into()));
                out.field("score", Value::score(score));
            }
            Self::Moved {
                player, way, score, ..
            } => {
                begin("moved", player);
                way.describe(out);
                out.field("score", Value::score(score));
            }
            Self::ExtraTurn { player } => begin("extra-turn", player),
            Self::Passed { player } => begin("passed", player),
            Self::Resigned { player } => begin("resigned", player),
            Self::Won { player, score } => {
                begin("won", player);
                out.field("score", Value::score(score));
            }
        }
    }
}

impl Move {
    /// Writes the fields that a `move` and a `moved` line share.
    pub(crate) fn describe(self, out: &mut impl Fields) {
        out.field("piece", Value::Piece(self.piece));
        out.field("from", Value::Place(self.from));
        out.field("to", Value::Place(self.to));
    }
}
