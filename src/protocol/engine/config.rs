//! How an engine has been set up.

use std::sync::Arc;

use super::context::{Context, ReplyStyle};
use crate::{
    base::{
        Cause, Error,
        limits::{MAX_ACTIONS, MAX_SAFE_ACTIONS},
        text::quote,
        watch::Watch,
    },
    protocol::Role,
    study::{outside::Programs, report::SheetWriter},
};

/// All of an engine but its games.
pub(crate) struct Config {
    pub safe: bool,
    pub style: ReplyStyle,
    pub watch: Arc<dyn Watch>,
    pub programs: Arc<Programs>,
    /// With one, every `league` and `grade` has sheets.
    pub sheet_writer: Option<Arc<dyn SheetWriter>>,
    /// Gives a fresh seed.
    pub fresh: Box<dyn Fn() -> u64 + Send>,
}

impl Config {
    pub(super) fn context<'a>(&'a self, role: Option<Role>, verb: Option<&'a str>) -> Context<'a> {
        let limit = if self.safe || role.is_some() {
            MAX_SAFE_ACTIONS
        } else {
            MAX_ACTIONS
        };
        Context {
            programs: &self.programs,
            limit,
            style: self.style,
            fresh: &*self.fresh,
            role,
            verb,
        }
    }

    /// Refuses `word` under `--safe`.
    pub fn unless_safe(&self, word: &str) -> Result<(), Error> {
        if self.safe {
            Err(Cause::Disabled(quote::word(word)).into())
        } else {
            Ok(())
        }
    }
}
