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
