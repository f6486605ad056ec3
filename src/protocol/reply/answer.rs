//! What a command comes to.

use crate::{
    base::{
        Action, Actions, Dice, DiceMode, Event, Landing, PlainLine, Rating, Row, RulesInWords,
        text::alternatives,
    },
    games::Position,
    play::{command::Play, reason::Why, review::GameReview, setup::Setup},
    protocol::Role,
    study::report::StudyReport,
};

/// The result of a command that was carried out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// There is nothing to tell.
    Done,
    /// From `quit`.
    Quit,
    /// From a command that starts a game, moves it on or shows it.
    Story(Story),
    /// From `undo`.
    #[non_exhaustive]
    Undone {
        /// How many actions were taken back.
        actions: usize,
        /// Where the game stands now.
        state: State,
    },
    /// From `moves`: where each legal move would land.
    Moves(Vec<Landing>),
    /// From `board`.
    Board(Vec<Row>),
    /// From `hint`.
    Hint(Box<Hint>),
    /// From `why`.
    Why(Box<Why>),
    /// From `review`.
    #[non_exhaustive]
    Review {
        /// The game, split into luck and mistakes.
        review: Box<GameReview>,
        /// Whether `all` was asked for.
        is_all: bool,
    },
    /// From `record`: its text.
    Record(String),
    /// From `save`.
    #[non_exhaustive]
    Saved {
        /// How many actions the record holds.
        actions: usize,
    },
    /// From `match`, `odds`, `grade`, `league`, `policy` or `solo`.
    Study(Box<StudyReport>),
    /// From `tables`.
    Tables(Vec<Table>),
    /// From `help`.
    Help(Help),
    /// From `version`.
    #[non_exhaustive]
    Version {
        /// The version of the package.
        version: &'static str,
        /// The version of the protocol.
        protocol: u32,
    },
    /// From `capabilities` or `levels`.
    Capabilities(Vec<PlainLine>),
    /// From the commands that only a front end needs, such as `position`, `learn` and `strategy`.
    ForFrontEnd(Vec<PlainLine>),
}

impl Answer {
    /// Where it leaves the game, if it says so.
    pub(crate) fn state(&self) -> Option<&State> {
        match self {
            Self::Story(Story { state, .. }) | Self::Undone { state, .. } => Some(state),
            _ => None,
        }
    }
}

/// What has happened in a game, and where that leaves it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Story {
    /// How the game is set up. The reply to an action leaves it out.
    pub setup: Option<Box<Setup>>,
    /// What has happened, in order.
    pub events: Vec<Event>,
    /// The position, and what may be done in it.
    pub state: State,
}

/// What each legal action is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The position that they are legal in.
    pub position: Position,
    /// The best comes first.
    pub ratings: Vec<Rating>,
    /// Why that is best, if the reply is in words and some choice costs anything.
    pub why: Option<Why>,
}

/// A named table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// Its name.
    pub name: String,
    /// Where its game stands.
    pub position: Position,
    /// How many actions that has had.
    pub actions: usize,
    /// What its sides are called.
    pub sides: [String; 2],
}

/// A page of help.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Help {
    /// A drawing to stand above the text, with its caption.
    pub picture: Option<(String, Vec<Row>)>,
    /// The text.
    pub lines: Vec<String>,
    /// The parts of the text, if it is a game's rules and has not been wrapped.
    pub rules: Option<RulesInWords>,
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
    /// Whether `play` here is a person's choice, and not the only thing to do.
    pub(crate) fn is_choice(&self, play: Play) -> bool {
        play.action().is_some() && self.legal.len() > 1
    }

    /// What a person could type next, as a phrase.
    pub(crate) fn commands(&self, role: Option<Role>) -> String {
        match (role, &*self.legal) {
            (None, []) => return "'new', 'undo' or 'review'".into(),
            (Some(_), []) => return "'review'".into(),
            (Some(_), &[only]) if self.dice.needs_face(only) => {
                return "again when the host has rolled".into();
            }
            _ => {}
        }
        let is_open = |&&action: &&Action| role.is_none() || !self.dice.needs_face(action);
        let faces = match self.position.dice() {
            Dice::One => "FACE",
            Dice::Two => "FACE FACE",
        };
        let command = |&action: &Action| {
            if self.dice.needs_face(action) {
                format!("'{action} {faces}'")
            } else {
                format!("'{action}'")
            }
        };
        alternatives(self.legal.iter().filter(is_open).map(command))
    }
}
