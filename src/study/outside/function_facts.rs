//! What a reader should know about how a student's function was run.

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
