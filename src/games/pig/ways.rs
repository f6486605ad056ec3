//! A roll in whole numbers, as a pupil would count it.

use std::cmp::Ordering;

use super::throws::{Effect, Throws};

/// What a roll does, over all the equally likely ways in which the dice can fall.
pub(super) struct Ways {
    /// Those that lose the turn total.
    pub losing: u32,
    /// Those of them that lose the score too.
    pub wiping: u32,
    pub adding: u32,
    /// The sum of what those add.
    added: u32,
}

impl Ways {
    pub fn of(throws: Throws) -> Self {
        let mut ways = Self {
            losing: 0,
            wiping: 0,
            adding: 0,
            added: 0,
        };
        for weighted in throws.dice().throws() {
            let count = u32::from(weighted.ways);
            match throws.effect(weighted.throw) {
                Effect::Add(points) => {
                    ways.adding += count;
                    ways.added += count * u32::from(points);
                }
                Effect::Bust => ways.losing += count,
                Effect::Wipe => {
                    ways.losing += count;
                    ways.wiping += count;
                }
            }
        }
        ways
    }

    /// How the points that a roll gains compare with those that it loses.
    pub fn gain_against_risk(&self, total: u16, score: u16) -> Ordering {
        let lost = self.losing * u32::from(total) + self.wiping * u32::from(score);
        self.added.cmp(&lost)
    }

    /// What a roll adds on average, if it adds anything: `4`, `3.8`, `about 10`.
    pub fn mean(&self) -> String {
        let mean = f64::from(self.added) / f64::from(self.adding);
        if (10 * self.added).is_multiple_of(self.adding) {
            mean.to_string()
        } else {
            format!("about {}", mean.round())
        }
    }
}
