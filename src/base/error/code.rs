//! An error as users see it: a stable code for programs, and its cause and advice for people.

use std::{fmt, sync::Arc};

use thiserror::Error;

use crate::base::text::{named_enum, quote};

/// The most characters in a message.
const MAX_MESSAGE: usize = 300;

named_enum! {
    /// The kind of an [`Error`](struct@Error). `protocol.md` says when each one applies.
    #[non_exhaustive]
    pub enum ErrorCode {
        UnknownCommand = "unknown-command",
        Syntax = "syntax",
        NoGame = "no-game",
        GameOver = "game-over",
        WrongGame = "wrong-game",
        RollFirst = "roll-first",
        AlreadyRolled = "already-rolled",
        DieRequired = "die-required",
        WrongDie = "wrong-die",
        NotYourPiece = "not-your-piece",
        Occupied = "occupied",
        MustMove = "must-move",
        UnknownGame = "unknown-game",
        BadOption = "bad-option",
        BadPosition = "bad-position",
        NothingToUndo = "nothing-to-undo",
        BadRecord = "bad-record",
        Io = "io",
        Disabled = "disabled",
        Limit = "limit",
        BotFailed = "bot-failed",
        NotAllowed = "not-allowed",
        NotYourTurn = "not-your-turn",
    }
}

named_enum! {
    /// How an outside bot failed.
    #[non_exhaustive]
    pub enum BotFailure {
        Start = "start",
        Exit = "exit",
        Answer = "answer",
        Timeout = "timeout",
        Budget = "budget",
        Unjudged = "unjudged",
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A refused command or call. It displays as its message: one line of at most 300 characters.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct Error {
    code: ErrorCode,
    message: Box<str>,
    cause: Box<str>,
    advice: Option<Box<str>>,
    /// For [`ErrorCode::BotFailed`].
    pub(crate) bot_failure: Option<BotFailure>,
    /// What that bot did, to follow its name.
    pub(crate) account: Option<Box<str>>,
    /// The line of that bot's file with which the account ends.
    pub(crate) line_of_code: Option<Box<str>>,
    /// The last lines of that bot's stderr, if the message has not all of them.
    pub(crate) stderr: Option<Arc<Vec<String>>>,
}

impl Error {
    pub(super) fn new(code: ErrorCode, cause: String) -> Self {
        let cause = shortened(cause);
        Self {
            code,
            message: cause.clone(),
            cause,
            advice: None,
            bot_failure: None,
            account: None,
            line_of_code: None,
            stderr: None,
        }
    }

    /// An outside bot has failed. `account` is what it did, to follow its name.
    pub(crate) fn bot_failed(bot: &str, reason: BotFailure, account: &str) -> Self {
        Self {
            bot_failure: Some(reason),
            account: Some(account.into()),
            ..Self::new(ErrorCode::BotFailed, format!("bot {bot} {account}"))
        }
    }

    /// The same error, with `advice` on what to type.
    pub(crate) fn advising(mut self, advice: impl Into<String>) -> Self {
        let advice = advice.into();
        // A long cause is cut so that it does not push the advice out of the message.
        let advice_room = advice.chars().count().min(MAX_MESSAGE / 2) + "; ".len();
        let cause = quote::shortened(self.cause.to_string(), MAX_MESSAGE - advice_room);
        self.message = shortened(format!("{cause}; {advice}"));
        self.advice = Some(shortened(advice));
        self
    }

    /// The message, in which a bot that has failed is called `who`.
    pub(crate) fn message_about(&self, who: &str) -> String {
        match (&self.account, &self.advice) {
            (Some(account), Some(advice)) => format!("{who} {account}; {advice}"),
            (Some(account), None) => format!("{who} {account}"),
            (None, _) => self.to_string(),
        }
    }

    /// What a bot that has failed last wrote to stderr, set in as a quotation.
    pub(crate) fn last_words(&self) -> impl Iterator<Item = String> {
        let lines = self.stderr.iter().flat_map(|lines| lines.iter());
        lines.map(|line| format!("    {line}"))
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The [cause](Self::cause), then any [advice](Self::advice). Its wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What is wrong. It reads well alone, so a front end at which nobody types can show just this.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What would work, for someone who types commands.
    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }
}

fn shortened(text: String) -> Box<str> {
    quote::shortened(text, MAX_MESSAGE).into()
}
