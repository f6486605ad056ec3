//! An answer for each of millions of positions, in a bit or two each, so that a league fits in memory.

use crate::base::Actions;

/// Bits, which are 0 until they are set.
#[derive(Clone, Default)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    pub fn get(&self, at: usize) -> bool {
        self.0
            .get(at / 64)
            .is_some_and(|word| word >> (at % 64) & 1 == 1)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    pub fn set(&mut self, at: usize, value: bool) {
        if value != self.get(at) {
            self.0.resize(self.0.len().max(at / 64 + 1), 0);
            self.0[at / 64] ^= 1 << (at % 64);
        }
    }
}

/// The index of a legal action for each key, or 0 if none has been set.
///
/// Each bit of the index is kept apart, so a game with two actions needs only one.
#[derive(Clone, Default)]
pub(super) struct Indexes([Bits; 3]);

const _: () = assert!(Actions::CAPACITY <= 1 << 3);

impl Indexes {
    pub fn get(&self, key: usize) -> usize {
        let [ones, twos, fours] = self.0.each_ref().map(|bits| usize::from(bits.get(key)));
        ones + 2 * twos + 4 * fours
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(Bits::bytes).sum()
    }

    pub fn set(&mut self, key: usize, index: usize) {
        for (place, bits) in self.0.iter_mut().enumerate() {
            bits.set(key, index >> place & 1 == 1);
        }
    }
}
