//! `hint`, `why` and `review`.

use crate::{
    base::{Action, Actions, Error, IllegalAction, Narrator, Rating, Solver},
    games::Listed,
    play::{
        bot::Bot,
        reason::{Reason, Why},
        referee::Referee,
        review::{GameReview, Mistake, ThemedMistake},
        seat_history::SeatHistory,
    },
    protocol::reply::answer::Hint,
};

/// A game in play, with its solution.
pub(super) struct Coach<'a, G: Listed> {
    pub referee: &'a Referee<G, Bot<G>>,
    pub solver: &'a mut Solver<G>,
    pub seat_history: &'a SeatHistory,
    pub narrator: Narrator,
}

impl<G: Listed> Coach<'_, G> {
    /// In words, a hint gives its reason too.
    pub fn hint(mut self, in_words: bool) -> Hint {
        let position = self.referee.position();
        let (ratings, reason) = self.compare(position, self.referee.legal(), None);
        let has_reason = in_words && reason.other.is_some();
        Hint {
            position: position.position(),
            ratings,
            why: has_reason.then(|| Why::of(position, reason, &self.narrator, self.solver)),
        }
    }

    /// In a finished game, it is about the last choice.
    pub fn why(mut self, named: Option<Action>) -> Result<Why, IllegalAction> {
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
        let (_, reason) = self.compare(&position, legal, named);
        Ok(Why::of(&position, reason, &self.narrator, self.solver))
    }

    pub fn review(self) -> Result<GameReview, Error> {
        let review = self.referee.review()?;
        let themed = |(mistake, position): (Mistake, G)| {
            let theme = position.theme(mistake.best, mistake.played, self.solver);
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

    fn compare(
        &mut self,
        position: &G,
        legal: Actions,
        named: Option<Action>,
    ) -> (Vec<Rating>, Reason) {
        let mover = position.status().seat();
        let ratings: Vec<Rating> = self.solver.rate(position, mover, legal).collect();
        let reason = Reason::of(position, &ratings, named, self.solver);
        (ratings, reason)
    }
}
