//! The names that every game has for its players.

use super::text::named_enum;

named_enum! {
    /// How well the computer plays, weakest first. Each game has a bot for each level.
    pub enum Level {
        Easy = "easy",
        Fair = "fair",
        Hard = "hard",
        Perfect = "perfect",
    }
}

impl Level {
    /// The level that `word` names, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        let mut levels = Self::ALL.iter().copied();
        levels.find(|level| level.as_str().eq_ignore_ascii_case(word))
    }
}

/// The name of a seat that has no bot.
pub(crate) const HUMAN: &str = "human";

/// The name of the bot that plays perfectly.
pub(crate) const OPTIMAL: &str = "optimal";

/// The name of the bot that takes any legal action.
pub(crate) const RANDOM: &str = "random";
