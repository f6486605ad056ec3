//! Finds the player that a name stands for.

use crate::{
    error::{Error, Fault},
    games::{
        list::ListedGame,
        list::{Position, with_game},
        options::HUMAN,
        setup::Setup,
    },
    outside::Programs,
    player::{Bot, BotSpec, Outsider, PlayerGame},
    syntax::options::{PlayerOpt, Settings},
    text::{phrase::alternatives, quote},
};

/// Hires the bots of one command or game. An outside program is hired once, however often it is named.
pub(super) struct Roster<'a, G: ListedGame> {
    programs: &'a Programs,
    rules: G,
    hired: Vec<Bot<G>>,
}

impl<'a, G: ListedGame> Roster<'a, G> {
    pub fn new(programs: &'a Programs, rules: G, seated: impl IntoIterator<Item = Bot<G>>) -> Self {
        Self {
            programs,
            rules,
            hired: seated
                .into_iter()
                .filter(|bot| bot.program().is_some())
                .collect(),
        }
    }

    /// The bot that `name` selects, or `None` for a human. `asker` is the option or command.
    pub fn player(
        &mut self,
        asker: &'static str,
        name: Option<&str>,
    ) -> Result<Option<Bot<G>>, Error> {
        name.map(|name| self.find(asker, name, Some(HUMAN)))
            .transpose()
    }

    /// The bot that `name` selects. `asker` is the option or command.
    pub fn bot(&mut self, asker: &'static str, name: &str) -> Result<Bot<G>, Error> {
        self.find(asker, name, None)
    }

    /// Who plays each side of a new game.
    pub fn players(&mut self, setup: &Setup) -> Result<[Option<Bot<G>>; 2], Error> {
        let [one, two] =
            [0, 1].map(|side| self.player(G::INFO.seats[side].name, setup.bots[side].as_deref()));
        Ok([one?, two?])
    }

    /// The bot that an option selects.
    pub fn of_option(&mut self, option: &PlayerOpt, settings: &Settings) -> Result<Bot<G>, Error> {
        match settings.text(option).or(option.default) {
            Some(name) => self.bot(option.name, name),
            None => Err(Fault::MissingOption {
                name: option.name,
                takes: self.names(None),
            }
            .into()),
        }
    }

    /// Ends the programs that have been hired.
    pub fn dismiss(self) -> Result<(), Error> {
        self.hired
            .iter()
            .filter_map(Bot::program)
            .try_for_each(Outsider::dismiss)
    }

    fn find(
        &mut self,
        asker: &'static str,
        name: &str,
        also: Option<&str>,
    ) -> Result<Bot<G>, Error> {
        if let Some(bot) = self
            .hired
            .iter()
            .find(|bot| bot.name().eq_ignore_ascii_case(name))
        {
            return Ok(bot.clone());
        }
        if let Some(bot) = self.programs.find(name) {
            self.hired.push(bot.clone());
            return Ok(bot);
        }
        let unknown = || Fault::BadValue {
            name: asker,
            takes: self.names(also),
            word: quote::word(name),
        };
        Bot::find(name, &self.rules).ok_or_else(unknown)?
    }

    /// The names that would work, for a message.
    fn names(&self, also: Option<&str>) -> String {
        let outside = match self.programs.names().len() {
            // Where only a bot will do, the asker may have one of their own in mind.
            0 if also.is_none() => vec!["a name from --bot"],
            ..4 => self.programs.names().collect(),
            _ => vec!["a name from --bot"],
        };
        let names = also
            .into_iter()
            .chain(outside)
            .map(String::from)
            .chain(Bot::<G>::names());
        format!("{} in {}", alternatives(names), G::INFO.name)
    }
}

/// A bot's declaration without its game's type.
pub(crate) struct BotEntry {
    pub name: String,
    pub pattern: String,
    pub max_number: Option<u16>,
    pub about: String,
}

impl BotEntry {
    pub fn plain(name: &str, about: String) -> Self {
        Self {
            name: name.into(),
            pattern: name.into(),
            max_number: None,
            about,
        }
    }
}

/// The bots that play a game: the built-in ones that are not hidden, then the outside ones.
pub(crate) fn listed(game: Position, programs: &Programs) -> Vec<BotEntry> {
    fn of<G: PlayerGame>(_: G) -> Vec<BotEntry> {
        let entry = |bot: &BotSpec<G>| BotEntry {
            name: bot.name.into(),
            pattern: bot.pattern(),
            max_number: bot.max_number,
            about: bot.about.into(),
        };
        G::bots().map(entry).collect()
    }
    let mut bots = with_game!(game, game => of(game));
    bots.retain(|bot| {
        bot.max_number.is_some()
            || !programs
                .names()
                .any(|name| name.eq_ignore_ascii_case(&bot.name))
    });
    bots.extend(
        programs
            .names()
            .map(|name| BotEntry::plain(name, "is a program that --bot names".into())),
    );
    bots
}
