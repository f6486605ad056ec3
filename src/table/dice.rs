//! Everything that follows from a seed.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    game::{Die, Seat},
    player::Lot,
};

/// Where the faces come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceMode {
    /// From the seed.
    Auto,
    /// From whoever calls the referee, for play with a real die.
    Manual,
}

/// A seed, and the streams besides the dice that it gives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seed(pub u64);

#[derive(Clone, Copy)]
enum Stream {
    Coin = 1,
    Lots,
    Games,
}

impl Seed {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// The side that wins the toss.
    pub fn coin(self) -> Seat {
        Seat::BOTH[(self.draw(Stream::Coin, 0) >> 63) as usize]
    }

    /// The lot for the action that follows `actions` others.
    #[inline]
    pub fn lot(self, actions: usize) -> Lot {
        Lot::new(self.draw(Stream::Lots, actions as u64))
    }

    /// The seed of a game in a series.
    pub fn of_game(self, index: u64) -> Self {
        Self(self.draw(Stream::Games, index))
    }

    /// A hash of all three, so that any draw can be had without those before it.
    #[inline]
    fn draw(self, stream: Stream, index: u64) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let key = scramble(self.0 ^ scramble(stream as u64));
        scramble(key.wrapping_add(index.wrapping_mul(GOLDEN_RATIO)))
    }
}

/// The output function of SplitMix64.
#[inline]
const fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The faces of a seed, in an order that no release may change.
#[derive(Clone)]
pub(super) struct Faces {
    generator: Xoshiro256PlusPlus,
    /// Kept so that an undo can go back.
    drawn: Vec<Die>,
}

impl Faces {
    pub fn new(seed: Seed) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed.0),
            drawn: Vec::new(),
        }
    }

    /// Starts over with another seed, keeping the allocation.
    pub fn reseed(&mut self, seed: Seed) {
        self.generator = Xoshiro256PlusPlus::seed_from_u64(seed.0);
        self.drawn.clear();
    }

    /// The face of the roll that follows `rolls` others.
    #[inline]
    pub fn get(&mut self, rolls: usize) -> Die {
        // Not rand's range sampling, which gives other faces from one version to the next.
        const UNBIASED: u64 = u64::MAX - u64::MAX % 6;
        while self.drawn.len() <= rolls {
            let bits = self.generator.next_u64();
            if bits < UNBIASED {
                self.drawn.push(Die::ALL[(bits % 6) as usize]);
            }
        }
        self.drawn[rolls]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_42_gives_the_documented_faces() {
        let mut faces = Faces::new(Seed(42));
        let pips: Vec<u8> = (0..10).map(|rolls| faces.get(rolls).pips()).collect();
        assert_eq!(pips, [2, 6, 1, 5, 6, 2, 3, 1, 4, 5]);
    }

    #[test]
    fn the_coin_is_fair_and_says_nothing_about_the_first_die() {
        let mut counts = [[0; 6]; 2];
        for seed in (0..12_000).map(Seed) {
            counts[seed.coin().index()][usize::from(Faces::new(seed).get(0).pips() - 1)] += 1;
        }
        assert!(
            counts
                .as_flattened()
                .iter()
                .all(|n| (880..1120).contains(n)),
            "{counts:?}"
        );
    }
}
