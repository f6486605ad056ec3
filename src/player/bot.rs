//! The built-in players, and how a name selects one.

use std::{fmt, sync::Arc};

use super::{
    choice::{Lot, Player},
    level::Level,
    outsider::{Doubt, Outsider},
};
use crate::{
    error::{Error, Fault},
    game::{Action, Actions, Inside},
    solve::{SolveGame, Solver},
    text::{alternatives, number},
    watch::Watch,
};

/// The name of the bot that needs the game solved.
pub(crate) const OPTIMAL: &str = "optimal";

/// A game with bots of its own, besides those that every game has.
#[doc(hidden)]
pub trait PlayerGame: SolveGame {
    const OWN_BOTS: &[BotSpec<Self>];

    /// The name of each level's bot, weakest first.
    const LADDER: [&str; 4];

    /// What the bot with a number in its name does, if the game has one.
    fn by_number(&self, _: u16) -> Action {
        Action::Roll
    }

    /// The level that a bot is, if it is one.
    fn level_of(bot: &str) -> Option<Level> {
        Some(Level::ALL[Self::LADDER.iter().position(|&its| its == bot)?])
    }

    /// How the built-in bot of this name plays, as a phrase.
    fn about(name: &str) -> String {
        let about = |spec: &BotSpec<Self>| {
            Some(match spec.number_in(name)? {
                0 => spec.about.into(),
                number => spec.about.replace('N', &number.to_string()),
            })
        };
        Self::bots().find_map(about).unwrap_or_default()
    }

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

pub(super) enum Plan<G> {
    Random,
    Optimal,
    /// [`PlayerGame::by_number`], which a match can inline.
    Numbered,
    Rule(fn(&G) -> Action),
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
pub struct Bot<G: SolveGame> {
    name: Arc<str>,
    mind: Mind<G>,
}

#[derive(Clone)]
// A plain tag is quicker to read, at every action of a match, than one packed into a field.
#[repr(u8)]
enum Mind<G: SolveGame> {
    Random,
    Numbered(u16),
    Rule(fn(&G) -> Action),
    Optimal(Box<Solver<G>>),
    Outside(Arc<dyn Outsider<G>>),
}

impl<G: PlayerGame> Bot<G> {
    /// The bot or level with this name in `protocol.md`, for games with the rules of `position`.
    ///
    /// # Errors
    /// `bad-option` if no such bot plays this game, and `limit` if `optimal` cannot solve it.
    pub fn named(name: &str, position: &G) -> Result<Self, Error> {
        let unknown = || Fault::bad_value("a bot's name", alternatives(Self::names()), name);
        Self::find(name, position).ok_or_else(unknown)?
    }

    /// `None` if there is no such bot.
    pub(crate) fn find(name: &str, position: &G) -> Option<Result<Self, Error>> {
        let name = Level::named(name).map_or(name, |level| G::LADDER[level as usize]);
        let (spec, number) = G::bots().find_map(|spec| Some((spec, spec.number_in(name)?)))?;
        let mind = match spec.plan {
            Plan::Random => Ok(Mind::Random),
            Plan::Numbered => Ok(Mind::Numbered(number)),
            Plan::Rule(rule) => Ok(Mind::Rule(rule)),
            Plan::Optimal => Solver::new(position).map(Box::new).map(Mind::Optimal),
        };
        let name = match number {
            0 => spec.name.into(),
            _ => format!("{}{number}", spec.name).into(),
        };
        Some(mind.map(|mind| Self { name, mind }))
    }

    /// The names that would work, for a message.
    pub(crate) fn names() -> impl Iterator<Item = String> {
        let levels = Level::ALL.iter().map(|level| level.as_str().to_owned());
        levels.chain(G::bots().map(|bot| match bot.max_number {
            Some(max) => format!("{} (N from 1 to {max})", bot.pattern()),
            None => bot.pattern(),
        }))
    }
}

impl<G: SolveGame> fmt::Display for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl<G: SolveGame> fmt::Debug for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bot({self})")
    }
}

impl<G: PlayerGame> Player<G> for Bot<G> {
    #[inline(always)]
    fn choose(&mut self, position: &G, lot: Lot) -> Action {
        self.try_choose(position, lot, Inside)
            .unwrap_or(Action::Roll)
    }

    #[inline(always)]
    fn try_choose(&mut self, position: &G, lot: Lot, _: Inside) -> Result<Action, Box<Error>> {
        // The calls get copies, so that a match can keep its own position in registers.
        let choice = match &mut self.mind {
            Mind::Random => any(position.legal(), lot),
            Mind::Numbered(number) => Some(position.by_number(*number)),
            Mind::Rule(rule) => Some(rule(&{ *position })),
            Mind::Optimal(solver) => best(solver, &{ *position })?,
            Mind::Outside(program) => Some(program.choose(&{ *position })?),
        };
        // Only a finished game has no action, and there the referee refuses any.
        Ok(choice.unwrap_or(Action::Roll))
    }

    #[inline]
    fn end_game(&mut self, _: Inside) {
        self.program().into_iter().for_each(Outsider::end_game);
    }

    fn chooses_evenly(&self, _: Inside) -> bool {
        matches!(self.mind, Mind::Random)
    }
}

impl<G: SolveGame> Bot<G> {
    pub(crate) fn outside(name: &str, program: impl Outsider<G> + 'static) -> Self {
        let (name, mind) = (name.into(), Mind::Outside(Arc::new(program)));
        Self { name, mind }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn program(&self) -> Option<&dyn Outsider<G>> {
        match &self.mind {
            Mind::Outside(program) => Some(&**program),
            _ => None,
        }
    }

    /// Gets ready for exact figures under `rules`, or comes to a doubt.
    pub(crate) fn examine(&self, rules: &G, watch: &dyn Watch) -> Result<(), Error> {
        self.program().map_or(Ok(()), |it| it.examine(rules, watch))
    }

    pub(crate) fn doubt(&self) -> Option<&Doubt> {
        self.program()?.doubt()
    }

    pub(crate) fn failure(&self) -> Option<Error> {
        self.program()?.failure()
    }
}

#[inline(never)]
fn best<G: SolveGame>(solver: &mut Solver<G>, position: &G) -> Result<Option<Action>, Box<Error>> {
    solver.best(position)
}

/// The same choice as [`Lot::pick`]. Where a roll is legal, a branch finds it sooner.
#[inline(always)]
fn any(legal: Actions, lot: Lot) -> Option<Action> {
    match (legal.first()?, &*legal) {
        (Action::Roll, [_]) => Some(Action::Roll),
        (Action::Roll, &[_, other]) => Some(if lot.index(2) == 0 {
            Action::Roll
        } else {
            other
        }),
        _ => lot.pick(&legal).copied(),
    }
}
