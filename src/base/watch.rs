//! Long work: sharing it among the cores, showing how far it is, and stopping it.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use super::error::Error;

/// This crate's work needs little stack, and the usual 2 MiB for each of many cores would strain a memory limit.
pub(crate) const STACK: usize = 256 * 1024;

/// For a user's code, as much as a main thread usually has.
pub(crate) const ROOMY_STACK: usize = 8 * 1024 * 1024;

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

/// Passes on a stop but no progress, for work that is one part of something larger.
struct Quiet<'a>(pub &'a dyn Watch);

impl Watch for Quiet<'_> {
    fn check(&self) -> Result<(), Error> {
        self.0.check()
    }
}

/// A panic in another thread is reported there, so it need not spoil what they share.
pub(crate) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread for each core, if the system has threads.
pub(crate) fn cores(stack: usize) -> Option<ThreadPool> {
    ThreadPoolBuilder::new().stack_size(stack).build().ok()
}

/// Does `jobs` jobs on all cores and merges their results, in order. The first error ends the work.
pub(crate) fn in_parallel<T: Default + Send, E: Send>(
    jobs: usize,
    stack: usize,
    work: impl Fn(usize) -> Result<T, E> + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> Result<T, E> {
    match (jobs > 1).then(|| cores(stack)).flatten() {
        Some(pool) => pool.install(|| {
            let results = (0..jobs).into_par_iter().with_max_len(1).map(&work);
            results.try_reduce(T::default, |a, b| Ok(merge(a, b)))
        }),
        // There is nothing to share, or the system has no threads.
        None => (0..jobs).try_fold(T::default(), |all, job| Ok(merge(all, work(job)?))),
    }
}

/// The result of `work` for each of `items`, on all cores, with progress counted in `unit`.
pub(crate) fn each_in_parallel<I: Sync, T: Send>(
    items: &[I],
    unit: &'static str,
    watch: &dyn Watch,
    work: impl Fn(&I, &dyn Watch) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let done = AtomicU64::new(0);
    let total = items.len() as u64;
    watch.reach(0, total, unit)?;
    let job = |index: usize| {
        let result = work(&items[index], &Quiet(watch))?;
        watch.reach(done.fetch_add(1, Ordering::Relaxed) + 1, total, unit)?;
        Ok(vec![result])
    };
    in_parallel(items.len(), STACK, job, |mut all, more| {
        all.extend(more);
        all
    })
}
