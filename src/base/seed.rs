//! Everything that follows from a seed.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, RandomState},
};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    dice::{Dice, Die, Throw},
    player::Lot,
    seat::Seat,
};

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
    /// The standard library keys this hash from the system's secure source. Bare
    /// WebAssembly has none, so there the seeds of one run differ, but every run has the same.
    pub fn fresh() -> Self {
        Self(RandomState::new().hash_one(()))
    }

    /// The side that wins the toss.
    pub fn coin(self) -> Seat {
        Seat::BOTH[(self.draw(Stream::Coin, 0) >> 63) as usize]
    }

    /// The seed of a game in a series.
    pub fn of_game(self, index: u64) -> Self {
        Self(self.draw(Stream::Games, index))
    }

    fn draw(self, stream: Stream, index: u64) -> u64 {
        wyrand(self.key(stream), index)
    }

    /// Unrelated for neighbouring seeds, and for the streams of one seed.
    fn key(self, stream: Stream) -> u64 {
        wyrand(wyrand(self.0, 1), stream as u64)
    }
}

/// Output number `index` of Wang Yi's wyrand generator, which needs none of those before it.
fn wyrand(key: u64, index: u64) -> u64 {
    let state = key.wrapping_add(index.wrapping_mul(0xa076_1d64_78bd_642f));
    let product = u128::from(state) * u128::from(state ^ 0xe703_7ed1_a0b4_28db);
    (product >> u64::BITS) as u64 ^ product as u64
}

/// The chance that goes with each action. It follows from the seed and the action's number alone.
#[derive(Clone, Copy)]
pub(crate) struct Lots(u64);

impl Lots {
    pub fn new(seed: Seed) -> Self {
        Self(seed.key(Stream::Lots))
    }

    /// The lot for the action that follows `actions` others.
    pub fn get(self, actions: usize) -> Lot {
        self.with_throw(actions, Dice::One).0
    }

    /// That lot, and a throw for a match, from separate halves of one draw. The
    /// ways are equally likely to one part in 100 million.
    pub fn with_throw(self, actions: usize, dice: Dice) -> (Lot, Throw) {
        let bits = wyrand(self.0, actions as u64);
        let high = bits & !u64::from(u32::MAX);
        let low = u64::from(bits as u32);
        let way = (low * u64::from(dice.ways())) >> u32::BITS;
        (Lot::new(high), dice.way(way as usize))
    }
}

/// The faces of a seed, in an order that no release may change.
#[derive(Clone)]
pub(crate) struct Faces {
    generator: Xoshiro256PlusPlus,
    /// Those that are drawn and not yet used, the soonest first. There are always enough for a throw.
    waiting: VecDeque<Die>,
}

impl Faces {
    pub fn new(seed: Seed) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed.0);
        let waiting = [draw(&mut generator), draw(&mut generator)].into();
        Self { generator, waiting }
    }

    /// The next throw of `dice`.
    pub fn peek(&self, dice: Dice) -> Throw {
        match dice {
            Dice::One => Throw::One(self.waiting[0]),
            Dice::Two => Throw::Two(self.waiting[0], self.waiting[1]),
        }
    }

    /// Uses up as many faces as `throw` has.
    pub fn take(&mut self, throw: Throw) {
        for _ in throw.faces() {
            self.waiting.pop_front();
        }
        while self.waiting.len() < 2 {
            self.waiting.push_back(draw(&mut self.generator));
        }
    }

    /// Makes `throw` the next again.
    pub fn put_back(&mut self, throw: Throw) {
        for face in throw.faces().rev() {
            self.waiting.push_front(face);
        }
    }
}

/// Not rand's range sampling, which gives other faces from one version to the next.
fn draw(generator: &mut Xoshiro256PlusPlus) -> Die {
    const UNBIASED: u64 = u64::MAX - u64::MAX % 6;
    loop {
        let bits = generator.next_u64();
        if bits < UNBIASED {
            return Die::ALL[(bits % 6) as usize];
        }
    }
}
