//! The steps of a game, and the positions between them.

use crate::game::{Event, Game, Step};

/// Finding a position replays fewer steps than this.
const STRIDE: usize = 32;

/// Keeps every step but few positions, which are many times the size. A host's
/// thousands of games then stay close to the processor.
#[derive(Clone)]
pub(super) struct History<G> {
    steps: Vec<Step>,
    /// The position before every [`STRIDE`]th step.
    marks: Vec<G>,
    /// A number of steps and the position after them, from which a caller is likely to read on.
    bookmark: (usize, G),
}

impl<G: Game> History<G> {
    pub fn new(start: G) -> Self {
        Self {
            steps: Vec::new(),
            marks: Vec::new(),
            bookmark: (0, start),
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Adds a `step` that is legal in the present `position`.
    pub fn push(&mut self, position: G, step: Step) {
        if self.len().is_multiple_of(STRIDE) {
            self.marks.push(position);
        }
        self.steps.push(step);
    }

    /// Makes the present `position` quick to come back to.
    pub fn bookmark(&mut self, position: G) {
        self.bookmark = (self.len(), position);
    }

    /// The position that the step at `index` was taken in, if there is such a step.
    pub fn before(&self, index: usize) -> Option<G> {
        self.steps.get(index)?;
        let (known, position) = match self.bookmark {
            (known, _) if known <= index && index - known <= index % STRIDE => self.bookmark,
            _ => (index - index % STRIDE, self.marks[index / STRIDE]),
        };
        let steps = self.steps[known..index].iter();
        Some(steps.fold(position, |position, &step| again(position, step, |_| ())))
    }

    /// Reports what the steps from `index` on did.
    pub fn replay(&self, index: usize, mut report: impl FnMut(Event)) {
        if let Some(position) = self.before(index) {
            let steps = self.steps[index..].iter();
            steps.fold(position, |position, &step| {
                again(position, step, &mut report)
            });
        }
    }

    /// Drops the steps from `index` on, where the position was `position`, and gives them latest first.
    pub fn cut(&mut self, index: usize, position: G) -> impl Iterator<Item = Step> {
        self.bookmark = (index, position);
        self.marks.truncate(index.div_ceil(STRIDE));
        self.steps.drain(index..).rev()
    }
}

#[inline]
pub(super) fn again<G: Game>(position: G, step: Step, report: impl FnMut(Event)) -> G {
    let next = position.after(step, report);
    next.expect("only legal steps enter the history")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Pente,
        referee::{Lots, Seed},
    };

    #[test]
    fn finds_the_positions_that_a_plain_list_holds() {
        let mut position = Pente::default();
        let (mut history, mut plain) = (History::new(position), Vec::new());
        let (lots, mut longest) = (Lots::new(Seed(1)), 0);
        for round in 0..1000 {
            let (lot, face) = lots.with_face(round);
            match lot.pick(&position.legal()) {
                Some(action) if round % 50 != 0 || plain.is_empty() => {
                    if round % 13 == 0 {
                        history.bookmark(position);
                    }
                    history.push(position, action.with_face(face));
                    plain.push(position);
                    position = again(position, action.with_face(face), |_| ());
                }
                _ => {
                    let index = plain.len() - 1 - (round / 50 * 7) % plain.len().min(2 * STRIDE);
                    position = plain[index];
                    assert_eq!(history.cut(index, position).count(), plain.len() - index);
                    plain.truncate(index);
                }
            }
            let found = (0..).map_while(|index| history.before(index));
            assert_eq!(found.collect::<Vec<_>>(), plain);
            longest = longest.max(plain.len());
        }
        assert!(longest > 3 * STRIDE);
    }
}
