//! A bot's answers to every question, packed so that a league of hundreds fits in memory.

use crate::base::Actions;

/// A small number for each key. Plane `n` has bit `n` of each, and is only as long as it need be.
#[derive(Default)]
pub(super) struct Answers {
    planes: [Vec<u64>; 3],
}

const _: () = assert!(Actions::CAPACITY < 1 << 3);

impl Answers {
    /// Notes that the answer to question `key` is the legal action with this `index`.
    pub fn insert(&mut self, key: usize, index: usize) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if (index + 1) >> bit & 1 == 1 {
                plane.resize(plane.len().max(key / 64 + 1), 0);
                plane[key / 64] |= 1 << (key % 64);
            }
        }
    }

    pub fn get(&self, key: usize) -> Option<usize> {
        let bit = |plane: &Vec<u64>| (plane.get(key / 64).unwrap_or(&0) >> (key % 64)) as usize & 1;
        let [low, middle, high] = self.planes.each_ref().map(bit);
        (low + 2 * middle + 4 * high).checked_sub(1)
    }
}
