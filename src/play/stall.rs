//! Notices a game that its players will never end.

use crate::base::{Action, Solvable};

/// For so many actions the score must stand still, before the players get questions out of turn.
const STILL: usize = 500;

/// Scores that can fall may move for ever. So the players are asked after so many actions too, and
/// then each time that the game has become twice as long.
const LONG: usize = 10_000;

pub(crate) struct StallDetector {
    /// The number of actions from which there may be a reason to look.
    pub due: usize,
    score: [u16; 2],
    /// The number from which there is one whatever the score.
    too_long: usize,
}

impl StallDetector {
    /// For a game that has come to `position` by so many `actions`.
    pub fn new(position: &impl Solvable, actions: usize) -> Self {
        Self {
            due: actions + STILL,
            score: position.score(),
            too_long: actions + LONG,
        }
    }

    /// Whether neither side can reach a win any more, if each does as `choose` says.
    pub fn sees_stall<G: Solvable, E>(
        &mut self,
        position: &G,
        actions: usize,
        choose: impl FnMut(&G) -> Result<Action, E>,
    ) -> Result<bool, E> {
        // Between two turns, the questions cannot upset a count of rolls.
        if actions < self.due || *position.legal() != [Action::Roll] {
            return Ok(false);
        }
        let stands_still = self.score == position.score();
        self.due = actions + STILL;
        self.score = position.score();
        if actions >= self.too_long {
            self.too_long = 2 * actions;
        } else if !stands_still {
            return Ok(false);
        }
        position.is_stalled(choose)
    }
}
