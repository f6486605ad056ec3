//! Long work: showing how far it is, and stopping it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::Error;

/// How far some work has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub(crate) done: u64,
    pub(crate) total: u64,
    /// What is counted, in the plural.
    pub(crate) unit: &'static str,
    /// Each step takes about as long as any other, so the time to go can be told from the time so far.
    pub(crate) is_even: bool,
}

/// Whoever waits for long work.
#[doc(hidden)]
pub trait Watch: Send + Sync {
    /// Called many times a second. An error stops the work.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    fn report(&self, _: Progress) {}

    /// Reports, then checks.
    fn reach(&self, done: u64, total: u64, unit: &'static str) -> Result<(), Error> {
        self.report(Progress {
            done,
            total,
            unit,
            is_even: false,
        });
        self.check()
    }

    /// The command is over, however it ended.
    fn end(&self) {}
}

pub(crate) struct Unwatched;

impl Watch for Unwatched {}

/// A panic in another thread is reported there, so it need not spoil what they share.
pub(crate) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
