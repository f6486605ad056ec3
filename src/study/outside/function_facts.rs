//! What a reader should know about how a student's function was run.

use std::fmt;

use crate::base::{BotFailure, Error, text::quote};

/// Why a function has no figure, in the adapter's words, whether a terminal or a client has run it.
#[derive(Clone)]
pub(crate) struct FunctionFailure {
    pub reason: BotFailure,
    cause: String,
    /// The line of the student's code with which the cause ends.
    pub code: Option<Box<str>>,
}

impl FunctionFailure {
    pub fn new(reason: BotFailure, cause: &str, code: &str) -> Self {
        Self {
            reason,
            cause: quote::printable(cause),
            code: (!code.is_empty()).then(|| quote::printable(code).into()),
        }
    }

    /// To follow the bot's name.
    pub fn account(&self) -> String {
        format!("failed: {}", self.cause)
    }

    pub fn error(&self, bot: &str) -> Error {
        let mut error = Error::bot_failed(bot, self.reason, &self.account());
        error.line_of_code = self.code.clone();
        error
    }
}

/// One of a function's parameters, as Python names it.
#[derive(Clone)]
pub(crate) struct Parameter {
    pub name: String,
    /// What the call gives it, such as `total`.
    pub value: String,
}

/// Which files a function's private copy lacks, as they are too many or too large.
#[derive(Clone)]
pub(crate) enum FilesLeftOut {
    /// Those that are nobody's entry.
    Shared,
    /// All but the one that defines the function.
    All,
    /// Those that a client names, which has limits of its own.
    Named(String),
}

impl FilesLeftOut {
    pub const MOST_FILES: usize = 200;
    pub const MOST_MIB: u64 = 32;
}

/// To follow the bot's name.
impl fmt::Display for FilesLeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = match self {
            Self::Shared => "the files beside it",
            Self::All => "its other files",
            Self::Named(files) => return write!(f, "ran without {files}, for lack of room"),
        };
        let (count, size) = (Self::MOST_FILES, Self::MOST_MIB);
        write!(
            f,
            "ran without {which}, as they are over {count} files or {size} MiB"
        )
    }
}
