//! Finds the player that a name stands for.

use crate::{
    base::{Cause, Error, HUMAN, PlayerOpt, Settings, text::alternatives},
    games::Listed,
    play::{
        bot::{Bot, BotEntry},
        setup::Setup,
    },
    study::outside::Programs,
};

/// Hires bots. An outside program has a process of its own for each time that it is named.
pub(super) struct Roster<'a, G: Listed> {
    programs: &'a Programs,
    rules: G,
}

impl<'a, G: Listed> Roster<'a, G> {
    pub fn new(programs: &'a Programs, rules: G) -> Self {
        Self { programs, rules }
    }

    /// The bot that `name` selects, or `None` for a human. `asker` is the option or command.
    pub fn player(&self, asker: &'static str, name: Option<&str>) -> Result<Option<Bot<G>>, Error> {
        name.map(|name| self.find(asker, name, Some(HUMAN)))
            .transpose()
    }

    /// The bot that `name` selects. `asker` is the option or command.
    pub fn bot(&self, asker: &'static str, name: &str) -> Result<Bot<G>, Error> {
        self.find(asker, name, None)
    }

    /// Who plays each side of a new game.
    pub fn players(&self, setup: &Setup) -> Result<[Option<Bot<G>>; 2], Error> {
        let [one, two] =
            [0, 1].map(|side| self.player(G::INFO.seats[side].name, setup.bots[side].as_deref()));
        Ok([one?, two?])
    }

    /// The bot that an option selects.
    pub fn of_option(&self, option: &PlayerOpt, settings: &Settings) -> Result<Bot<G>, Error> {
        let name = option.name;
        let takes = self.names(None);
        let given = settings.text(option).or(option.default);
        self.bot(name, given.ok_or(Cause::MissingOption { name, takes })?)
    }

    fn find(&self, asker: &'static str, name: &str, also: Option<&str>) -> Result<Bot<G>, Error> {
        if let Some(bot) = self.programs.find(name, &self.rules) {
            return Ok(bot);
        }
        let unknown = || Cause::bad_value(asker, self.names(also), name);
        Bot::find(name, &self.rules)?.ok_or_else(unknown)
    }

    /// The names that would work, for a message.
    fn names(&self, also: Option<&str>) -> String {
        let outside = match self.programs.names().len() {
            // Where only a bot will do, the asker may have one of their own in mind.
            0 if also.is_none() => vec!["a name from --bot"],
            ..4 => self.programs.names().collect(),
            _ => vec!["a name from --bot"],
        };
        let names = also.into_iter().chain(outside).map(String::from);
        let names = names.chain(Bot::<G>::names());
        format!("{} in {}", alternatives(names), G::INFO.name)
    }
}

/// The bots that play a game: the built-in ones that are not hidden, then the outside ones.
pub(crate) fn listed_bots<G: Listed>(_: G, programs: &Programs) -> Vec<BotEntry> {
    let mut bots = BotEntry::all::<G>();
    bots.retain(|bot| bot.max_number.is_some() || programs.named(&bot.name).is_none());
    bots.extend(programs.bots.iter().map(|bot| {
        let about = match bot.strategy() {
            Some(_) => "plays the answers that 'strategy' took",
            None => "is a program that --bot names",
        };
        BotEntry::plain(&bot.name, about)
    }));
    bots
}
