//! Ranks that split two bots only where one is surely the better.

use crate::base::TIE;

/// Where a bot's true figure lies. For an exact figure, that is one point.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub centre: f64,
    pub margin: f64,
}

impl Interval {
    fn is_surely_above(self, other: Self) -> bool {
        self.centre - self.margin > other.centre + other.margin + TIE
    }

    /// One more than the number of `others` that are surely better.
    pub fn best_rank(self, others: &[Self]) -> usize {
        1 + others
            .iter()
            .filter(|other| other.is_surely_above(self))
            .count()
    }

    /// One more than the number of `others` that are not surely worse.
    pub fn worst_rank(self, others: &[Self]) -> usize {
        1 + others
            .iter()
            .filter(|&&other| !self.is_surely_above(other))
            .count()
    }
}

/// The risk that each of `count` intervals may take, if all together are to miss no more often than one margin does.
/// Equal bots are split only when an interval misses, so that is as rare in a large class as in a small one.
pub(super) fn risk_of_each(count: usize) -> f64 {
    super::statistics::RISK / count.max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::{Lots, Seed},
        study::statistics::RunMeans,
    };

    fn exact(centre: f64) -> Interval {
        Interval {
            centre,
            margin: 0.0,
        }
    }

    #[test]
    fn a_wide_margin_ties_nobody_else() {
        let wide = Interval {
            centre: 0.5,
            margin: 0.1,
        };
        let all = [wide, exact(0.49), exact(0.48), exact(0.48), exact(0.3)];
        assert_eq!(all.map(|it| it.best_rank(&all)), [1, 1, 2, 2, 5]);
        assert_eq!(
            (wide.best_rank(&all[1..]), wide.worst_rank(&all[1..])),
            (1, 4)
        );
    }

    #[test]
    fn equal_noisy_bots_are_split_at_most_one_time_in_twenty() {
        let lots = Lots::new(Seed(1));
        let mut draws = 0..;
        let mut noise = || {
            *lots
                .get(draws.next().unwrap())
                .pick(&[-2.0, -1.0, 0.0, 0.0, 1.0, 2.0])
                .unwrap()
        };
        for size in [2, 10, 30, 100] {
            let is_split = |_: &usize| {
                let interval = |_| {
                    let means = (0..30).map(|_| 0.5 + 0.01 * noise()).collect();
                    let runs = RunMeans {
                        means,
                        games: 1_000_000,
                    };
                    Interval {
                        centre: runs.mean(),
                        margin: runs.margin(risk_of_each(size)),
                    }
                };
                let all: Vec<_> = (0..size).map(interval).collect();
                all.iter().any(|it| it.best_rank(&all) > 1)
            };
            assert!((0..200).filter(is_split).count() <= 10, "{size}");
        }
    }
}
