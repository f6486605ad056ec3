//! Every cause of an error, with its message and its code.

use thiserror::Error;

use super::{
    code::{Error, ErrorCode},
    refusal::Refusal,
};
use crate::{
    game::{Illegal, Impossible},
    limits::{MAX_LINE, MAX_RECORD, MAX_SOLVED_TARGET},
};

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        Self::new(fault.code(), fault.to_string())
    }
}

/// Strings that come from the input have been through `text::quote`.
#[derive(Debug, Error)]
pub(crate) enum Fault {
    #[error("{word} is not a {what}; {}", .nearest.map_or("'help' lists them".into(), |name| format!("did you mean '{name}'?")))]
    UnknownCommand {
        word: String,
        what: &'static str,
        nearest: Option<&'static str>,
    },
    #[error("the line holds NUL bytes; send text as UTF-8, or as UTF-16 with a byte-order mark")]
    Nul,
    #[error("column {column}: expected {expected}, found {found}; the form is '{usage}'")]
    Syntax {
        column: usize,
        expected: &'static str,
        found: String,
        usage: String,
    },
    #[error("a line is limited to {MAX_LINE} bytes")]
    LongLine,
    #[error("'{0}' is turned off by --safe")]
    Disabled(&'static str),

    #[error("no game is in play; start one with {0}")]
    NoGame(String),
    #[error("{cause}; try {advice}")]
    Illegal { cause: Illegal, advice: String },
    #[error("this game has no pieces to move; 'state' lists its legal actions")]
    NoPieces,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("'optimal', 'hint' and 'review' need a target of at most {MAX_SOLVED_TARGET}")]
    TooLarge,
    /// Only at the prompt, which shows no codes.
    #[error("the match was stopped before its end; a lower games= makes it shorter")]
    Stopped,

    #[error("{word} is not a game; try {games}")]
    UnknownGame { word: String, games: String },
    #[error("{word} is not an option of '{command}'; try {options}")]
    UnknownOption {
        word: String,
        command: String,
        options: String,
    },
    #[error("{0} is given twice; give each option at most once")]
    RepeatedOption(&'static str),
    #[error("{name} is required, and takes {takes}")]
    MissingOption { name: &'static str, takes: String },
    #[error("{name} takes {takes}, not {word}")]
    BadValue {
        name: &'static str,
        takes: String,
        word: String,
    },
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error("{0}")]
    BadPosition(String),

    #[error("cannot {verb} {file}: {cause}")]
    Io {
        verb: &'static str,
        file: String,
        cause: std::io::Error,
    },
    #[error("a record is limited to {} MiB", MAX_RECORD >> 20)]
    LongRecord,
    #[error("line {line}: {flaw}")]
    BadRecord { line: u64, flaw: Flaw },
}

/// What is wrong at one line of a record.
#[derive(Debug, Error)]
pub(crate) enum Flaw {
    #[error("the file is not text, or is UTF-16 without a byte-order mark")]
    Binary,
    #[error("record format {0} is unknown to this version; a later kyboi may load it")]
    Format(String),
    #[error("the record has been cut off: it has a header but no '# end' line")]
    CutOff,
    #[error("a record begins with 'new'")]
    NoNew,
    #[error("'{0}' cannot stand here; a record is one 'new', then actions and 'seat' lines")]
    Stray(&'static str),
    #[error(transparent)]
    Command(Error),
}

impl Fault {
    fn code(&self) -> ErrorCode {
        match self {
            Self::UnknownCommand { .. } => ErrorCode::UnknownCommand,
            Self::Nul | Self::Syntax { .. } => ErrorCode::Syntax,
            Self::LongLine | Self::LongRecord | Self::TooLarge | Self::Stopped => ErrorCode::Limit,
            Self::Disabled(_) => ErrorCode::Disabled,
            Self::NoGame(_) => ErrorCode::NoGame,
            Self::NoPieces => ErrorCode::WrongGame,
            Self::Illegal { cause, .. } | Self::Refused(Refusal::Illegal(cause)) => match cause {
                Illegal::GameOver { .. } => ErrorCode::GameOver,
                Illegal::WrongGame { .. } => ErrorCode::WrongGame,
                Illegal::RollFirst => ErrorCode::RollFirst,
                Illegal::AlreadyRolled { .. } => ErrorCode::AlreadyRolled,
                Illegal::NotYourPiece { .. } => ErrorCode::NotYourPiece,
                Illegal::SquareTaken { .. } | Illegal::LineFull { .. } => ErrorCode::Occupied,
                Illegal::MustMove => ErrorCode::MustMove,
            },
            Self::Refused(Refusal::DieRequired) => ErrorCode::DieRequired,
            Self::Refused(Refusal::WrongDie { .. }) => ErrorCode::WrongDie,
            Self::Refused(Refusal::NothingToUndo) => ErrorCode::NothingToUndo,
            Self::Refused(Refusal::TooLong { .. }) => ErrorCode::Limit,
            Self::UnknownGame { .. } => ErrorCode::UnknownGame,
            Self::UnknownOption { .. }
            | Self::RepeatedOption(_)
            | Self::MissingOption { .. }
            | Self::BadValue { .. } => ErrorCode::BadOption,
            Self::Impossible(_) | Self::BadPosition(_) => ErrorCode::BadPosition,
            Self::Io { .. } => ErrorCode::Io,
            Self::BadRecord {
                flaw: Flaw::Command(error),
                ..
            } if error.code() == ErrorCode::Limit => ErrorCode::Limit,
            Self::BadRecord { .. } => ErrorCode::BadRecord,
        }
    }
}
