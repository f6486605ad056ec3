//! The one thing that most explains why a bot loses.

use super::action::Action;

/// Looks through a bot's choices for the gross faults that one game knows.
pub trait Diagnosis<G> {
    /// The bot takes `played` in the seen `position` so many times in a game, at this `cost` each.
    fn note(&mut self, position: &G, played: Action, visits: f64, cost: f64);

    /// The gross fault that is behind most of its loss, if there is one.
    fn main_cause(&self) -> Option<MainCause>;

    /// What the mistakes that have no theme are in this game, as a phrase.
    fn other_mistakes(&self) -> &'static str;
}

/// Why a bot loses.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MainCause {
    /// Its name in the protocol.
    pub name: &'static str,
    /// A sentence without its full stop.
    pub(crate) statement: String,
    /// The slip in a bot's code that often lies behind it, as the end of that sentence.
    pub(crate) likely_slip: Option<&'static str>,
}

impl MainCause {
    pub(crate) fn new(name: &'static str, statement: impl Into<String>) -> Self {
        Self {
            name,
            statement: statement.into(),
            likely_slip: None,
        }
    }

    /// The cause in one plain sentence.
    pub fn sentence(&self) -> String {
        match self.likely_slip {
            Some(slip) => format!("{}, so {slip}.", self.statement),
            None => format!("{}.", self.statement),
        }
    }
}
