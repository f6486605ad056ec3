//! A process-wide memory of solutions: the last few, and any that is still in use.

use std::sync::{Arc, Mutex, Weak};

use crate::base::watch::locked;

pub(crate) struct Recent<T> {
    known: Mutex<Known<T>>,
    capacity: usize,
}

struct Known<T> {
    alive: Vec<Weak<T>>,
    /// The most recently used comes last.
    kept: Vec<Arc<T>>,
}

impl<T> Recent<T> {
    pub const fn new(capacity: usize) -> Self {
        let known = Mutex::new(Known {
            alive: Vec::new(),
            kept: Vec::new(),
        });
        Self { known, capacity }
    }

    /// A known solution that `fits`, or else a new one. The lock is held while
    /// solving, so that two threads never do the same work.
    pub fn get(&self, fits: impl Fn(&T) -> bool, solve: impl FnOnce() -> T) -> Arc<T> {
        let Known { alive, kept } = &mut *locked(&self.known);
        let mut known = alive.iter().rev().filter_map(Weak::upgrade);
        let found = known.find(|solution| fits(solution));
        kept.retain(|other| found.as_ref().is_none_or(|it| !Arc::ptr_eq(it, other)));
        if kept.len() == self.capacity {
            kept.remove(0);
        }
        let solution = found.unwrap_or_else(|| {
            let solution = Arc::new(solve());
            alive.retain(|known| known.strong_count() > 0);
            alive.push(Arc::downgrade(&solution));
            solution
        });
        kept.push(Arc::clone(&solution));
        solution
    }
}

#[cfg(test)]
mod tests {
    use super::Recent;

    #[test]
    fn remembers_what_is_in_use() {
        let recent = Recent::new(1);
        let held = recent.get(|_| false, || 1);
        recent.get(|_| false, || 2);
        assert_eq!(recent.get(|&kept| kept == 1, || 3), held);
    }

    #[test]
    fn forgets_the_least_recently_used() {
        let recent = Recent::new(2);
        let mut solved = Vec::new();
        for key in [1, 2, 1, 3, 1, 2] {
            let solve = || {
                solved.push(key);
                key
            };
            assert_eq!(*recent.get(|&kept| kept == key, solve), key);
        }
        assert_eq!(solved, [1, 2, 3, 2]);
    }
}
