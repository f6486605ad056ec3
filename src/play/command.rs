//! The commands of which a game is made.

use crate::base::{Action, Seat, Throw};

pub(crate) const RESIGN: &str = "resign";

/// A command that can move the game on.
#[derive(Clone, Copy)]
pub(crate) enum Play<'a> {
    Act(Action),
    /// A roll that names its faces.
    Throw(Throw),
    Resign(Option<Seat>),
    Seat(Seat, &'a str),
    Go(Option<&'a str>),
}

impl Play<'_> {
    /// The action that it names, if it is one of the rules.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Act(action) => Some(action),
            Self::Throw(_) => Some(Action::Roll),
            Self::Resign(_) | Self::Seat(..) | Self::Go(_) => None,
        }
    }
}
