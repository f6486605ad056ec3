//! The tactics behind a bot's name, as in `hold20+chase8+race10`.

use std::fmt;

use crate::base::{Solvable, TACTIC_MARK, Tactic, text::alternatives};

/// Each with its number, in the game's order.
#[derive(Clone)]
pub(super) struct Tactics<G: 'static>(Vec<(&'static Tactic<G>, u16)>);

impl<G: Solvable> Tactics<G> {
    /// `None` unless each part of `text` names another of the game's tactics.
    pub fn read(text: &str) -> Option<Self> {
        let parts = || text.split(TACTIC_MARK);
        let named = |tactic: &'static Tactic<G>| {
            let number = parts().find_map(|part| tactic.number_in(part))?;
            Some((tactic, number))
        };
        let tactics: Vec<_> = G::TACTICS.iter().filter_map(named).collect();
        (tactics.len() == parts().count()).then_some(Self(tactics))
    }

    /// What a name with tactics takes, for a message.
    pub fn form() -> String {
        let numbered = G::BOTS.iter().filter(|bot| bot.max_number.is_some());
        let bots = alternatives(numbered.map(|bot| format!("{}N", bot.name)));
        let ranged = |it: &Tactic<G>| format!("{} (K from 1 to {})", it.pattern(), it.max_number);
        let tactics = alternatives(G::TACTICS.iter().map(ranged));
        format!("{bots}, and behind that {tactics}, each at most once")
    }

    /// What they make of a bot's `number` in the turn of `position`.
    pub fn applied_to(&self, number: u16, position: &G) -> u16 {
        let added = self.0.iter().map(|(it, own)| (it.adds)(position, *own));
        added.fold(number, u16::saturating_add)
    }
}

impl<G> fmt::Display for Tactics<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (tactic, number) in &self.0 {
            write!(f, "{TACTIC_MARK}{}{number}", tactic.name)?;
        }
        Ok(())
    }
}
