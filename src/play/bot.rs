//! The built-in players, and how a name selects one.

use std::{fmt, sync::Arc};

use super::{
    outside_player::{BudgetUsed, OutsidePlayer},
    tactics::Tactics,
};
use crate::base::{
    Action, Actions, Cause, Error, Level, Lot, Memo, OPTIMAL, OUT_OF_REACH, Player, RANDOM,
    Solvable, Solver, TACTIC_MARK, text::alternatives,
};

/// A built-in bot as lists show it.
pub(crate) struct BotEntry {
    pub name: String,
    /// If the name takes a number, as `hold20` does, the highest one. The lowest is 1.
    pub max_number: Option<u16>,
    pub about: String,
}

impl BotEntry {
    pub fn plain(name: &str, about: &str) -> Self {
        Self {
            name: name.into(),
            max_number: None,
            about: about.into(),
        }
    }

    /// Every built-in bot that plays a game.
    pub fn all<G: Solvable>() -> Vec<Self> {
        let own = G::BOTS.iter().map(|bot| Self {
            max_number: bot.max_number,
            ..Self::plain(bot.name, bot.about)
        });
        let shared = [
            Self::plain(
                RANDOM,
                "picks any legal action, each as likely as the others",
            ),
            Self::plain(OPTIMAL, "plays perfectly"),
        ];
        own.chain(shared).collect()
    }

    /// The name as a pattern: `holdN`, `pace`.
    pub fn pattern(&self) -> String {
        let suffix = if self.max_number.is_some() { "N" } else { "" };
        format!("{}{suffix}", self.name)
    }

    /// How the built-in bot of this name, in any letter case, plays, as a phrase.
    pub fn about<G: Solvable>(name: &str) -> Option<String> {
        for bot in G::BOTS.iter().filter(|bot| bot.max_number.is_some()) {
            if let Some(number) = bot.number_in(name) {
                return Some(bot.about.replace('N', &number.to_string()));
            }
        }
        let is_named = |bot: &Self| bot.name.eq_ignore_ascii_case(name);
        Some(Self::all::<G>().into_iter().find(is_named)?.about)
    }
}

/// A built-in player. It displays as its name.
///
/// Under rules that it cannot solve, `optimal` is an error in a referee, match or study, and rolls if it is asked directly.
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
    name: Arc<str>,
    method: Method<G>,
}

#[derive(Clone)]
enum Method<G: Solvable> {
    Random,
    /// Its place in [`Solvable::BOTS`], and the number in its name.
    Rule(usize, u16),
    /// The same, with tactics that change the number.
    Tactical(usize, u16, Box<Tactics<G>>),
    Optimal(Box<Solver<G>>),
    Outside(Arc<dyn OutsidePlayer<G>>),
}

impl<G: Solvable> Method<G> {
    #[inline(never)]
    fn choose(&mut self, position: G, lot: Lot) -> Result<Option<Action>, Error> {
        Ok(match self {
            Self::Random => any_of(position.legal(), lot),
            Self::Rule(place, number) => Some((G::BOTS[*place].choose)(&position, *number)),
            Self::Tactical(place, number, tactics) => {
                let number = tactics.applied_to(*number, &position);
                Some((G::BOTS[*place].choose)(&position, number))
            }
            Self::Optimal(solver) => solver.best(&position)?,
            Self::Outside(program) => Some(program.choose(&position)?),
        })
    }
}

impl<G: Solvable> Bot<G> {
    /// The bot or level with this name in `protocol.md`, for games with the rules of `position`.
    ///
    /// # Errors
    /// `bad-option` if no such bot plays this game, and `limit` if `optimal` cannot solve it.
    pub fn named(name: &str, position: &G) -> Result<Self, Error> {
        let unknown = || Cause::bad_value("a bot's name", alternatives(Self::names()), name);
        Self::find(name, position)?.ok_or_else(unknown)
    }

    /// `None` if there is no such bot.
    pub(crate) fn find(word: &str, position: &G) -> Result<Option<Self>, Error> {
        let of_level = Level::named(word).map(|level| position.level_bot(level));
        let word = of_level.as_deref().unwrap_or(word);
        let bot = |name: &str, method| {
            Some(Self {
                name: name.into(),
                method,
            })
        };
        if word.eq_ignore_ascii_case(RANDOM) {
            return Ok(bot(RANDOM, Method::Random));
        }
        if word.eq_ignore_ascii_case(OPTIMAL) {
            let solver = Box::new(Solver::new(position)?);
            return Ok(bot(OPTIMAL, Method::Optimal(solver)));
        }
        match Self::following_a_rule(word) {
            None if word.contains(TACTIC_MARK) && !G::TACTICS.is_empty() => Err(Cause::bad_value(
                "a bot with tactics",
                Tactics::<G>::form(),
                word,
            )),
            found => Ok(found),
        }
    }

