//! What a bot is asked, and what it can answer.

use crate::{
    base::{Action, Game},
    games::Examinable,
};

#[derive(Clone, Copy)]
pub(crate) struct Question<G> {
    /// A seen position, which has the count of rolls in this turn.
    pub position: G,
    /// The turns that the bot has finished in this game.
    pub turns: u32,
    /// The games that this process has finished.
    pub games: u32,
}

impl<G: Examinable> Question<G> {
    /// A question that belongs to no game.
    pub fn about(position: G) -> Self {
        Self {
            position,
            turns: 0,
            games: 0,
        }
    }

    /// The names that the call of a function may use.
    pub fn names() -> impl Iterator<Item = &'static str> {
        G::CALL_NAMES
            .iter()
            .copied()
            .chain(["rolls", "turns", "games"])
    }

    /// The value of each of those names.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let counts = [self.position.rolls().into(), self.turns, self.games];
        self.position.call_values().map(u32::from).chain(counts)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Decision {
    /// An action that is legal there.
    Takes(Action),
    /// A function returned `None`. That is a hold, if the function says roll somewhere.
    Nothing,
}

impl Decision {
    /// The answer that the Python adapter writes as `letter`.
    pub fn of_letter(letter: u8) -> Option<Self> {
        match letter {
            b'r' => Some(Self::Takes(Action::Roll)),
            b'h' => Some(Self::Takes(Action::Hold)),
            b'n' => Some(Self::Nothing),
            _ => None,
        }
    }

    pub fn action(self) -> Action {
        match self {
            Self::Takes(action) => action,
            Self::Nothing => Action::Hold,
        }
    }
}

/// Why a function fails that returns `None` and never says roll.
pub(crate) const NEVER_ROLLS: &str = "it returns None and never says roll";

/// Counts the turns that one side has finished in a game.
#[derive(Default)]
pub(crate) struct TurnCount {
    begun: u32,
}

impl TurnCount {
    /// The side acts in `position`.
    pub fn add(&mut self, position: &impl Game) {
        // A game that was set up can begin in the middle of a turn.
        if *position.legal() == [Action::Roll] || self.begun == 0 {
            self.begun += 1;
        }
    }

    pub fn finished(&self) -> u32 {
        self.begun.saturating_sub(1)
    }
}
