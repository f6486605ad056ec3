//! A bot that a game brings with it.

use super::{action::Action, text::number};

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

impl<G> RuleBot<G> {
    /// If `word` names this bot, the number in it, or 0 if it takes none.
    pub(crate) fn number_in(&self, word: &str) -> Option<u16> {
        let (stem, digits) = word.split_at_checked(self.name.len())?;
        if !stem.eq_ignore_ascii_case(self.name) {
            return None;
        }
        match self.max_number {
            None => digits.is_empty().then_some(0),
            Some(max) => number(digits).filter(|number| (1..=max).contains(number)),
        }
    }
}
