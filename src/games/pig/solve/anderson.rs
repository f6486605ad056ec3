//! Anderson's acceleration, which finds a fixed point in far fewer steps than plain iteration.

use std::iter::zip;

/// So many steps are remembered, and then it starts afresh.
const MEMORY: usize = 24;

/// How a step's result changed from the one before, and how its error did.
struct Difference {
    result: Vec<f64>,
    error: Vec<f64>,
}

#[derive(Default)]
pub(super) struct Anderson {
    /// The latest result, and its error.
    last: Option<(Vec<f64>, Vec<f64>)>,
    /// Their errors have length 1, and are at right angles to each other.
    changes: Vec<Difference>,
}

impl Anderson {
    /// The next guess, now that `guess` has given `result`. It is the mixture of the results so far
    /// whose errors cancel best.
    pub fn next(&mut self, guess: &[f64], result: &[f64]) -> Vec<f64> {
        let error = difference(result, guess);
        if self.changes.len() == MEMORY {
            self.changes.clear();
        }
        if let Some((last_result, last_error)) = self.last.replace((result.to_vec(), error.clone()))
        {
            let mut change = self.without_known_parts(Difference {
                result: difference(result, &last_result),
                error: difference(&error, &last_error),
            });
            let length = dot(&change.error, &change.error).sqrt();
            if length > 0.0 {
                for entry in change.result.iter_mut().chain(&mut change.error) {
                    *entry /= length;
                }
                self.changes.push(change);
            }
        }
        self.without_known_parts(Difference {
            result: result.to_vec(),
            error,
        })
        .result
    }

    fn without_known_parts(&self, mut change: Difference) -> Difference {
        for known in &self.changes {
            let part = dot(&change.error, &known.error);
            take_away(&mut change.error, part, &known.error);
            take_away(&mut change.result, part, &known.result);
        }
        change
    }
}

fn difference(left: &[f64], right: &[f64]) -> Vec<f64> {
    zip(left, right).map(|(left, right)| left - right).collect()
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    zip(left, right).map(|(left, right)| left * right).sum()
}

fn take_away(from: &mut [f64], factor: f64, term: &[f64]) {
    for (entry, term) in from.iter_mut().zip(term) {
        *entry -= factor * term;
    }
}
