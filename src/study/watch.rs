//! Long work: sharing it among the cores, showing how far it is, and stopping it.

use rayon::{ThreadPoolBuilder, prelude::*};

use crate::error::Error;

/// The work needs little stack, and the usual 2 MiB for each of many cores would strain a memory limit.
const STACK: usize = 256 * 1024;

/// How far some work has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub(crate) done: u64,
    pub(crate) total: u64,
    /// What is counted, in the plural.
    pub(crate) unit: &'static str,
}

/// Whoever waits for long work.
#[doc(hidden)]
pub trait Watch: Send + Sync {
    /// Called many times a second. An error stops the work.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    fn report(&self, _: Progress) {}

    /// The command is over, however it ended.
    fn end(&self) {}
}

pub(crate) struct Unwatched;

impl Watch for Unwatched {}

/// Does `jobs` jobs on all cores and merges their results, in order. The first error ends the work.
pub(crate) fn in_parallel<T: Default + Send, E: Send>(
    jobs: usize,
    work: impl Fn(usize) -> Result<T, E> + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> Result<T, E> {
    match (jobs > 1).then(|| ThreadPoolBuilder::new().stack_size(STACK).build()) {
        Some(Ok(pool)) => pool.install(|| {
            let results = (0..jobs).into_par_iter().with_max_len(1).map(&work);
            results.try_reduce(T::default, |a, b| Ok(merge(a, b)))
        }),
        // There is nothing to share, or the system has no threads.
        None | Some(Err(_)) => {
            (0..jobs).try_fold(T::default(), |all, job| Ok(merge(all, work(job)?)))
        }
    }
}
