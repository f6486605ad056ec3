//! What the engine answers. An [`Answer`] stays a typed value until it is encoded: `lines` says which
//! data lines it comes to, `encode` writes those as text or JSON, and `csv` makes a table of a study.

pub mod answer;
pub mod csv;
mod encode;
mod game_lines;
mod lines;
mod study_fields;
mod study_lines;
pub mod words;

use answer::Answer;

use crate::base::{Error, Narrator};

/// The reply to one command. It displays as the protocol's text form, line ends included.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub(crate) id: Option<String>,
    pub(crate) outcome: Result<Answer, Error>,
    /// What the sides are called, if each line is to be followed by its sentence.
    pub(crate) narrator: Option<Narrator>,
}

impl Reply {
    /// The command's `@ID`, if it had one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// What the command has come to, or why it was refused.
    pub fn outcome(&self) -> Result<&Answer, &Error> {
        self.outcome.as_ref()
    }

    /// Whether this answers `quit`, so that the caller should stop reading.
    pub fn is_quit(&self) -> bool {
        matches!(self.outcome, Ok(Answer::Quit))
    }
}
