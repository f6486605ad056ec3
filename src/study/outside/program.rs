//! What the flags say about a program.

use std::{ffi::OsString, sync::Arc, time::Duration};

use super::stderr::Log;
use crate::base::watch::Watch;

/// A bot's name, and how it is run. Until all flags have been read, it has no `terms`.
#[derive(Clone)]
pub(crate) struct Program<T = Terms> {
    pub name: String,
    /// Never empty.
    pub words: Vec<OsString>,
    /// The name of the file that it is named after.
    pub file: Option<String>,
    /// The command has what only a shell understands.
    pub wants_shell: bool,
    pub terms: T,
}

pub(crate) struct Terms {
    /// For one answer.
    pub timeout: Duration,
    /// For all the answers of one process in one command.
    pub budget: Duration,
    /// Its questions have counts besides the position.
    pub is_live: bool,
    pub log: Option<Arc<Log>>,
    pub watch: Arc<dyn Watch>,
}
