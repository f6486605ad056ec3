//! `hint`, `why` and `review`.

use super::context::Context;
use crate::{
    coach::Reason,
    error::Error,
    game::{Action, Seat},
    games::narrator::Narrator,
    player::Bot,
    prose::{coach::why, game::ProseGame},
    record::Makers,
    referee::Referee,
    reply::Line,
    solve::{Rating, Solver},
};

/// A game in play, with its solution.
pub(super) struct Coach<'a, G: ProseGame> {
    pub referee: &'a Referee<G, Bot<G>>,
    pub solver: &'a mut Solver<G>,
    pub narrator: Narrator,
}

impl<G: ProseGame> Coach<'_, G> {
    /// In words, a hint gives its reason too.
    pub fn hint(mut self, mover: Seat, context: Context) -> Vec<Line> {
        let ratings = self.ratings(mover);
        let mut lines: Vec<Line> = ratings.iter().copied().map(Line::Hint).collect();
        if context.voice.tells && ratings.iter().any(|rating| rating.cost > 0.0) {
            lines.extend(self.why(mover, None, false));
        }
        lines
    }

    pub fn why(mut self, mover: Seat, named: Option<Action>, has_verdict: bool) -> Vec<Line> {
        let position = self.referee.position();
        let reason = Reason::of(position, &self.ratings(mover), named, self.solver);
        why(position, reason, has_verdict, &self.narrator, self.solver)
    }

    pub fn review(self, all: bool, makers: &Makers) -> Result<Vec<Line>, Error> {
        let review = self.referee.review()?;
        let mistakes = review
            .mistakes
            .into_iter()
            .map(|(mistake, position)| Line::Mistake {
                mistake,
                position: position.position(),
                theme: position
                    .theme(mistake.best, mistake.played, self.solver)
                    .name,
                by: makers.bot(mistake.player, mistake.number - 1).cloned(),
            });
        let curve = if all { review.chance.curve() } else { &[] };
        let points = curve
            .iter()
            .enumerate()
            .map(|(number, &win)| Line::Point { number, win });
        let summaries = review.summaries.map(Line::Summary);
        let mut lines: Vec<Line> = mistakes.chain(points).chain(summaries).collect();
        lines.push(Line::Chance(review.chance));
        Ok(lines)
    }

    fn ratings(&mut self, mover: Seat) -> Vec<Rating> {
        self.solver
            .rate(self.referee.position(), mover, self.referee.legal())
            .collect()
    }
}
