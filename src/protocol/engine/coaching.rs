//! `hint`, `why` and `review`.

use crate::{
    base::{Action, Actions, Error, IllegalAction, Narrator, Rating, Solver},
    games::Listed,
    play::{bot::Bot, reason::Reason, referee::Referee, seat_history::SeatHistory},
    protocol::{reply::line::Line, words::coach::why},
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
    pub fn hint(mut self, in_words: bool) -> Vec<Line> {
        let position = self.referee.position();
        let (ratings, reason) = self.compare(position, self.referee.legal(), None);
        let mut lines: Vec<Line> = ratings.into_iter().map(Line::Hint).collect();
        if in_words && reason.other.is_some() {
            lines.extend(why(position, reason, false, &self.narrator, self.solver));
        }
        lines
    }

    /// In a finished game, it is about the last choice.
    pub fn why(mut self, named: Option<Action>) -> Result<Vec<Line>, IllegalAction> {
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
        Ok(why(&position, reason, true, &self.narrator, self.solver))
    }

    pub fn review(self, all: bool) -> Result<Vec<Line>, Error> {
        let review = self.referee.review()?;
        let mistakes = review.mistakes.into_iter();
        let mistakes = mistakes.map(|(mistake, position)| Line::Mistake {
            mistake,
            position: position.position(),
            theme: position
                .theme(mistake.best, mistake.played, self.solver)
                .name,
            by: self
                .seat_history
                .bot(mistake.player, mistake.number - 1)
                .cloned(),
        });
        let curve = if all { review.chance.curve() } else { &[] };
        let point = |(number, &win)| Line::Point { number, win };
        let points = curve.iter().enumerate().map(point);
        let summaries = review.summaries.map(Line::Summary);
        let mut lines: Vec<Line> = mistakes.chain(points).chain(summaries).collect();
        lines.push(Line::Chance(review.chance));
        Ok(lines)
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
