//! The data lines.

use std::sync::Arc;

use crate::{
    base::{
        Action, Actions, BotFailure, Dice, DiceMode, Error, Event, Landing, MainCause, Odds,
        PlainLine, Rating, Row, text::alternatives,
    },
    games::Position,
    play::{
        reason::Reason,
        review::{Chance, Mistake, Summary},
        setup::Setup,
    },
    protocol::grammar::command::{Play, Role},
    study::{
        grade::{Grade, Tendency, ThemeLoss},
        league::Standing,
        matches::Tally,
        mistakes::Habit,
    },
};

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
    Move(Landing),
    /// What an action is worth.
    Hint(Rating),
    /// From `why`: a fact that bears on the choice, in the game's own terms.
    Fact(PlainLine),
    /// From `why`: the actions that are compared.
    Reason(Box<Reason>),
    /// From `review`: an action that gave win chance away.
    #[non_exhaustive]
    Mistake {
        /// The action and its cost.
        mistake: Mistake,
        /// The position in which it was taken.
        position: Position,
        /// What kind of mistake it is.
        theme: &'static str,
        /// The bot that made it, or `None` for a person.
        by: Option<Arc<str>>,
    },
    /// From `review all`: a point on the curve of player 1's win chance.
    #[non_exhaustive]
    Point {
        /// How many actions have been taken.
        number: usize,
        /// The chance after them.
        win: f64,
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
        /// The match was stopped before its last game.
        is_partial: bool,
    },
    /// From `odds`.
    Odds(Odds),
    /// From `grade`: the one thing that most explains the loss. Its sentence follows as text.
    Cause(Box<MainCause>),
    /// From `grade`.
    #[non_exhaustive]
    Grade {
        /// Its name.
        bot: String,
        /// The level by which it was named.
        level: Option<&'static str>,
        /// Its figures. Their parts follow, each in a line of its own.
        grade: Box<Grade<Position>>,
    },
    /// From `grade`: all the habits of one action.
    Tendency(Tendency),
    /// From `grade`: all the habits of one theme.
    Theme(ThemeLoss),
    /// From `grade`: one of the mistakes that lose most.
    Habit(Box<Habit<Position>>),
    /// From `league`: a bot's place.
    Standing(Box<Standing>),
    /// From `league`: one bot against another.
    #[non_exhaustive]
    Pairing {
        /// Their names.
        bots: [String; 2],
        /// All that is known of their games, if anything.
        odds: Option<Box<Odds>>,
    },
    /// From `league`: an outside bot that broke.
    #[non_exhaustive]
    Failed {
        /// Its name.
        bot: String,
        /// How.
        reason: BotFailure,
        /// The same in words, which also follow as text.
        cause: String,
    },
    /// From `league`: the text that follows, up to the next such line, is this bot's sheet.
    #[non_exhaustive]
    Sheet {
        /// Its name.
        bot: String,
    },
    /// From `league`: why its sheets could not be finished. Its figures stand. The same follows as text.
    SheetsMissing(Box<Error>),
    /// From a study that one game has, such as `policy`.
    Finding(PlainLine),
    /// From `tables`.
    #[non_exhaustive]
    Table {
        /// The table's name.
        name: String,
        /// Where its game stands.
        position: Position,
        /// How many actions that has had.
        actions: usize,
        /// What its sides are called.
        sides: Box<[String; 2]>,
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
    Capability(PlainLine),
    /// From `position`, `learn`, `strategy` or `csv=yes`, which are for a front end.
    Client(PlainLine),
    /// Free text.
    Text(String),
    /// Free text that is part of a drawing.
    Drawing(Row),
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
