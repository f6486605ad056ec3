//! Compares the best action with another.

use crate::{
    base::{
        Action, Explanation, Narrator, PlainLine, Rating, Seat, Solvable, Solver,
        text::{capitalised, percent},
    },
    games::Listed,
};

/// A choice that gives away this much win chance is costly. The tutor speaks up before it.
const COSTLY: f64 = 0.02;

/// From `why`: the best action, and how another compares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reason {
    /// An action that costs nothing.
    pub best: Rating,
    /// One that costs something, if there is any.
    pub other: Option<Rating>,
    /// The name of the mistake that the other would be.
    pub theme: Option<&'static str>,
    /// The other was asked about, and costs so much that a tutor would stop it.
    pub warns: bool,
}

impl Reason {
    /// Compares `named` with the best of the `ratings`, which are best first and not empty.
    /// If none is named or it costs nothing, the other is the best that costs something.
    pub(crate) fn of<G: Solvable>(
        position: &G,
        ratings: &[Rating],
        named: Option<Action>,
        solver: &mut Solver<G>,
    ) -> Self {
        let named = ratings.iter().find(|rating| Some(rating.action) == named);
        let costs = |rating: &&Rating| rating.cost > 0.0;
        let best = *named.filter(|named| !costs(named)).unwrap_or(&ratings[0]);
        let other = named.into_iter().chain(ratings).find(costs).copied();
        Self {
            best,
            other,
            theme: other.map(|other| position.theme(best.action, other.action, solver).name),
            warns: named.is_some_and(|named| named.cost >= COSTLY),
        }
    }
}

/// A [`Reason`], with the facts behind it and its words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Why {
    /// The actions that are compared.
    pub reason: Reason,
    /// What bears on the choice, in the game's own terms.
    pub facts: Vec<PlainLine>,
    /// Why the best action is best, or that there is nothing to choose.
    pub explanation: String,
    /// The two actions with their chances, if any action costs something.
    verdict: Option<String>,
    is_fully_explained: bool,
}

impl Why {
    pub(crate) fn of<G: Listed>(
        position: &G,
        reason: Reason,
        narrator: &Narrator,
        solver: &mut Solver<G>,
    ) -> Self {
        let best = reason.best;
        let explanation = match reason.other {
            None if position.legal().len() == 1 => {
                Explanation::full(format!("The only choice is to {}.", best.action.in_words()))
            }
            None => Explanation::full("No choice here costs anything."),
            Some(other) => position.explain(best.action, other.action, narrator, solver),
        };
        let mover = position.status().seat();
        Self {
            reason,
            facts: explanation.facts,
            explanation: explanation.text,
            verdict: reason
                .other
                .map(|other| verdict(best, other, mover, narrator)),
            is_fully_explained: explanation.is_full,
        }
    }

    /// The verdict, and then the explanation.
    pub fn in_full(&self) -> String {
        match &self.verdict {
            Some(verdict) => format!("{verdict} {}", self.explanation),
            None => self.explanation.clone(),
        }
    }

    /// Whether there is something to learn from it: a whole reason, or else that the mistake is costly.
    pub(crate) fn teaches(&self) -> bool {
        let other = self.reason.other;
        other.is_some_and(|other| self.is_fully_explained || other.cost >= COSTLY)
    }
}

/// It leaves out the cost, which would not always be the difference of the two rounded chances.
fn verdict(best: Rating, other: Rating, mover: Seat, narrator: &Narrator) -> String {
    let [more, less] = [best.win, other.win].map(percent);
    let comparison = if more == less {
        "and a little less".into()
    } else {
        format!("against {less}")
    };
    let does_other = match other.action.piece() {
        Some(piece) => format!("{} piece {piece}", narrator.subject(mover, "move")),
        None => narrator.subject(mover, &other.action.in_words()),
    };
    let do_best = capitalised(&best.action.in_words());
    format!("{do_best}: {more} to win, {comparison} if {does_other}.")
}
