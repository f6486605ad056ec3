//! Compares the best action with another.

use crate::{
    game::{Action, Die, View},
    player::PlayerGame,
    solve::{Rating, Solver},
};

/// The tutor speaks up before a choice that gives away this much win chance.
const WARNING_COST: f64 = 0.02;

/// A kind of mistake.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub(crate) name: &'static str,
    /// The mistake, as a phrase.
    pub(crate) about: &'static str,
    /// What to do about it, in a sentence or two.
    pub(crate) advice: &'static str,
}

impl Theme {
    pub(crate) const OTHER: Self = Self {
        name: "other",
        about: "mistakes of no common kind",
        advice: "",
    };
}

/// A game whose choices can be explained.
#[doc(hidden)]
pub trait CoachGame: PlayerGame {
    /// What [`Self::facts`] finds.
    type Facts;

    /// Its kinds of mistake, besides [`Theme::OTHER`].
    const THEMES: &[Theme];

    /// The places in [`Self::THEMES`] from which a puzzle of no given theme draws one.
    const PUZZLES: &[usize];

    /// What kind of mistake it is to take `played`, where `best` is better.
    fn theme(&self, best: Action, played: Action, solver: &mut Solver<Self>) -> &'static Theme;

    /// What bears on the choice between two legal actions.
    fn facts(&self, best: Action, other: Action, solver: &mut Solver<Self>) -> Self::Facts;
}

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
    pub(crate) fn of<G: CoachGame>(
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

/// Whether two legal actions lead to positions that play alike, as those of pieces on one square do.
pub(crate) fn come_to_the_same<G: View>(position: &G, one: Action, other: Action) -> bool {
    let outcome = |action: Action| {
        let next = position.after(action.with_face(Die::ALL[5]), |_| ()).ok()?;
        Some((next.status(), next.key()))
    };
    one == other || outcome(one) == outcome(other)
}
