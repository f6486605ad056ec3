//! Every cause of an error, with its advice and its code.

use thiserror::Error;

use super::{
    code::{Error, ErrorCode},
    record_flaw::RecordFlaw,
    refusal::Refusal,
};
use crate::base::{
    action::Action,
    illegal::{BadPosition, IllegalAction},
    limits::{
        MAX_LEAGUE, MAX_LINE, MAX_QUESTIONS, MAX_RECORD, MAX_STEPS, MAX_TABLES,
        MAX_UNFINISHED_STRATEGIES,
    },
    text::{cause_of, quote},
};

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        let error = Self::new(cause.code(), cause.to_string());
        match cause.advice() {
            Some(advice) => error.advising(advice),
            None => error,
        }
    }
}

/// Each displays as words that a GUI can show alone. What to type belongs in [`Cause::advice`].
///
/// Strings that come from the input have been through `text::quote`.
#[derive(Debug, Error)]
pub(crate) enum Cause {
    #[error("{word} is not a {what}")]
    UnknownCommand {
        word: String,
        what: &'static str,
        nearest: Option<&'static str>,
    },
    #[error("the line holds NUL bytes")]
    Nul,
    #[error("a command is missing")]
    NoCommand,
    #[error("column {column}: expected {expected}, found {found}")]
    Syntax {
        column: usize,
        expected: &'static str,
        found: String,
        usage: String,
    },
    #[error("a line is limited to {MAX_LINE} bytes")]
    LongLine,
    #[error("{0} is turned off")]
    Disabled(String),
    #[error("{0} is not allowed {1}")]
    NotAllowed(String, &'static str),
    #[error("it is {0} turn")]
    NotYourTurn(String),
    #[error("the dice are manual, so the host rolls")]
    HostRolls,
    #[error("no game is in play at this table")]
    EmptyTable,
    #[error("there may be at most {MAX_TABLES} tables")]
    ManyTables,
    #[error("{0} is not part of this game")]
    WrongGame(String),

    #[error("no game is in play")]
    NoGame(String),
    /// The message names the sides as the reply does.
    #[error("{message}")]
    IllegalAction {
        cause: IllegalAction,
        message: String,
    },
    #[error("this game has no pieces to move")]
    NoPieces,
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A limit of one game, in its own words.
    #[error("{0}")]
    GameLimit(String),
    #[error(
        "asking an outside bot about every position would take more than {MAX_QUESTIONS} questions"
    )]
    ManyQuestions,
    #[error("a league takes up to {MAX_LEAGUE} bots besides optimal, and {0} were found")]
    LargeLeague(usize),
    #[error(
        "these bots drag a game out so long that exact figures would take over {MAX_STEPS} steps"
    )]
    MuchWork,
    /// Only on a terminal, which shows no codes.
    #[error("stopped before the end")]
    Stopped,
    #[error("kyboi has no room to start {0}, which is no fault of the bot: {1}")]
    NoRoom(String, std::io::Error),
    #[error("the answers of {0} may not follow from the position alone, so it has no policy")]
    Unsteady(String),
    #[error(
        "an engine holds {MAX_LEAGUE} strategies, of which {MAX_UNFINISHED_STRATEGIES} may owe answers"
    )]
    ManyStrategies,
    #[error("only {games} has '{study}'")]
    NoStudy { games: String, study: &'static str },
    #[error("a bot failed after '{0}', which cannot be changed now")]
    MustRepeat(Action),

    #[error("{word} is not a game")]
    UnknownGame { word: String, games: String },
    #[error("{word} is not an option of '{command}'")]
    UnknownOption {
        word: String,
        command: String,
        options: String,
    },
    #[error("{0} is not an option: these games are for two players")]
    TwoPlayers(String),
    #[error("{name} cannot be a name, as it {flaw}")]
    BadName {
        name: String,
        flaw: String,
        form: String,
    },
    #[error("{0} is given twice")]
    RepeatedOption(&'static str),
    #[error("{0} is named twice")]
    RepeatedBot(String),
    #[error("the option {name} is required")]
    MissingOption { name: &'static str, takes: String },
    #[error("{word} is not valid for {name}")]
    BadValue {
        name: &'static str,
        takes: String,
        word: String,
    },

    #[error("cannot {verb} {file}: {}", cause_of(.cause))]
    Io {
        verb: &'static str,
        file: String,
        cause: std::io::Error,
    },
    #[error("a record is limited to {} MiB", MAX_RECORD >> 20)]
    LongRecord,
    #[error("line {line}: {flaw}")]
    BadRecord { line: u64, flaw: RecordFlaw },
    /// It has neither a header nor a game. The flaw is that of its first line with any text.
    #[error("this is not a kyboi game")]
    NoRecord { line: u64, flaw: RecordFlaw },
}

impl Cause {
    /// The option `name` was given `word`, which is not what it `takes`.
    pub fn bad_value(name: &'static str, takes: impl ToString, word: &str) -> Error {
        let takes = takes.to_string();
        let word = quote::word(word);
        Self::BadValue { name, takes, word }.into()
    }

    /// What would work, where the cause alone tells. Other advice is added with [`Error::advising`].
    fn advice(&self) -> Option<String> {
        Some(match self {
            Self::UnknownCommand {
                nearest: Some(name),
                ..
            } => format!("did you mean '{name}'?"),
            Self::UnknownCommand { .. } | Self::NoCommand => "'help' lists them".into(),
            Self::Nul => "send text as UTF-8, or as UTF-16 with a byte-order mark".into(),
            Self::Syntax { usage, .. } => format!("the form is '{usage}'"),
            Self::Disabled(_) => "kyboi was started with --safe".into(),
            Self::NotAllowed(..) => "'help' lists what is".into(),
            Self::ManyTables => "close one first".into(),
            Self::NoGame(commands) => format!("start one with {commands}"),
            Self::NoPieces => "'state' lists its legal actions".into(),
            Self::Refused(Refusal::DieRequired) => {
                "name it, as in 'roll 4', or 'roll 3 4' for two dice".into()
            }
            Self::Refused(Refusal::WrongDie { .. }) => {
                "roll without a face, or use dice=manual".into()
            }
            Self::LargeLeague(_) => "split the class".into(),
            Self::ManyStrategies => "finish one, or try 'strategy forget'".into(),
            Self::MuchWork => "try other bots or rules".into(),
            Self::NoRoom(..) => "raise the limit (ulimit) or run fewer".into(),
            Self::ManyQuestions | Self::Unsteady(_) | Self::NoStudy { .. } => "try 'grade'".into(),
            Self::MustRepeat(action) => format!("try '{action}' again"),
            Self::UnknownGame { games, .. } => format!("try {games}"),
            Self::UnknownOption { options, .. } => format!("try {options}"),
            Self::TwoPlayers(_) => "they are p1 and p2".into(),
            Self::BadName { form, .. } => format!("a name is {form}"),
            Self::RepeatedOption(_) => "give each option at most once".into(),
            Self::RepeatedBot(_) => "name each bot once".into(),
            Self::MissingOption { name, takes } => format!("{name}=VALUE takes {takes}"),
            Self::BadValue { takes, .. } => format!("it takes {takes}"),
            Self::BadRecord { flaw, .. } => flaw.advice()?,
            Self::NoRecord { line, flaw } => match flaw {
                // The line may be a misspelt `new`.
                RecordFlaw::Prose(error) => format!("line {line}: {error}"),
                _ => flaw.advice()?,
            },
            _ => return None,
        })
    }

    fn code(&self) -> ErrorCode {
        match self {
            Self::UnknownCommand { .. } => ErrorCode::UnknownCommand,
            Self::Nul | Self::NoCommand | Self::Syntax { .. } => ErrorCode::Syntax,
            Self::LongLine
            | Self::LongRecord
            | Self::GameLimit(_)
            | Self::ManyQuestions
            | Self::LargeLeague(_)
            | Self::MuchWork
            | Self::ManyStrategies
            | Self::ManyTables
            | Self::Stopped => ErrorCode::Limit,
            Self::Refused(Refusal::NoAnswer) => ErrorCode::BotFailed,
            Self::Disabled(_) => ErrorCode::Disabled,
            Self::NotAllowed(..) | Self::MustRepeat(_) => ErrorCode::NotAllowed,
            Self::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Self::EmptyTable | Self::NoGame(_) => ErrorCode::NoGame,
            Self::NoPieces | Self::NoStudy { .. } | Self::WrongGame(_) => ErrorCode::WrongGame,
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
            Self::Io { .. } | Self::NoRoom(..) => ErrorCode::Io,
            Self::BadRecord { flaw, .. } | Self::NoRecord { flaw, .. } => flaw.code(),
        }
    }
}

impl From<BadPosition> for Error {
    fn from(cause: BadPosition) -> Self {
        Self::new(ErrorCode::BadPosition, cause.0)
    }
}
