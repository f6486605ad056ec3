//! Shares long work among the cores.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::{
    ThreadPoolBuilder,
    iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator},
};

use crate::base::{Error, limits::STACK, watch::Watch};

/// Does `jobs` jobs on all cores and merges their results, in order. The first error ends the work.
pub(crate) fn in_parallel<T: Default + Send, E: Send>(
    jobs: usize,
    stack: usize,
    work: impl Fn(usize) -> Result<T, E> + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> Result<T, E> {
    let threads = ThreadPoolBuilder::new().stack_size(stack);
    match (jobs > 1).then(|| threads.build().ok()).flatten() {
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

/// Passes on a stop but no progress, for work that is one part of something larger.
struct Quiet<'a>(pub &'a dyn Watch);

impl Watch for Quiet<'_> {
    fn check(&self) -> Result<(), Error> {
        self.0.check()
    }
}
