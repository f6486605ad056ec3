//! A steady bot as the table of its answers.

use std::sync::Arc;

use super::packed::{Bits, Indexes};
use crate::{
    base::{Action, Error, Game, Memo, watch::Watch},
    play::outside_player::{AnswerWarnings, OutsidePlayer, Scope, Verdict},
};

/// In a position that it was not asked about, it takes the first legal action. A game
/// from the starts that it was examined for never comes to one.
#[derive(Default)]
pub(crate) struct DecisionTable<G> {
    /// For each position, the answer at the lowest count of rolls.
    pub(super) first: Indexes,
    /// The positions that have a change.
    pub(super) has_change: Bits,
    /// Sorted, once the table is complete.
    pub(super) changes: Vec<Change>,
    pub(super) warnings: AnswerWarnings<G>,
    memo: Memo,
}

/// From this count of rolls on, the answer in one position is another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Change {
    pub key: u32,
    pub rolls: u16,
    pub index: u8,
}

impl<G: Game> DecisionTable<G> {
    /// The index among the legal actions of the answer in the seen `position`.
    fn index(&self, position: &G) -> usize {
        let key = position.key();
        if self.has_change.get(key) {
            let now = (key as u32, position.rolls());
            let past = self.changes.partition_point(|it| (it.key, it.rolls) <= now);
            if let Some(latest) = self.changes[..past].last().filter(|it| it.key == now.0) {
                return latest.index.into();
            }
        }
        self.first.get(key)
    }

    pub fn bytes(&self) -> usize {
        self.first.bytes() + self.has_change.bytes() + size_of_val(&*self.changes)
    }

    pub fn action(&self, position: &G) -> Action {
        match *position.legal() {
            // The game is over, and the referee refuses any action.
            [] => Action::Roll,
            [only] => only,
            _ => {
                let seen = position.seen();
                position.unseen(seen.legal()[self.index(&seen)])
            }
        }
    }
}

impl<G: Game> OutsidePlayer<G> for DecisionTable<G> {
    fn choose(&self, position: &G) -> Result<Action, Error> {
        Ok(self.action(position))
    }

    fn examine(self: Arc<Self>, _: &[G; 2], _: Scope, _: &dyn Watch) -> Result<Verdict<G>, Error> {
        Ok(Verdict::Steady(self))
    }

    fn warnings(&self) -> AnswerWarnings<G> {
        self.warnings
    }

    fn memo(&self) -> Option<&Memo> {
        Some(&self.memo)
    }

    fn counts_rolls(&self) -> bool {
        !self.changes.is_empty()
    }
}
