//! The built-in players, and how a name selects one.

use std::fmt;

use super::choice::{Lot, Player};
use crate::{
    error::{Error, Fault},
    game::{Action, Actions},
    solve::{Solvable, Solver},
    text::{phrase::alternatives, quote, word::number},
};

/// The name of the bot that needs the game solved.
pub(crate) const OPTIMAL: &str = "optimal";

/// A game with bots of its own, besides those that every game has.
#[doc(hidden)]
pub trait HasBots: Solvable {
    const OWN_BOTS: &[BotSpec<Self>];

    /// Every bot that plays this game.
    fn bots() -> impl Iterator<Item = &'static BotSpec<Self>> {
        let shared = const { &[BotSpec::RANDOM, BotSpec::OPTIMAL] };
        Self::OWN_BOTS.iter().chain(shared)
    }
}

/// The one declaration of a bot.
#[doc(hidden)]
pub struct BotSpec<G> {
    pub(crate) name: &'static str,
    /// If the name takes a number, as `hold20` does, the highest one. The lowest is 1.
    pub(crate) max_number: Option<u16>,
    pub(crate) about: &'static str,
    pub(super) plan: Plan<G>,
}

#[derive(Clone, Copy)]
// A plain tag is quicker to read, at every action of a match, than one packed into a field.
#[repr(u8)]
pub(super) enum Plan<G> {
    Random,
    Optimal,
    /// It gets the number in the bot's name, or 0.
    Rule(fn(&G, u16) -> Action),
}

impl<G> BotSpec<G> {
    const RANDOM: Self = Self {
        name: "random",
        max_number: None,
        about: "picks any legal action, each as likely as the others",
        plan: Plan::Random,
    };

    const OPTIMAL: Self = Self {
        name: OPTIMAL,
        max_number: None,
        about: "plays perfectly",
        plan: Plan::Optimal,
    };

    /// The name as a pattern: `holdN`, `pace`.
    pub(crate) fn pattern(&self) -> String {
        let suffix = if self.max_number.is_some() { "N" } else { "" };
        format!("{}{suffix}", self.name)
    }

    /// If `word` names this bot, the number in it, or 0.
    fn number_in(&self, word: &str) -> Option<u16> {
        let (stem, digits) = word.split_at_checked(self.name.len())?;
        match self.max_number {
            _ if !stem.eq_ignore_ascii_case(self.name) => None,
            None => digits.is_empty().then_some(0),
            Some(max) => number(digits).filter(|n| (1..=max).contains(n)),
        }
    }
}

/// A built-in player. It displays as its name.
///
/// ```
/// use kyboi::game::{Action, Pig, Seat};
/// use kyboi::{Bot, Lot, Player};
///
/// let position = Pig::new(100, Seat::One, [0, 0], 22)?;
/// let mut bot = Bot::named("hold20", &position)?;
/// assert_eq!(bot.choose(&position, Lot::new(0)), Action::Hold);
/// assert!(Bot::named("greedy", &position).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Bot<G: Solvable> {
    stem: &'static str,
    number: u16,
    plan: Plan<G>,
    /// For [`Plan::Optimal`] alone.
    solver: Option<Box<Solver<G>>>,
}

impl<G: HasBots> Bot<G> {
    /// The bot with this name in `protocol.md`, for games with the rules of `position`.
    ///
    /// # Errors
    /// `bad-option` if no such bot plays this game, and `limit` if `optimal` cannot solve it.
    pub fn named(name: &str, position: &G) -> Result<Self, Error> {
        let unknown = || Fault::BadValue {
            name: "a bot's name",
            takes: alternatives(Self::names()),
            word: quote::word(name),
        };
        Self::find(name, position).ok_or_else(unknown)?
    }

    /// `None` if there is no such bot.
    pub(crate) fn find(name: &str, position: &G) -> Option<Result<Self, Error>> {
        let (spec, number) = G::bots().find_map(|spec| Some((spec, spec.number_in(name)?)))?;
        let solver =
            matches!(spec.plan, Plan::Optimal).then(|| Solver::new(position).map(Box::new));
        Some(solver.transpose().map(|solver| Self {
            stem: spec.name,
            number,
            plan: spec.plan,
            solver,
        }))
    }

    /// The names that would work, for a message.
    pub(crate) fn names() -> impl Iterator<Item = String> {
        G::bots().map(|bot| match bot.max_number {
            Some(max) => format!("{} (N from 1 to {max})", bot.pattern()),
            None => bot.pattern(),
        })
    }
}

impl<G: Solvable> fmt::Display for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            0 => f.write_str(self.stem),
            number => write!(f, "{}{number}", self.stem),
        }
    }
}

impl<G: Solvable> fmt::Debug for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bot({self})")
    }
}

impl<G: Solvable> Player<G> for Bot<G> {
    #[inline(always)]
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        // The calls get copies, so that a match can keep its own position in registers.
        let choice = match self.plan {
            Plan::Random => any(position.legal(), lot),
            Plan::Optimal => self.best(&{ *position }),
            Plan::Rule(rule) => Some(rule(&{ *position }, self.number)),
        };
        // Only a finished game has no action, and there the referee refuses any.
        choice.unwrap_or(Action::Roll)
    }
}

impl<G: Solvable> Bot<G> {
    #[inline(never)]
    fn best(&mut self, position: &G) -> Option<Action> {
        self.solver.as_mut()?.best(position)
    }
}

/// The same choice as [`Lot::pick`], which for a short list is found sooner by a branch.
#[inline(always)]
fn any(legal: Actions, lot: Lot) -> Option<Action> {
    match *legal {
        [only] => Some(only),
        [first, second] => Some(if lot.index(2) == 0 { first } else { second }),
        _ => lot.pick(&legal).copied(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Piece;

    #[test]
    fn each_action_gets_an_equal_run_of_the_lots() {
        let mut legal = Actions::NONE;
        for &piece in &Piece::ALL[..Actions::CAPACITY] {
            legal = legal.and(Action::Move(piece));
            // The middles of 60 equal parts, which every length divides.
            for part in 0..60 {
                let lot = Lot::new(u64::MAX / 120 * (2 * part + 1));
                let expected = legal[part as usize * legal.len() / 60];
                assert_eq!(any(legal, lot), Some(expected));
                assert_eq!(lot.pick(&legal), Some(&expected));
            }
        }
    }
}
