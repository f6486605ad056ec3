//! What can be wrong with a record.

use thiserror::Error;

use super::code::{Error, ErrorCode};

/// What is wrong at one line of a record.
#[derive(Debug, Error)]
pub(crate) enum RecordFlaw {
    #[error("the file is not text")]
    Binary,
    #[error("record format {0} is unknown to this version, but a later kyboi may load it")]
    Format(String),
    #[error("the record has been cut off")]
    CutOff,
    #[error("no game has been started")]
    NoNew,
    #[error("'{0}' cannot stand here")]
    Stray(&'static str),
    /// The line is no command.
    #[error("{}", .0.cause())]
    Prose(Error),
    /// The line is a command, and was refused.
    #[error("{}", .0.cause())]
    Command(Error),
}

const NOTE: &str = "a note needs a '#' before it";

impl RecordFlaw {
    pub(super) fn advice(&self) -> Option<String> {
        Some(match self {
            Self::Binary => "a record is UTF-8, or UTF-16 with a byte-order mark".into(),
            Self::Format(_) => return None,
            Self::CutOff => "it has a header but no '# end' line".into(),
            Self::NoNew => "a record begins with 'new'".into(),
            Self::Stray(_) => {
                format!("a record is one 'new', then actions and 'seat' lines, and {NOTE}")
            }
            Self::Prose(error) => match error.advice() {
                Some(advice) => format!("{advice} ({NOTE})"),
                None => NOTE.into(),
            },
            Self::Command(error) => error.advice()?.into(),
        })
    }

    pub(super) fn code(&self) -> ErrorCode {
        match self {
            Self::Command(error) | Self::Prose(error) if error.code() == ErrorCode::Limit => {
                ErrorCode::Limit
            }
            _ => ErrorCode::BadRecord,
        }
    }
}
