use super::line::Line;
use crate::base::Error;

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
