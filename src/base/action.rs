//! The shared list of actions: what a player may choose, how it is typed, and what it
//! becomes once the dice have fallen.

use std::{fmt, ops::Deref};

use nom::{Parser, character::complete::char, combinator::opt, sequence::preceded};

use super::{
    dice::{DiceMode, Die, Throw},
    piece::Piece,
    text::{
        alternatives, is_line_end, is_named,
        tokens::{end, gap, word, word_until},
    },
};

/// A player's choice. A roll names no face, so a player cannot pick one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Roll the dice.
    Roll,
    /// Bank the turn total.
    Hold,
    /// Move this piece as far as the die shows.
    Move(Piece),
    /// Give up a turn that has no legal move.
    Pass,
}

/// An action as it happened: a roll has its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The die showed this face.
    Roll(Die),
    /// Two dice showed these faces.
    RollTwo(Die, Die),
    /// See [`Action::Hold`].
    Hold,
    /// See [`Action::Move`].
    Move(Piece),
    /// See [`Action::Pass`].
    Pass,
}

/// The command that plays an action.
pub(crate) struct Verb {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// `None` if a piece follows, to say which action it is.
    pub action: Option<Action>,
    pub about: &'static str,
}

impl Verb {
    pub const ROLL: Self = Self {
        name: "roll",
        aliases: &["r"],
        action: Some(Action::Roll),
        about: "roll the die; with manual dice, name the face",
    };
    pub const HOLD: Self = Self {
        name: "hold",
        aliases: &["h"],
        action: Some(Action::Hold),
        about: "bank the turn total",
    };
    pub const MOVE: Self = Self {
        name: "move",
        aliases: &[],
        action: None,
        about: "move 1 to 5 or A to E; the piece alone will do",
    };
    pub const PASS: Self = Self {
        name: "pass",
        aliases: &["p", "forfeit"],
        action: Some(Action::Pass),
        about: "give up a turn that has no legal move",
    };

    pub const ALL: &[Self] = &[Self::ROLL, Self::HOLD, Self::MOVE, Self::PASS];
}

impl Action {
    /// The step that this action becomes if a roll would show `throw`.
    pub fn with_face(self, throw: impl Into<Throw>) -> Step {
        match self {
            Self::Roll => Step::from(throw.into()),
            Self::Hold => Step::Hold,
            Self::Move(piece) => Step::Move(piece),
            Self::Pass => Step::Pass,
        }
    }

    /// The name of the command that plays it.
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Roll => Verb::ROLL.name,
            Self::Hold => Verb::HOLD.name,
            Self::Move(_) => Verb::MOVE.name,
            Self::Pass => Verb::PASS.name,
        }
    }

    /// For a sentence: `roll`, `move piece 4`. A bare "move 4" would read as a distance.
    pub(crate) fn in_words(self) -> String {
        Self::any_in_words(&[self])
    }

    /// `roll or hold`, `move piece 1 or piece 4`, `move piece 1, 2 or 4`.
    pub(crate) fn any_in_words(actions: &[Self]) -> String {
        let pieces: Vec<Piece> = actions.iter().filter_map(|action| action.piece()).collect();
        match pieces[..] {
            [] => alternatives(actions),
            [one, other] => format!("move piece {one} or piece {other}"),
            _ => format!("move piece {}", alternatives(pieces)),
        }
    }

    /// The piece that it moves.
    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Self::Move(piece) => Some(piece),
            _ => None,
        }
    }

    /// The action that `text` is, typed in any way that its command may be: `H`, `move:4`, `4`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(is_line_end);
        let (after, first) = preceded(gap, word_until(|c| c == ':')).parse(text).ok()?;
        let verb = Verb::ALL
            .iter()
            .find(|verb| is_named(first, verb.name, verb.aliases));
        let piece = |text| {
            let mut piece = preceded((opt(char(':')), gap), word.map_res(str::parse));
            piece
                .parse(text)
                .ok()
                .map(|(rest, piece)| (rest, Self::Move(piece)))
        };
        let (rest, action) = match verb {
            Some(Verb {
                action: Some(action),
                ..
            }) => (after, *action),
            Some(_) => piece(after)?,
            None => piece(text)?,
        };
        end(rest).is_ok().then_some(action)
    }
}

/// As a command: `roll`, `move E`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.piece() {
            Some(piece) => write!(f, "{} {piece}", self.verb()),
            None => f.write_str(self.verb()),
        }
    }
}

/// As a command: `roll 4`, `move E`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.throw() {
            Some(throw) => write!(f, "{} {throw}", Action::Roll),
            None => self.action().fmt(f),
        }
    }
}

impl From<Throw> for Step {
    fn from(throw: Throw) -> Self {
        match throw {
            Throw::One(die) => Self::Roll(die),
            Throw::Two(first, second) => Self::RollTwo(first, second),
        }
    }
}

impl Step {
    /// What the dice showed, if it is a roll.
    pub fn throw(self) -> Option<Throw> {
        match self {
            Self::Roll(die) => Some(Throw::One(die)),
            Self::RollTwo(first, second) => Some(Throw::Two(first, second)),
            _ => None,
        }
    }

    /// The choice behind the step.
    pub fn action(self) -> Action {
        match self {
            Self::Roll(_) | Self::RollTwo(..) => Action::Roll,
            Self::Hold => Action::Hold,
            Self::Move(piece) => Action::Move(piece),
            Self::Pass => Action::Pass,
        }
    }
}

/// The legal actions of a position, on the stack. It derefs to a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actions {
    /// The slots from `len` on keep their filler, which lets `Eq` be derived.
    slots: [Action; Self::CAPACITY],
    len: u8,
}

impl Actions {
    /// One for each piece of a side.
    pub(crate) const CAPACITY: usize = Piece::PER_SIDE;

    pub(crate) const NONE: Self = Self {
        slots: [Action::Roll; Self::CAPACITY],
        len: 0,
    };

    pub(crate) const ROLL: Self = Self::NONE.and(Action::Roll);

    #[must_use]
    pub(crate) const fn and(mut self, action: Action) -> Self {
        self.slots[self.len as usize] = action;
        self.len += 1;
        self
    }
}

impl Deref for Actions {
    type Target = [Action];

    fn deref(&self) -> &[Action] {
        &self.slots[..usize::from(self.len)]
    }
}

impl<'a> IntoIterator for &'a Actions {
    type Item = &'a Action;
    type IntoIter = std::slice::Iter<'a, Action>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl DiceMode {
    /// Whether `action` cannot be taken without being told what the dice show.
    pub(crate) fn needs_face(self, action: Action) -> bool {
        self == Self::Manual && action == Action::Roll
    }
}
