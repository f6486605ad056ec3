//! A process-wide memory of the last few solutions.

use std::sync::{Arc, Mutex, PoisonError};

pub(super) struct Recent<T> {
    /// The most recently used comes last.
    kept: Mutex<Vec<Arc<T>>>,
    capacity: usize,
}

impl<T> Recent<T> {
    pub const fn new(capacity: usize) -> Self {
        Self {
            kept: Mutex::new(Vec::new()),
            capacity,
        }
    }

    /// A kept solution that `fits`, or else a new one. The lock is held while
    /// solving, so that two threads never do the same work.
    pub fn get(&self, fits: impl Fn(&T) -> bool, solve: impl FnOnce() -> T) -> Arc<T> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let solution = match kept.iter().position(|solution| fits(solution)) {
            Some(index) => kept.remove(index),
            None => {
                if kept.len() == self.capacity {
                    kept.remove(0);
                }
                Arc::new(solve())
            }
        };
        kept.push(Arc::clone(&solution));
        solution
    }
}

#[cfg(test)]
mod tests {
    use super::Recent;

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
