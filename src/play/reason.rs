//! Compares the best action with another.

use crate::{
    base::{
        Action, Narrator, PlainLine, Rating, Solvable, Solver,
        text::{cost, percent},
    },
    games::Listed,
};

/// The tutor speaks up before a choice that gives away this much win chance.
const WARNING_COST: f64 = 0.02;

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
            warns: named.is_some_and(|named| named.cost >= WARNING_COST),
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
}

impl Why {
    pub(crate) fn of<G: Listed>(
        position: &G,
        reason: Reason,
        narrator: &Narrator,
        solver: &mut Solver<G>,
    ) -> Self {
        let best = reason.best.action;
        let (facts, explanation) = match reason.other {
            None if position.legal().len() == 1 => (
                Vec::new(),
                format!("The only choice is to {}.", best.in_words()),
            ),
            None => (Vec::new(), "No choice here costs anything.".into()),
            Some(other) => {
                let explanation = position.explain(best, other.action, narrator, solver);
                (explanation.facts, explanation.text)
            }
        };
        Self {
            reason,
            facts,
            explanation,
        }
    }

    /// The verdict, and then the explanation.
    pub fn in_full(&self) -> String {
        let best = self.reason.best;
        let Some(other) = self.reason.other else {
            return self.explanation.clone();
        };
        format!(
            "Best is to {}: to {} costs {}, taking the chance to win from {} to {}. {}",
            best.action.in_words(),
            other.action.in_words(),
            cost(other.cost),
            percent(best.win),
            percent(other.win),
            self.explanation
        )
    }
}
