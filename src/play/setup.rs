//! How a game is set up, read from the options of `new` and written as fields.

use std::borrow::Cow;

use super::puzzle::puzzle;
use crate::{
    base::{
        DICE, DiceMode, Error, Fields, GameInfo, HUMAN, NAMES, Narrator, PlayerOpt, SEED, Seat,
        Seed, Settings, Solvable, Status, TURN, Text, Value, given_or_fresh_seed, seat_key,
    },
    games::{Position, with_game},
};

/// The commands that set a game up.
pub(crate) const NEW: &str = "new";
pub(crate) const PUZZLE: &str = "puzzle";

/// What stays the same from one action to the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The position in which the game began, with its rules.
    pub start: Position,
    /// The seed of the dice, unless `as` hides it.
    pub seed: Option<u64>,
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

    /// What sentences call the bot that plays `seat`: its level if it is one, or else its name.
    pub(crate) fn called(&self, seat: Seat) -> Option<String> {
        let bot = self.bot(seat)?;
        let level = with_game!(self.start, start => start.level_of(&bot));
        match level {
            Some(level) if !self.outside[seat.index()] => Some(level.as_str().into()),
            _ => Some(bot),
        }
    }

    /// What the options of `new` ask for in `game`.
    pub(crate) fn read(
        game: Position,
        settings: &Settings,
        fresh: &dyn Fn() -> u64,
    ) -> Result<Self, Error> {
        let info = game.info();
        settings.check(&info.options_of_new().all(), [NEW, info.name])?;
        Self::starting(info, settings, fresh, |seed| {
            game.set_up(settings, settings.get(&TURN)?.unwrap_or(seed.coin()))
        })
    }

    /// The same for `puzzle`.
    pub(crate) fn read_puzzle(
        game: Position,
        settings: &Settings,
        fresh: &dyn Fn() -> u64,
    ) -> Result<Self, Error> {
        let info = game.info();
        settings.check(&info.options_of_puzzle().all(), [PUZZLE, info.name])?;
        Self::starting(info, settings, fresh, |seed| {
            let rules = game.set_up(settings, Seat::One)?;
            puzzle(rules, info.themes.given(settings)?, seed, |_| true)
        })
    }

    fn starting(
        info: &GameInfo,
        settings: &Settings,
        fresh: &dyn Fn() -> u64,
        start: impl FnOnce(Seed) -> Result<Position, Error>,
    ) -> Result<Self, Error> {
        let seed = given_or_fresh_seed(settings, fresh)?;
        let bot = |option: &PlayerOpt| {
            unless_human(settings.text(option).or(option.default)?).map(String::from)
        };
        let bots = info.seats.each_ref().map(bot);
        Ok(Self {
            seed: Some(seed.0),
            dice: settings.get(&DICE)?,
            names: settings.given(&NAMES)?,
            start: start(seed)?,
            bots,
            outside: [false; 2],
        })
    }

    /// The `new` line for a game with these players and fresh dice, from `position`.
    pub(crate) fn command_at(&self, position: Position) -> String {
        self.with_players(format!("new {}", options_of(position)))
    }

    /// The `new` line for another game like this one, which does not say who starts.
    /// A head start is kept, but not the scores of a game that was set up in the middle of a turn.
    pub(crate) fn command_again(&self) -> String {
        let info = self.start.info();
        let mut command = format!("new {}", info.name);
        let options = &mut Text(&mut command);
        self.start.rule_fields(options);
        let unusual = self.start.unusual(info.position_options);
        if unusual.iter().all(|(option, _)| option.form().is_some()) {
            for (option, value) in unusual {
                options.field(option.name(), value);
            }
        }
        self.with_players(command)
    }

    fn with_players(&self, mut command: String) -> String {
        let mut setup = self.clone();
        setup.seed = None;
        setup.shared_fields(&mut Text(&mut command));
        command
    }

    /// The fields that every game has: seed, dice, players and names.
    pub(crate) fn shared_fields(&self, out: &mut impl Fields) {
        if let Some(seed) = self.seed {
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
        let names = setup.names.clone();
        let you = Seat::BOTH.into_iter().find(is_alone);
        Self { names, you, bots }
    }
}

/// A player's name, if it is a bot's.
pub(crate) fn unless_human(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.eq_ignore_ascii_case(HUMAN))
}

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
