//! The time that kyboi spends waiting for a bot.

use std::time::{Duration, Instant};

/// How often a wait looks at the clock, and for a reason to stop.
pub(super) const TICK: Duration = Duration::from_millis(50);

/// Measures waits of at most a [`TICK`].
pub(super) struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time since the last lap. A much longer gap is time in which kyboi did not run, as after Ctrl-Z.
    pub fn lap(&mut self) -> Duration {
        let began = std::mem::replace(&mut self.0, Instant::now());
        (self.0 - began).min(2 * TICK)
    }
}

/// Foresees that a batch of questions will not be answered within the budget.
pub(super) struct Forecast {
    budget: Duration,
    questions: usize,
    answered: usize,
    /// The time spent and the answers given when the pace was last taken.
    mark: Option<(Duration, usize)>,
}

impl Forecast {
    pub fn new(budget: Duration, questions: usize) -> Self {
        Self {
            budget,
            questions,
            answered: 0,
            mark: None,
        }
    }

    /// Whether the budget is spent, or will be. Only the latest pace counts, and only after
    /// a quarter of the budget, since a bot may be slow while it warms up.
    pub fn is_hopeless(&mut self, spent: Duration, answered: usize) -> bool {
        if spent > self.budget {
            return true;
        }
        if answered == self.answered {
            return false;
        }
        self.answered = answered;
        let (spent_then, answered_then) = *self.mark.get_or_insert((spent, answered));
        if spent - spent_then <= self.budget / 16 {
            return false;
        }
        self.mark = Some((spent, answered));
        let for_each = (spent - spent_then).as_secs_f64() / (answered - answered_then) as f64;
        let in_all = spent.as_secs_f64() + for_each * (self.questions - answered) as f64;
        spent >= self.budget / 4 && in_all > self.budget.as_secs_f64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_in_which_kyboi_is_suspended_does_not_count() {
        let mut stopwatch = Stopwatch(Instant::now() - Duration::from_secs(5));
        assert_eq!(stopwatch.lap(), 2 * TICK);
    }

    /// The second at which a bot is given up that has 100 seconds for 1,000 answers.
    fn given_up_at(answers_by: impl Fn(usize) -> usize) -> Option<usize> {
        let mut pace = Forecast::new(Duration::from_secs(100), 1000);
        let mut seconds = (0..).take_while(|&second| answers_by(second) < 1000);
        seconds.find(|&second| {
            pace.is_hopeless(Duration::from_secs(second as u64), answers_by(second))
        })
    }

    #[test]
    fn a_slow_bot_is_given_up_early_but_not_one_that_warms_up() {
        assert_eq!(given_up_at(|second| second), Some(29));
        assert_eq!(
            given_up_at(|second| second.max(20 * second.saturating_sub(15))),
            None
        );
        assert_eq!(given_up_at(|_| 0), Some(101));
    }
}