    fn following_a_rule(word: &str) -> Option<Self> {
        let (stem, tactics) = match word.split_once(TACTIC_MARK) {
            Some((stem, rest)) => (stem, Some(Tactics::read(rest)?)),
            None => (word, None),
        };
        let mut rules = G::BOTS.iter().enumerate();
        let (place, number) =
            rules.find_map(|(place, rule)| Some((place, rule.number_in(stem)?)))?;
        let rule = &G::BOTS[place];
        let numbered = format!("{}{number}", rule.name);
        let (name, method) = match (rule.max_number, tactics) {
            (None, None) => (rule.name.into(), Method::Rule(place, number)),
            (None, Some(_)) => return None,
            (Some(_), None) => (numbered, Method::Rule(place, number)),
            (Some(_), Some(tactics)) => (
                format!("{numbered}{tactics}"),
                Method::Tactical(place, number, Box::new(tactics)),
            ),
        };
        let name = name.into();
        Some(Self { name, method })
    }

    /// The names that would work, for a message.
    pub(crate) fn names() -> impl Iterator<Item = String> {
        let levels = Level::ALL.iter().map(|level| level.as_str().to_owned());
        levels.chain(
            BotEntry::all::<G>()
                .into_iter()
                .map(|bot| match bot.max_number {
                    Some(max) => format!("{} (N from 1 to {max})", bot.pattern()),
                    None => bot.name,
                }),
        )
    }

    pub(crate) fn outside(name: &str, player: Arc<dyn OutsidePlayer<G>>) -> Self {
        Self {
            name: name.into(),
            method: Method::Outside(player),
        }
    }

    /// Whether `word` names a built-in bot or a level.
    pub(crate) fn is_built_in(word: &str) -> bool {
        Level::named(word).is_some() || BotEntry::about::<G>(word).is_some()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn program(&self) -> Option<&Arc<dyn OutsidePlayer<G>>> {
        match &self.method {
            Method::Outside(program) => Some(program),
            _ => None,
        }
    }

    /// Ends its process, if it has one.
    pub(crate) fn dismiss(&self) -> Result<(), Error> {
        self.program().map_or(Ok(()), |program| program.dismiss())
    }

    pub(crate) fn failure(&self) -> Option<Error> {
        self.program()?.failure()
    }

    pub(crate) fn budget_used(&self) -> BudgetUsed {
        self.program()
            .map(|program| program.budget_used())
            .unwrap_or_default()
    }
}

impl<G: Solvable> fmt::Display for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl<G: Solvable> fmt::Debug for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bot({self})")
    }
}

impl<G: Solvable> Player<G> for Bot<G> {
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        self.try_choose(position, lot).unwrap_or(Action::Roll)
    }

    // A match is twice as fast if its position stays in registers. So this is inlined, with the
    // simplest bots, and every call gets a copy.
    #[inline(always)]
    fn try_choose(&mut self, position: &G, lot: Lot) -> Result<Action, Error> {
        let choice = match self.method {
            Method::Random => any_of(position.legal(), lot),
            Method::Rule(0, number) => {
                let copy = *position;
                Some((G::BOTS[0].choose)(&copy, number))
            }
            _ => self.method.choose(*position, lot)?,
        };
        // Only a finished game has no action, and there the referee refuses any.
        Ok(choice.unwrap_or(Action::Roll))
    }

    fn end_game(&mut self) {
        if let Some(program) = self.program() {
            program.end_game();
        }
    }

    fn memo(&self) -> Option<&Memo> {
        self.program()?.memo()
    }

    fn chooses_evenly(&self) -> bool {
        matches!(self.method, Method::Random)
    }

    fn counts_rolls(&self, position: &G) -> bool {
        match &self.method {
            Method::Rule(place, _) => G::BOTS[*place].counts_rolls,
            Method::Tactical(place, number, tactics) => {
                G::BOTS[*place].counts_rolls
                    && tactics.applied_to(*number, position) != OUT_OF_REACH
            }
            Method::Outside(program) => program.counts_rolls(),
            Method::Random | Method::Optimal(_) => false,
        }
    }
}

/// The same choice as [`Lot::pick`]. A branch finds a roll sooner than an index, which takes a fifth off
/// a match of random bots.
#[inline(always)]
fn any_of(legal: Actions, lot: Lot) -> Option<Action> {
    match (legal.first()?, &*legal) {
        (Action::Roll, [_]) => Some(Action::Roll),
        (Action::Roll, [_, _]) if lot.index(2) == 0 => Some(Action::Roll),
        (Action::Roll, &[_, other]) => Some(other),
        _ => lot.pick(&legal).copied(),
    }
}
