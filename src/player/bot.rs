//! The built-in players, and how a name selects one.

use std::fmt;

use super::{Lot, Player};
use crate::{
    error::Fault,
    game::{Action, Actions, Status},
    solve::{Solvable, Solver},
    text::word::number,
};

/// The name of the bot that needs the game solved.
pub(crate) const OPTIMAL: &str = "optimal";

/// A game with rules of thumb of its own, besides the bots that every game has.
pub(crate) trait HasBots: Solvable {
    const OWN_BOTS: &[BotSpec<Self>];

    /// Every bot that plays this game.
    fn bots() -> impl Iterator<Item = &'static BotSpec<Self>> {
        let shared = const { &[BotSpec::RANDOM, BotSpec::OPTIMAL] };
        Self::OWN_BOTS.iter().chain(shared)
    }
}

/// The one declaration of a bot.
pub(crate) struct BotSpec<G> {
    pub name: &'static str,
    /// If the name takes a number, as `hold20` does, the highest one. The lowest is 1.
    pub max_number: Option<u16>,
    pub about: &'static str,
    plan: Plan<G>,
}

enum Plan<G> {
    Random,
    Optimal,
    Thumb(Thumb<G>),
}

/// A rule of thumb. It gets the number in the bot's name, or 0.
type Thumb<G> = fn(&G, u16) -> Action;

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

    pub(super) const fn thumb(
        name: &'static str,
        max_number: Option<u16>,
        about: &'static str,
        rule: Thumb<G>,
    ) -> Self {
        Self {
            name,
            max_number,
            about,
            plan: Plan::Thumb(rule),
        }
    }

    /// The name as a pattern: `holdN`, `pace`.
    pub fn pattern(&self) -> String {
        let suffix = if self.max_number.is_some() { "N" } else { "" };
        format!("{}{suffix}", self.name)
    }

    /// The canonical form of `word`, if it names this bot.
    fn matches(&self, word: &str) -> Option<BotName> {
        let (stem, digits) = word.split_at_checked(self.name.len())?;
        let number = match self.max_number {
            None if digits.is_empty() => None,
            Some(max) => Some(number(digits).filter(|n| (1..=max).contains(n))?),
            _ => return None,
        };
        stem.eq_ignore_ascii_case(self.name).then_some(BotName {
            stem: self.name,
            number,
        })
    }
}

/// A bot's name as the engine writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BotName {
    stem: &'static str,
    number: Option<u16>,
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.stem)?;
        self.number.map_or(Ok(()), |number| number.fmt(f))
    }
}

#[derive(Debug)]
pub(crate) enum HireError {
    Unknown,
    TooLarge(Fault),
}

/// A built-in player, ready for one game's rules.
#[derive(Clone)]
pub(crate) struct Bot<G: Solvable> {
    name: BotName,
    strategy: Strategy<G>,
}

#[derive(Clone)]
// A plain tag is quicker to read, at every action of a match, than one packed into a field.
#[repr(u8)]
enum Strategy<G: Solvable> {
    Random,
    Optimal(Box<Solver<G>>),
    Thumb(Thumb<G>),
}

impl<G: HasBots> Bot<G> {
    /// The bot that `word` names, for games with the rules of `position`.
    pub fn hire(word: &str, position: &G) -> Result<Self, HireError> {
        let (spec, name) = G::bots()
            .find_map(|spec| Some((spec, spec.matches(word)?)))
            .ok_or(HireError::Unknown)?;
        let strategy = match spec.plan {
            Plan::Random => Strategy::Random,
            Plan::Optimal => {
                Strategy::Optimal(Solver::new(position).map_err(HireError::TooLarge)?.into())
            }
            Plan::Thumb(rule) => Strategy::Thumb(rule),
        };
        Ok(Self { name, strategy })
    }

    pub fn name(&self) -> BotName {
        self.name
    }
}

impl<G: Solvable> Player<G> for Bot<G> {
    #[inline(always)]
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        // The calls get copies, so that a match can keep its own position in registers.
        let choice = match &mut self.strategy {
            Strategy::Random => any(position.legal(), lot),
            Strategy::Optimal(solver) => best(solver, &{ *position }),
            Strategy::Thumb(rule) => Some(rule(&{ *position }, self.name.number.unwrap_or(0))),
        };
        // Only a finished game has no action, and there the referee refuses any.
        choice.unwrap_or(Action::Roll)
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

#[inline(never)]
fn best<G: Solvable>(solver: &mut Solver<G>, position: &G) -> Option<Action> {
    let legal = position.legal();
    match (position.status(), &*legal) {
        (_, &[only]) => Some(only),
        (Status::Turn(mover), _) => Some(solver.rate(position, mover, legal).next()?.action),
        (Status::Won(_), _) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Piece;

    #[test]
    fn the_short_way_picks_what_the_lot_picks() {
        let mut legal = Actions::NONE;
        for &piece in &Piece::ALL[..Actions::CAPACITY] {
            legal = legal.and(Action::Move(piece));
            for lot in (0..=60).map(|part| Lot::new(u64::MAX / 60 * part)) {
                assert_eq!(any(legal, lot), lot.pick(&legal).copied());
            }
        }
    }
}
