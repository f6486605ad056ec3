//! A roll in whole numbers, as a pupil would count it.

use super::throws::{Effect, Throws};

/// What a roll does, over all the equally likely ways in which the dice can fall.
pub(super) struct Ways {
    /// Those that lose the turn total.
    pub losing: u32,
    /// Those of them that lose the score too.
    pub wiping: u32,
    /// The sum of what the others add.
    pub added: u32,
}

impl Ways {
    pub fn of(throws: Throws) -> Self {
        let mut ways = Self {
            losing: 0,
            wiping: 0,
            added: 0,
        };
        for weighted in throws.dice().throws() {
            let count = u32::from(weighted.ways);
            match throws.effect(weighted.throw) {
                Effect::Add(points) => ways.added += count * u32::from(points),
                Effect::Bust => ways.losing += count,
                Effect::Wipe => {
                    ways.losing += count;
                    ways.wiping += count;
                }
            }
        }
        ways
    }

    /// The sum of what they lose.
    pub fn lost(&self, total: u16, score: u16) -> u32 {
        self.losing * u32::from(total) + self.wiping * u32::from(score)
    }
}
