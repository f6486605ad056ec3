//! Every cause of an error, with its message and its code.

use thiserror::Error;

use super::{
    code::{BotFailure, Error, ErrorCode},
    refusal::Refusal,
};
use crate::base::{
    action::Action,
    illegal::{BadPosition, IllegalAction},
    limits::{MAX_LINE, MAX_QUESTIONS, MAX_RECORD, MAX_STEPS, MAX_TABLES},
    text::{cause_of, quote},
};

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        let mut error = Self::new(cause.code(), cause.to_string());
        if let Cause::BotFailed { lapse, .. } = cause {
            error.bot_failure = Some(lapse);
        }
        error
    }
}

/// Strings that come from the input have been through `text::quote`.
#[derive(Debug, Error)]
pub(crate) enum Cause {
    #[error("{word} is not a {what}; {}", .nearest.map_or("'help' lists them".into(), |name| format!("did you mean '{name}'?")))]
    UnknownCommand {
        word: String,
        what: &'static str,
        nearest: Option<&'static str>,
    },
    #[error("the line holds NUL bytes; send text as UTF-8, or as UTF-16 with a byte-order mark")]
    Nul,
    #[error("a command is missing; 'help' lists them")]
    NoCommand,
    #[error("column {column}: expected {expected}, found {found}; the form is '{usage}'")]
    Syntax {
        column: usize,
        expected: &'static str,
        found: String,
        usage: String,
    },
    #[error("a line is limited to {MAX_LINE} bytes")]
    LongLine,
    #[error("{0} is turned off by --safe")]
    Disabled(String),
    #[error("{0} is not allowed {1}; 'help' lists what is")]
    NotAllowed(String, &'static str),
    #[error("it is {0} turn")]
    NotYourTurn(String),
    #[error("the dice are manual, so the host rolls")]
    HostRolls,
    #[error("no game is in play at this table")]
    EmptyTable,
    #[error("there may be {MAX_TABLES} tables; close one first")]
    ManyTables,
    #[error("{word} is not part of this game; try {advice}")]
    WrongGame { word: String, advice: String },

    #[error("no game is in play; start one with {0}")]
    NoGame(String),
    /// The message names the sides as the reply does, and says what would work.
    #[error("{message}")]
    IllegalAction {
        cause: IllegalAction,
        message: String,
    },
    #[error("this game has no pieces to move; 'state' lists its legal actions")]
    NoPieces,
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A limit of one game, in its own words.
    #[error("{0}")]
    GameLimit(String),
    #[error(
        "exact figures would put more than {MAX_QUESTIONS} questions to an outside bot; try a lower target, 'match' or --bot-live"
    )]
    ManyQuestions,
    #[error(
        "these bots drag a game out so long that exact figures would take over {MAX_STEPS} steps; try other bots or rules"
    )]
    MuchWork,
    /// Only on a terminal, which shows no codes.
    #[error("stopped before the end")]
    Stopped,
    #[error(
        "kyboi has no room to start {0}: {1}; that is no fault of the bot, so raise the limit (ulimit) or run fewer"
    )]
    NoRoom(String, std::io::Error),
    #[error(
        "{0} is judged by play, as its answers may not follow from the position alone, so it has no policy; try 'grade'"
    )]
    Unsteady(String),
    #[error("only {games} has '{study}'; try 'grade'")]
    NoStudy { games: String, study: &'static str },
    #[error("a bot failed after '{0}', which cannot be changed now; try '{0}' again")]
    MustRepeat(Action),
    #[error("bot {bot} {account}")]
    BotFailed {
        bot: String,
        lapse: BotFailure,
        account: String,
    },

    #[error("{word} is not a game; try {games}")]
    UnknownGame { word: String, games: String },
    #[error("{word} is not an option of '{command}'; try {options}")]
    UnknownOption {
        word: String,
        command: String,
        options: String,
    },
    #[error("{0} is not an option: these games are for two players, p1 and p2")]
    TwoPlayers(String),
    #[error("{name} cannot be a name, as it {flaw}; a name is {form}")]
    BadName {
        name: String,
        flaw: String,
        form: String,
    },
    #[error("{0} is given twice; give each option at most once")]
    RepeatedOption(&'static str),
    #[error("{0} is named twice; name each bot once")]
    RepeatedBot(String),
    #[error("the option {name} is required, as {name}=VALUE, and takes {takes}")]
    MissingOption { name: &'static str, takes: String },
    #[error("{name} takes {takes}, not {word}")]
    BadValue {
        name: &'static str,
        takes: String,
        word: String,
    },
    #[error(transparent)]
    BadPosition(#[from] BadPosition),

    #[error("cannot {verb} {file}: {}{advice}", cause_of(.cause))]
    Io {
        verb: &'static str,
        file: String,
        cause: std::io::Error,
        advice: &'static str,
    },
    #[error("a record is limited to {} MiB", MAX_RECORD >> 20)]
    LongRecord,
    #[error("line {line}: {flaw}")]
    BadRecord { line: u64, flaw: RecordFlaw },
}

/// What is wrong at one line of a record.
#[derive(Debug, Error)]
pub(crate) enum RecordFlaw {
    #[error("the file is not text, or is UTF-16 without a byte-order mark")]
    Binary,
    #[error("record format {0} is unknown to this version; a later kyboi may load it")]
    Format(String),
    #[error("the record has been cut off: it has a header but no '# end' line")]
    CutOff,
    #[error("a record begins with 'new'")]
    NoNew,
    #[error(
        "'{0}' cannot stand here; a record is one 'new', then actions and 'seat' lines, and a note needs a '#' before it"
    )]
    Stray(&'static str),
    #[error("{0} (a note needs a '#' before it)")]
    Prose(Error),
    #[error(transparent)]
    Command(Error),
}

impl Cause {
    /// The option `name` was given `word`, which is not what it `takes`.
    pub fn bad_value(name: &'static str, takes: impl ToString, word: &str) -> Error {
        let takes = takes.to_string();
        let word = quote::word(word);
        Self::BadValue { name, takes, word }.into()
    }

    fn code(&self) -> ErrorCode {
        match self {
            Self::UnknownCommand { .. } => ErrorCode::UnknownCommand,
            Self::Nul | Self::NoCommand | Self::Syntax { .. } => ErrorCode::Syntax,
            Self::LongLine
            | Self::LongRecord
            | Self::GameLimit(_)
            | Self::ManyQuestions
            | Self::MuchWork
            | Self::ManyTables => ErrorCode::Limit,
            Self::Stopped => ErrorCode::Limit,
            Self::BotFailed { .. } | Self::Refused(Refusal::NoAnswer) => ErrorCode::BotFailed,
            Self::Disabled(_) => ErrorCode::Disabled,
            Self::NotAllowed(..) | Self::MustRepeat(_) => ErrorCode::NotAllowed,
            Self::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Self::EmptyTable | Self::NoGame(_) => ErrorCode::NoGame,
            Self::NoPieces | Self::NoStudy { .. } | Self::WrongGame { .. } => ErrorCode::WrongGame,
            Self::IllegalAction { cause, .. } | Self::Refused(Refusal::IllegalAction(cause)) => {
                match cause {
                    IllegalAction::GameOver { .. } => ErrorCode::GameOver,
                    IllegalAction::WrongGame { .. } => ErrorCode::WrongGame,
                    IllegalAction::RollFirst => ErrorCode::RollFirst,
                    IllegalAction::AlreadyRolled { .. } => ErrorCode::AlreadyRolled,
                    IllegalAction::NotYourPiece { .. } => ErrorCode::NotYourPiece,
                    IllegalAction::SquareTaken { .. } | IllegalAction::LineFull { .. } => {
                        ErrorCode::Occupied
                    }
                    IllegalAction::WrongDice { .. } => ErrorCode::WrongDie,
                    IllegalAction::MustMove => ErrorCode::MustMove,
                    IllegalAction::HighTotal { .. } => ErrorCode::Limit,
                }
            }
            Self::HostRolls | Self::Refused(Refusal::DieRequired) => ErrorCode::DieRequired,
            Self::Refused(Refusal::WrongDie { .. }) => ErrorCode::WrongDie,
            Self::Refused(Refusal::NothingToUndo) => ErrorCode::NothingToUndo,
            Self::Refused(Refusal::TooLong { .. } | Refusal::Stalled { .. }) => ErrorCode::Limit,
            Self::UnknownGame { .. } => ErrorCode::UnknownGame,
            Self::UnknownOption { .. }
            | Self::BadName { .. }
            | Self::RepeatedOption(_)
            | Self::RepeatedBot(_)
            | Self::Unsteady(_)
            | Self::TwoPlayers(_)
            | Self::MissingOption { .. }
            | Self::BadValue { .. } => ErrorCode::BadOption,
            Self::BadPosition(_) => ErrorCode::BadPosition,
            Self::Io { .. } | Self::NoRoom(..) => ErrorCode::Io,
            Self::BadRecord {
                flaw: RecordFlaw::Command(error) | RecordFlaw::Prose(error),
                ..
            } if error.code() == ErrorCode::Limit => ErrorCode::Limit,
            Self::BadRecord { .. } => ErrorCode::BadRecord,
        }
    }
}

impl From<BadPosition> for Error {
    fn from(cause: BadPosition) -> Self {
        Cause::BadPosition(cause).into()
    }
}
