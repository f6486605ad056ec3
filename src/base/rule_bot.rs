//! A bot that a game brings with it.

use super::action::Action;

/// A bot that follows a rule of thumb.
#[doc(hidden)]
pub struct RuleBot<G> {
    pub(crate) name: &'static str,
    /// If the name takes a number, as `hold20` does, the highest one. The lowest is 1.
    pub(crate) max_number: Option<u16>,
    /// How it plays, as a phrase in which `N` stands for that number.
    pub(crate) about: &'static str,
    /// Whether `choose` looks at how often it has rolled in this turn.
    pub(crate) counts_rolls: bool,
    /// Its action in a position. It is given the number in its name, or 0.
    pub(crate) choose: fn(&G, u16) -> Action,
}
