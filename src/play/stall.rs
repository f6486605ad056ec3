//! Notices a game that its players will never end.

use std::mem;

use crate::base::{Action, Game};

/// For so many actions the score must stand still, before the players get questions out of turn.
const STILL: usize = 500;

pub(crate) struct StallDetector {
    /// The number of actions from which there is a reason to look.
    pub due: usize,
    score: [u16; 2],
}

impl StallDetector {
    /// For a game that has come to `position` by so many `actions`.
    pub fn new(position: &impl Game, actions: usize) -> Self {
        let due = actions + STILL;
        let score = position.score();
        Self { due, score }
    }

    /// Whether both sides would roll at every choice that can still come up, to no end.
    pub fn sees_stall<G: Game, E>(
        &mut self,
        position: &G,
        actions: usize,
        choose: impl FnMut(&G) -> Result<Action, E>,
    ) -> Result<bool, E> {
        // Between two turns, the questions cannot upset a count of rolls.
        if actions < self.due || *position.legal() != [Action::Roll] {
            return Ok(false);
        }
        if mem::replace(self, Self::new(position, actions)).score != self.score {
            return Ok(false);
        }
        position.is_stalled(choose)
    }
}
