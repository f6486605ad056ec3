//! Where perfect play holds, so that a bot need not rebuild the values of each turn.

use std::sync::atomic::{AtomicU32, Ordering};

use super::starts::Starts;
use crate::base::{Action, TIE};

/// How many turn totals an entry covers, from the first at which holding is best.
/// Play hardly ever gets further.
const SPAN: u16 = 16;

/// An entry for each pair of needs, or 0 until it is first wanted. The high half is
/// the lowest total at which holding is best, and the low half has a bit for each from there on.
pub(super) struct Holds(Vec<AtomicU32>);

impl Holds {
    pub fn new(table: &Starts) -> Self {
        let pairs = 0..table.size.pow(2);
        Self(pairs.map(|_| AtomicU32::new(0)).collect())
    }

    pub fn best(
        &self,
        table: &Starts,
        (mine, theirs): (usize, usize),
        total: u16,
    ) -> Option<Action> {
        let slot = &self.0[(mine - 1) * table.size + theirs - 1];
        let mut entry = slot.load(Ordering::Relaxed);
        if entry == 0 {
            // Threads that get here together store the same.
            entry = work_out(table, mine, theirs);
            slot.store(entry, Ordering::Relaxed);
        }
        match total.checked_sub((entry >> SPAN) as u16) {
            Some(SPAN..) => None,
            Some(beyond) if entry >> beyond & 1 == 1 => Some(Action::Hold),
            _ => Some(Action::Roll),
        }
    }
}

fn work_out(table: &Starts, mine: usize, theirs: usize) -> u32 {
    let mut first = mine;
    let mut bits = 0;
    // A bit for this total, and for each of those above it.
    let mut recent = 0_u16;
    for (total, (hold, roll)) in (1..mine).rev().zip(table.turn(mine, theirs)) {
        let holds = hold - roll >= TIE;
        recent = recent << 1 | u16::from(holds);
        if holds {
            first = total;
            bits = recent;
        }
    }
    (first as u32) << SPAN | u32::from(bits)
}
