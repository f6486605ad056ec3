//! `hint`, `why` and `review`.

use super::{AnySession, Session};
use crate::{
    base::{Action, Actions, Error, IllegalAction, Rating, Solver},
    games::Listed,
    play::{
        reason::{Reason, Why},
        review::{GameReview, Mistake, ThemedMistake},
    },
    protocol::{Context, Hint},
};

impl<G: Listed> Session<G> {
    /// For a person, a hint gives its reason too.
    pub(super) fn hint(&mut self, context: Context) -> Result<Hint, Error> {
        let mover = self.mover(context)?;
        let narrator = context.narrator(&self.setup());
        let position = self.referee.position();
        let solver = solved(&mut self.solver, position)?;
        let ratings: Vec<Rating> = solver.rate(position, mover, self.referee.legal()).collect();
        let reason = Reason::of(position, &ratings, None, solver);
        let has_reason = context.style.is_for_people() && reason.other.is_some();
        Ok(Hint {
            position: position.position(),
            ratings,
            why: has_reason.then(|| Why::of(position, reason, &narrator, solver)),
        })
    }

    pub(super) fn why(
        &mut self,
        named: Option<Action>,
        mut context: Context,
    ) -> Result<Why, Error> {
        // It is the named action that may be wrong, and not the word `why`.
        context.verb = None;
        let narrator = context.narrator(&self.setup());
        let choice = self.choice_to_explain(named);
        let choice = choice.map_err(|cause| self.explained(cause.into(), context));
        let solver = solved(&mut self.solver, self.referee.position())?;
        let (position, legal) = choice?;
        let mover = position.status().seat();
        let ratings: Vec<Rating> = solver.rate(&position, mover, legal).collect();
        let reason = Reason::of(&position, &ratings, named, solver);
        Ok(Why::of(&position, reason, &narrator, solver))
    }

    /// The present choice, or in a finished game the last one. The `named` action must be legal there.
    fn choice_to_explain(&self, named: Option<Action>) -> Result<(G, Actions), IllegalAction> {
        let mut position = *self.referee.position();
        let mut legal = self.referee.legal();
        if let Err(is_over) = position.status().mover() {
            let mut earlier = (0..self.referee.steps().len()).map(|at| self.referee.before(at));
            position = earlier.rfind(|it| it.legal().len() > 1).ok_or(is_over)?;
            legal = position.legal();
        }
        if let Some(action) = named {
            position.try_action(action)?;
        }
        Ok((position, legal))
    }

    pub(super) fn review_with_themes(&mut self) -> Result<GameReview, Error> {
        let solver = solved(&mut self.solver, self.referee.position())?;
        let review = self.referee.review()?;
        let themed = |(mistake, position): (Mistake, G)| {
            let theme = position.theme(mistake.best, mistake.played, solver);
            let by = self.seat_history.bot(mistake.player, mistake.number - 1);
            ThemedMistake {
                mistake,
                position: position.position(),
                theme: theme.name,
                by: by.cloned(),
            }
        };
        Ok(GameReview {
            mistakes: review.mistakes.into_iter().map(themed).collect(),
            summaries: review.summaries,
            chance: review.chance,
        })
    }
}

/// The solver that is `kept`, which is made when it is first needed.
fn solved<'a, G: Listed>(
    kept: &'a mut Option<Box<Solver<G>>>,
    position: &G,
) -> Result<&'a mut Solver<G>, Error> {
    match kept {
        Some(solver) => Ok(solver),
        None => Ok(kept.insert(Box::new(Solver::new(position)?))),
    }
}
