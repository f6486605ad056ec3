//! The programs that may be started.

use std::sync::Arc;

use super::{bot::Guest, program::Program};
use crate::{games::Listed, play::bot::Bot};

/// No two have the same name, in any letter case.
#[derive(Default)]
pub(crate) struct Programs(pub Vec<Arc<Program>>);

impl Programs {
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|program| &*program.name)
    }

    pub fn named(&self, name: &str) -> Option<&Arc<Program>> {
        self.0.iter().find(|it| it.name.eq_ignore_ascii_case(name))
    }

    /// The bot with this name, with a process of its own from when it is first asked.
    pub fn find<G: Listed>(&self, name: &str) -> Option<Bot<G>> {
        let program = self.named(name)?;
        Some(Bot::outside(&program.name, Guest::new(program)))
    }
}
