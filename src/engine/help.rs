//! `help`: the declarations, listed for people. Every page fits 80 columns by 24 rows.

use super::roster::built_in;
use crate::{
    catalog::{
        list::{Position, games, with_game},
        options::shared,
        playable::Playable,
    },
    error::Error,
    reply::Line,
    syntax::{
        command::Purpose,
        grammar,
        options::Declared,
        spec::{Arguments, COMMANDS, CommandSpec},
    },
    text::phrase::alternatives,
    wire::Value,
};

/// Every word that `help` takes.
pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    let games = games().map(|game| game.entry().name);
    games.chain(COMMANDS.iter().map(|spec| spec.name))
}

pub(crate) fn on(topic: Option<&str>) -> Result<Vec<Line>, Error> {
    let text = |lines: Vec<String>| Ok(lines.into_iter().map(Line::Text).collect());
    let Some(topic) = topic else {
        return text(overview());
    };
    match (CommandSpec::find(topic), Position::named(topic)) {
        (Some(spec), _) => text(command(spec)),
        (_, Ok(game)) => Ok(with_game!(game, start => rules(&start))),
        _ => Err(grammar::unknown(topic, "command or game", topics())),
    }
}

fn overview() -> Vec<String> {
    let entry = |spec: &CommandSpec| {
        let short = spec.aliases.first().map(|alias| format!(", {alias}"));
        format!(
            "{:<24}{}",
            spec.usage() + &short.unwrap_or_default(),
            spec.about
        )
    };
    let rules = alternatives(games().map(|game| format!("'help {}'", game.entry().name)));
    let more = format!("For the rules, try {rules}; for the options, 'help new'.");
    COMMANDS.iter().map(entry).chain([more]).collect()
}

/// The rules of the game that begins with `start`.
pub(crate) fn rules<G: Playable>(start: &G) -> Vec<Line> {
    let mut lines = vec![Line::Text(format!("{} begins like this:", G::ENTRY.title))];
    lines.extend(start.draw(&[]).into_iter().map(Line::Drawing));
    lines.extend(start.rules().lines().map(|line| Line::Text(line.into())));
    lines
}

fn command(spec: &CommandSpec) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", spec.usage(), spec.about)];
    if !spec.aliases.is_empty() {
        lines.push(format!("Also written {}.", alternatives(spec.aliases)));
    }
    lines.extend(spec.notes.lines().map(String::from));
    match spec.arguments {
        Arguments::Game(purpose) => options(purpose, &mut lines),
        Arguments::SeatAndPlayer | Arguments::Bot => bots(&mut lines),
        _ => {}
    }
    lines
}

fn options(purpose: Purpose, lines: &mut Vec<String>) {
    let row = |option: &&dyn Declared| {
        let description = option.describe();
        let default = match description.default {
            Some(Value::Pieces(_)) => " [the start]".into(),
            Some(default) => format!(" [{default}]"),
            None => String::new(),
        };
        let values = format!("{}{default}", description.domain);
        format!("  {:<8}{values:<38}{}", option.name(), description.about)
    };
    lines
        .push("Each OPTION is KEY=VALUE. Defaults are in brackets; 'help seat' lists bots.".into());
    lines.extend(shared(purpose).iter().map(row));
    for game in games().map(|game| game.entry()) {
        lines.push(format!("For {}:", game.name));
        let own = game.own_options(purpose).concat();
        lines.extend(own.iter().map(row));
    }
}

fn bots(lines: &mut Vec<String>) {
    for game in games() {
        lines.push(format!("Bots for {}:", game.entry().name));
        let bots = built_in(game).into_iter();
        lines.extend(bots.map(|bot| format!("  {:<9}{}", bot.pattern, bot.about)));
    }
}
