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

/// A way to change a bot's number from turn to turn. It stands behind the name, as in `hold20+race10`.
#[doc(hidden)]
pub struct Tactic<G> {
    pub(crate) name: &'static str,
    /// The highest number behind its own name. The lowest is 1.
    pub(crate) max_number: u16,
    /// What it does, as a phrase in which `K` stands for that number.
    pub(crate) about: &'static str,
    /// What it adds to the bot's number in a position's turn. It is given its own number.
    pub(crate) adds: fn(&G, u16) -> u16,
}

/// What stands before a tactic. No outside bot has it in its name.
pub(crate) const TACTIC_MARK: char = '+';

/// A bot's number that no turn comes to.
pub(crate) const OUT_OF_REACH: u16 = u16::MAX;

impl<G> RuleBot<G> {
    /// If `word` names this bot, the number in it, or 0 if it takes none.
    pub(crate) fn number_in(&self, word: &str) -> Option<u16> {
        number_behind(self.name, self.max_number, word)
    }
}

impl<G> Tactic<G> {
    /// If `word` names this tactic, the number in it.
    pub(crate) fn number_in(&self, word: &str) -> Option<u16> {
        number_behind(self.name, Some(self.max_number), word)
    }

    /// Its name as a pattern: `+raceK`.
    pub(crate) fn pattern(&self) -> String {
        format!("{TACTIC_MARK}{}K", self.name)
    }
}

fn number_behind(name: &str, max_number: Option<u16>, word: &str) -> Option<u16> {
    let (stem, digits) = word.split_at_checked(name.len())?;
    if !stem.eq_ignore_ascii_case(name) {
        return None;
    }
    match max_number {
        None => digits.is_empty().then_some(0),
        Some(max) => number(digits).filter(|number| (1..=max).contains(number)),
    }
}
