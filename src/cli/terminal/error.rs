//! Why a front end stops early, and the exit status that follows.

use std::{io, path::PathBuf};

use thiserror::Error;

use crate::{
    base::{
        Error,
        text::{cause_of, quote},
    },
    protocol::Answer,
    study::report::Sheets,
};

/// Why a front end stopped early.
#[derive(Debug, Error)]
pub enum ProgramError {
    #[error("cannot open {}: {}", quote::path(.0), cause_of(.1))]
    Open(PathBuf, io::Error),
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    #[error("line {line}: error {} {error}", .error.code())]
    Strict { line: u64, error: Error },
    #[error(transparent)]
    Refused(Error),
    /// A study's words from the shell do not parse, most often for want of quotes.
    #[error(
        "{0}.\nAn option is KEY=VALUE. A program comes as in bot=mine --bot mine=\"python3 bot.py\",\nand Python functions as in --functions class='choice(total, mine, theirs)'"
    )]
    StudySyntax(Error),
    #[error("not all sheets were written: {0}")]
    SheetsMissing(Error),
    #[error("{0}")]
    WrongCall(String),
    #[error("no unfinished game is kept; 'kyboi play' starts a new one")]
    NothingKept,
    /// The person has typed `quit`, or their input has ended.
    #[error("quit")]
    Quit,
    /// Ctrl-C has ended a question, a guided game or a study.
    #[error("interrupted")]
    Interrupted,
}

impl ProgramError {
    pub(crate) fn wrong_call(cause: impl ToString) -> Self {
        Self::WrongCall(cause.to_string())
    }

    /// Fails if a part of the work for `answer` was not done.
    pub(crate) fn check_whole(answer: &Answer) -> Result<(), Self> {
        if let Answer::Study(report) = answer
            && let Sheets::Missing(error) = &report.sheets
        {
            return Err(Self::SheetsMissing(error.clone()));
        }
        Ok(())
    }

    /// The last lines of the stderr of a bot that has failed.
    pub(crate) fn last_words(&self) -> Vec<String> {
        match self {
            Self::Strict { error, .. } | Self::Refused(error) => error.last_words().collect(),
            _ => Vec::new(),
        }
    }

    /// The program's exit status. With 0 there is nothing to report, as the reader has gone.
    pub fn status(&self) -> u8 {
        match self {
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Self::Quit => 0,
            Self::WrongCall(_) => 2,
            _ => 1,
        }
    }
}
