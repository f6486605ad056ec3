//! What the flags say about a program.

use std::{ffi::OsString, sync::Arc, time::Duration};

use super::stderr::Log;
use crate::watch::Watch;

/// A bot's name, and how it is run.
pub(crate) struct Program {
    pub name: String,
    /// Never empty.
    pub words: Vec<OsString>,
    /// The name of the file that it is named after.
    pub file: Option<String>,
    /// The command has what only a shell understands.
    pub wants_shell: bool,
    /// Its questions have counts besides the position.
    pub is_live: bool,
    pub log: Option<Arc<Log>>,
    pub patience: Patience,
}

/// How long to wait for a program.
#[derive(Clone)]
pub(crate) struct Patience {
    /// For one answer.
    pub timeout: Duration,
    /// For all the answers of one process in one command.
    pub budget: Duration,
    pub watch: Arc<dyn Watch>,
}
