//! Runs a program as a bot.

mod account;
mod clock;
mod dialect;
mod function;
mod interview;
mod player;
mod private_folder;
mod process;
mod python;
mod stderr;
mod wait;

use std::{ffi::OsString, sync::Arc, time::Duration};

pub(crate) use function::{DiskFile, Function, MOST_COPIED_FILES};
pub(super) use player::player;
pub(crate) use private_folder::PrivateFolder;
pub(crate) use python::Python;
pub(crate) use stderr::Log;

use crate::base::watch::Watch;

/// What the flags say about a program.
pub(crate) struct Program {
    pub name: String,
    pub launch: Launch,
    pub terms: Terms,
    pub log: Option<Arc<Log>>,
}

#[derive(Clone)]
pub(crate) enum Launch {
    Command {
        /// Never empty.
        words: Vec<OsString>,
        /// It has what only a shell understands.
        wants_shell: bool,
    },
    Function(Function),
}

/// What is the same for every program.
#[derive(Clone)]
pub(crate) struct Terms {
    /// For one answer.
    pub timeout: Duration,
    /// For all the answers of one stage of a command: the questions, a trial, or real games.
    pub budget: Duration,
    /// It is judged by play, however it answers.
    pub is_live: bool,
    pub watch: Arc<dyn Watch>,
}

impl Program {
    pub fn function(&self) -> Option<&Function> {
        match &self.launch {
            Launch::Command { .. } => None,
            Launch::Function(function) => Some(function),
        }
    }
}
