//! Finds the player that a name stands for.

use crate::{
    catalog::{
        list::{Position, with_game},
        options::HUMAN,
        playable::Playable,
        setup::Setup,
    },
    error::{Error, Fault},
    player::{Bot, BotSpec, HasBots},
    syntax::options::{PlayerOpt, Settings},
    text::{phrase::alternatives, quote},
};

/// The bot that `name` selects, or `None` for a human. `asker` is the option or command.
pub(super) fn player<G: Playable>(
    asker: &'static str,
    name: Option<&str>,
    rules: &G,
) -> Result<Option<Bot<G>>, Error> {
    name.map(|name| find(asker, name, rules, Some(HUMAN)))
        .transpose()
}

/// The bot that `name` selects. `asker` is the option or command.
pub(super) fn bot<G: Playable>(
    asker: &'static str,
    name: &str,
    rules: &G,
) -> Result<Bot<G>, Error> {
    find(asker, name, rules, None)
}

/// Who plays each side of a new game.
pub(super) fn players<G: Playable>(setup: &Setup, rules: &G) -> Result<[Option<Bot<G>>; 2], Error> {
    let [one, two] = [0, 1].map(|side| {
        player(
            G::ENTRY.seats[side].name,
            setup.bots[side].as_deref(),
            rules,
        )
    });
    Ok([one?, two?])
}

/// The bot that an option selects.
pub(super) fn of_option<G: Playable>(
    option: &PlayerOpt,
    settings: &Settings,
    rules: &G,
) -> Result<Bot<G>, Error> {
    let missing = || Fault::MissingOption {
        name: option.name,
        takes: names::<G>(None),
    };
    bot(
        option.name,
        settings
            .text(option)
            .or(option.default)
            .ok_or_else(missing)?,
        rules,
    )
}

fn find<G: Playable>(
    asker: &'static str,
    name: &str,
    rules: &G,
    also: Option<&str>,
) -> Result<Bot<G>, Error> {
    let unknown = || Fault::BadValue {
        name: asker,
        takes: names::<G>(also),
        word: quote::word(name),
    };
    Bot::find(name, rules).ok_or_else(unknown)?
}

/// The names that would work, for a message.
fn names<G: Playable>(also: Option<&str>) -> String {
    let names = also.map(String::from).into_iter().chain(Bot::<G>::names());
    format!("{} in {}", alternatives(names), G::ENTRY.name)
}

/// A built-in bot's declaration without its game's type.
pub(crate) struct BotEntry {
    pub name: &'static str,
    pub pattern: String,
    pub max_number: Option<u16>,
    pub about: &'static str,
}

/// The built-in bots of a game.
pub(crate) fn built_in(game: Position) -> Vec<BotEntry> {
    fn of<G: HasBots>(_: G) -> Vec<BotEntry> {
        let entry = |bot: &BotSpec<G>| BotEntry {
            name: bot.name,
            pattern: bot.pattern(),
            max_number: bot.max_number,
            about: bot.about,
        };
        G::bots().map(entry).collect()
    }
    with_game!(game, game => of(game))
}
