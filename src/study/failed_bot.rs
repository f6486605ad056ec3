//! An outside bot that broke.

use crate::base::{BotFailure, Error, PlainLine, Value};

/// An outside bot that broke.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FailedBot {
    /// Its name.
    pub bot: String,
    /// How it broke.
    pub reason: BotFailure,
    /// The same in words.
    pub error: Error,
}

impl FailedBot {
    pub(crate) fn new(bot: &str, error: &Error) -> Self {
        Self {
            bot: bot.into(),
            reason: error.bot_failure.unwrap_or(BotFailure::Unjudged),
            error: error.clone(),
        }
    }

    pub(crate) fn line(&self) -> PlainLine {
        PlainLine::new("failed")
            .with("bot", Value::name(&self.bot))
            .with("reason", self.reason.as_str())
            .with_sentence(self.error.to_string())
    }
}
