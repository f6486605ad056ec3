//! All the turns of a bot whose answers never change. A league follows them once, and not for each rival.

use super::{rules::Pig, turn::Turn};
use crate::base::Error;

/// Past this target, the turns of a whole class could take too much memory.
pub(super) const MAX_TARGET: u16 = 100;

pub(super) struct KnownTurns {
    /// The number of the turn at each pair of scores, by the bot's own and then the other side's.
    numbers: Vec<Vec<u16>>,
    /// A run of pairs with the same turn has it only once.
    turns: Vec<Turn>,
}

impl KnownTurns {
    /// `follow` gives the turn from a start as the bot sees it.
    pub fn of(
        rules: &Pig,
        mut follow: impl FnMut(&Pig) -> Result<Turn, Error>,
    ) -> Result<Self, Error> {
        let mut numbers = vec![Vec::new(); rules.target().into()];
        let mut turns = Vec::new();
        for mine in 0..rules.target() {
            for theirs in 0..rules.target() {
                let turn = follow(&rules.at([mine, theirs], 0))?;
                if turns.last() != Some(&turn) {
                    turns.push(turn);
                }
                numbers[usize::from(mine)].push(turns.len() as u16 - 1);
            }
        }
        Ok(Self { numbers, turns })
    }

    pub fn at(&self, [mine, theirs]: [u16; 2]) -> &Turn {
        let number = self.numbers[usize::from(mine)][usize::from(theirs)];
        &self.turns[usize::from(number)]
    }
}
