//! Compares the best action with another.

use crate::base::{Action, Rating, Solvable, Solver};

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
