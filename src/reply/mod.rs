//! What the engine answers, as typed values. The text and JSON forms are both written from these.

pub(crate) mod fields;

pub use crate::{
    catalog::Position, engine::capabilities::Capability, study::Tally, wire::drawing::Row,
};
pub use crate::{
    solve::Rating,
    table::{Chance, Mistake, Summary},
};

use crate::{
    error::Error,
    game::{Action, Actions, Event, Move, Seat},
    player::BotName,
    table::DiceMode,
    text::phrase::alternatives,
};

/// The answer to one command. It displays as the protocol's text form, line ends included.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub(crate) id: Option<String>,
    pub(crate) outcome: Result<Vec<Line>, Error>,
    pub(crate) quit: bool,
}

impl Reply {
    /// The command's `@ID`, if it had one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The data lines, or why the command was refused.
    pub fn outcome(&self) -> Result<&[Line], &Error> {
        self.outcome.as_deref()
    }

    /// Whether this answers `quit`, so that the caller should stop reading.
    pub fn is_quit(&self) -> bool {
        self.quit
    }
}

/// One data line of a reply.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Line {
    /// How the game is set up.
    Game(Box<Setup>),
    /// Something that happened.
    Event(Event),
    /// The position, and what may be done in it.
    State(State),
    /// Where a legal move would land.
    Move(Move),
    /// What an action is worth.
    Hint(Rating),
    /// From `review`: an action that gave win chance away.
    #[non_exhaustive]
    Mistake {
        /// The action and its cost.
        mistake: Mistake,
        /// The position in which it was taken.
        position: Position,
    },
    /// From `review`: one player's luck and skill.
    Summary(Summary),
    /// From `review`: player 1's win chance.
    Chance(Chance),
    /// The result of a match.
    #[non_exhaustive]
    Result {
        /// The seed that repeats it.
        seed: u64,
        /// The wins and actions.
        tally: Tally,
    },
    /// From `undo`.
    #[non_exhaustive]
    Undone {
        /// How many actions were taken back.
        actions: usize,
    },
    /// From `save`.
    #[non_exhaustive]
    Saved {
        /// How many actions the record holds.
        actions: usize,
    },
    /// From `version`.
    #[non_exhaustive]
    Engine {
        /// The version of the package.
        version: &'static str,
        /// The version of the protocol.
        protocol: u32,
    },
    /// From `capabilities`.
    Capability(Capability),
    /// Free text.
    Text(String),
    /// Free text that is part of a drawing.
    Drawing(Row),
}

/// What stays the same from one action to the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The position in which the game began, with its rules.
    pub start: Position,
    /// The seed of the dice.
    pub seed: u64,
    /// Where the faces come from.
    pub dice: DiceMode,
    pub(crate) bots: [Option<BotName>; 2],
}

impl Setup {
    /// The name of the bot that plays `seat`, or `None` for a human.
    pub fn bot(&self, seat: Seat) -> Option<String> {
        self.bots[seat.index()].map(|name| name.to_string())
    }
}

/// A position in which the engine waits, or a finished game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// The position.
    pub position: Position,
    /// What the engine would accept.
    pub legal: Actions,
    /// With manual dice, a roll must name its face.
    pub dice: DiceMode,
}

impl State {
    /// What a person could type next, as a phrase.
    pub(crate) fn commands(&self) -> String {
        if self.legal.is_empty() {
            return "'new', 'undo' or 'review'".into();
        }
        let command = |&action: &Action| match self.dice.needs_face(action) {
            true => format!("'{action} FACE'"),
            false => format!("'{action}'"),
        };
        alternatives(self.legal.iter().map(command))
    }
}
