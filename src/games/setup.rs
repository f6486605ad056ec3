//! How a game is set up, read from the options of `new` and written as fields.

use std::borrow::Cow;

use super::{
    list::{ListedGame, Position, with_game},
    narrator::Narrator,
    options::{self, DICE, HUMAN, NAMES, SEED, TURN, seat_key},
};
use crate::{
    coach::puzzle,
    error::Error,
    fields::{Fields, Text, Value},
    game::{Seat, Status},
    player::Level,
    referee::{DiceMode, Seed},
    syntax::{PlayerOpt, Purpose, Settings},
};

/// What stays the same from one action to the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The position in which the game began, with its rules.
    pub start: Position,
    /// The seed of the dice, or 0 where `as` hides it: see [`Self::known_seed`].
    pub seed: u64,
    pub(crate) hides_seed: bool,
    /// Where the faces come from.
    pub dice: DiceMode,
    /// The name of each side's bot, which only the engine can check.
    pub(crate) bots: [Option<String>; 2],
    /// The levels by which they were chosen.
    pub(crate) levels: [Option<Level>; 2],
    /// Which of those are outside programs.
    pub(crate) outside: [bool; 2],
    /// What the players are called, if that was given.
    pub names: Option<[String; 2]>,
}

impl Setup {
    /// The name of the bot that plays `seat`, or `None` for a human.
    pub fn bot(&self, seat: Seat) -> Option<String> {
        self.bots[seat.index()].clone()
    }

    /// The seed, unless `as` hides it.
    pub fn known_seed(&self) -> Option<u64> {
        (!self.hides_seed).then_some(self.seed)
    }

    /// What sentences call the bot that plays `seat`: the level that was chosen, or else its name.
    pub(crate) fn called(&self, seat: Seat) -> Option<String> {
        let level = self.levels[seat.index()].map(|level| level.as_str().into());
        level.or_else(|| self.bot(seat))
    }

    /// What the options of `new` or `puzzle` ask for in `game`.
    pub(crate) fn read(
        purpose: Purpose,
        game: Position,
        settings: &Settings,
        fresh: &dyn Fn() -> u64,
    ) -> Result<Self, Error> {
        fn set_up<G: ListedGame>(
            _: G,
            purpose: Purpose,
            settings: &Settings,
            seed: Seed,
        ) -> Result<Position, Error> {
            let start = match purpose {
                Purpose::Puzzle => puzzle(G::INFO.themes.given(settings)?, seed),
                _ => G::set_up(settings, settings.get(&TURN)?.unwrap_or(seed.coin())),
            };
            start.map(G::position)
        }
        game.info().check(purpose, settings)?;
        let seed = options::seed(settings, fresh)?;
        let bot = |option: &PlayerOpt| {
            unless_human(settings.text(option).or(option.default)?).map(String::from)
        };
        let bots = game.info().seats.each_ref().map(bot);
        Ok(Self {
            levels: bots.each_ref().map(|bot| Level::named(bot.as_ref()?)),
            seed: seed.0,
            hides_seed: false,
            dice: settings.get(&DICE)?,
            names: settings.given(&NAMES)?,
            start: with_game!(game, game => set_up(game, purpose, settings, seed))?,
            bots,
            outside: [false; 2],
        })
    }

    /// The fields that every game has: seed, dice, players and names.
    pub(crate) fn shared_fields(&self, out: &mut impl Fields) {
        if let Some(seed) = self.known_seed() {
            SEED.write(seed, out);
        }
        DICE.write(self.dice, out);
        for seat in Seat::BOTH {
            let name = self.bot(seat).map_or(HUMAN.into(), Cow::from);
            out.field(seat_key(seat), Value::Word(name));
        }
        if let Some(names) = &self.names {
            NAMES.write(names.clone(), out);
        }
    }
}

impl Narrator {
    /// A lone person is "you", unless the sides have names.
    pub fn of(setup: &Setup) -> Self {
        let bots = setup.bots.each_ref().map(Option::is_some);
        let is_alone = |seat: &Seat| !bots[seat.index()] && bots[seat.other().index()];
        let (names, you) = (setup.names.clone(), Seat::BOTH.into_iter().find(is_alone));
        Self { names, you, bots }
    }
}

/// A player's name, if it is a bot's.
pub(crate) fn unless_human(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.eq_ignore_ascii_case(HUMAN))
}

#[inline]
pub(crate) fn describe_status(status: Status, out: &mut impl Fields) {
    match status {
        Status::Turn(seat) => out.field(TURN.name, seat.into()),
        Status::Won(seat) => out.field("winner", seat.into()),
    }
}

/// The game's name and the options of `new` that set `position` up.
pub(crate) fn options_of(position: Position) -> String {
    let mut text = position.info().name.to_owned();
    let options = &mut Text(&mut text);
    position.rule_fields(options);
    describe_status(position.status(), options);
    position.position_fields(options);
    text
}
