//! How a game is set up, read from the options of `new` and written as fields.

use std::borrow::Cow;

use super::{
    list::{ListedGame, Position, with_game},
    options::{self, DICE, HUMAN, NAMES, SEED, TURN, seat_key},
};
use crate::{
    error::Error,
    fields::{Fields, Value},
    game::{Seat, Status},
    referee::DiceMode,
    syntax::{
        command::Purpose,
        options::{PlayerOpt, Settings},
    },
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

    /// What the options of `new` ask for in `game`.
    pub(crate) fn read(game: Position, settings: &Settings) -> Result<Self, Error> {
        fn set_up<G: ListedGame>(_: G, settings: &Settings, turn: Seat) -> Result<Position, Error> {
            G::set_up(settings, turn).map(G::position)
        }
        game.info().check(Purpose::New, settings)?;
        let seed = options::seed(settings)?;
        let turn = settings.get(&TURN)?.unwrap_or_else(|| seed.coin());
        let bot = |option: &PlayerOpt| {
            unless_human(settings.text(option).or(option.default)?).map(String::from)
        };
        Ok(Self {
            seed: seed.0,
            hides_seed: false,
            dice: settings.get(&DICE)?,
            names: settings.given(&NAMES)?,
            start: with_game!(game, game => set_up(game, settings, turn))?,
            bots: game.info().seats.each_ref().map(bot),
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
