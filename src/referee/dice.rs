//! Everything that follows from a seed.

use std::hash::{BuildHasher, RandomState};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    game::{Action, Die, Seat},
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

impl DiceMode {
    /// Whether `action` cannot be taken without being told what the die shows.
    #[inline]
    pub(crate) fn needs_face(self, action: Action) -> bool {
        self == Self::Manual && action == Action::Roll
    }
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
    #[inline]
    fn key(self, stream: Stream) -> u64 {
        wyrand(wyrand(self.0, 1), stream as u64)
    }
}

/// Output number `index` of Wang Yi's wyrand generator, which needs none of those before it.
#[inline]
fn wyrand(key: u64, index: u64) -> u64 {
    let state = key.wrapping_add(index.wrapping_mul(0xa076_1d64_78bd_642f));
    let product = u128::from(state) * u128::from(state ^ 0xe703_7ed1_a0b4_28db);
    (product >> u64::BITS) as u64 ^ product as u64
}

/// The chance that goes with each action. It follows from the seed and the action's number alone.
#[derive(Clone, Copy)]
pub(crate) struct Lots(u64);

impl Lots {
    #[inline]
    pub fn new(seed: Seed) -> Self {
        Self(seed.key(Stream::Lots))
    }

    /// For exact figures, which number positions and not actions.
    #[inline]
    pub fn of_positions() -> Self {
        Self::new(Seed(0))
    }

    /// The lot for the action that follows `actions` others.
    #[inline]
    pub fn get(self, actions: usize) -> Lot {
        self.with_face(actions).0
    }

    /// That lot, and a face for a match, from separate halves of one draw. The
    /// faces are equally likely to one part in 700 million.
    #[inline]
    pub fn with_face(self, actions: usize) -> (Lot, Die) {
        let bits = wyrand(self.0, actions as u64);
        let (high, low) = (bits & !u64::from(u32::MAX), u64::from(bits as u32));
        (Lot::new(high), Die::ALL[((low * 6) >> u32::BITS) as usize])
    }
}

/// The faces of a seed, in an order that no release may change.
#[derive(Clone)]
pub(crate) struct Faces {
    generator: Xoshiro256PlusPlus,
    next: Die,
    /// Those that an undo has put back behind the next one, the soonest last.
    waiting: Vec<Die>,
}

impl Faces {
    pub fn new(seed: Seed) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed.0);
        Self {
            next: draw(&mut generator),
            generator,
            waiting: Vec::new(),
        }
    }

    /// The face of the next roll.
    #[inline]
    pub fn peek(&self) -> Die {
        self.next
    }

    /// Uses that face up.
    #[inline]
    pub fn take(&mut self) -> Die {
        let following = self.waiting.pop();
        let following = following.unwrap_or_else(|| draw(&mut self.generator));
        std::mem::replace(&mut self.next, following)
    }

    /// Makes `face` the next again.
    pub fn put_back(&mut self, face: Die) {
        self.waiting.push(std::mem::replace(&mut self.next, face));
    }
}

/// Not rand's range sampling, which gives other faces from one version to the next.
#[inline]
fn draw(generator: &mut Xoshiro256PlusPlus) -> Die {
    const UNBIASED: u64 = u64::MAX - u64::MAX % 6;
    loop {
        let bits = generator.next_u64();
        if bits < UNBIASED {
            return Die::ALL[(bits % 6) as usize];
        }
    }
}
