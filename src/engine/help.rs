//! `help`: the declarations, listed for people. Every page fits 80 columns by 24 rows.

use crate::{
    catalog::{GAMES, GameEntry, setup},
    error::Error,
    reply::{Line, fields::Value},
    syntax::{
        command::{Arguments, COMMANDS, CommandSpec, Purpose},
        grammar,
        options::{Declared, SeatOpt},
    },
    text::phrase::alternatives,
};

/// Every word that `help` takes.
pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    let games = GAMES.iter().map(|game| game.name);
    games.chain(COMMANDS.iter().map(|spec| spec.name))
}

pub(crate) fn on(topic: Option<&str>) -> Result<Vec<Line>, Error> {
    let text = |lines: Vec<String>| Ok(lines.into_iter().map(Line::Text).collect());
    let Some(topic) = topic else {
        return text(overview());
    };
    match (CommandSpec::find(topic), GameEntry::find(topic)) {
        (Some(spec), _) => text(command(spec)),
        (_, Ok(game)) => Ok(rules(game)),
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
    let rules = alternatives(GAMES.iter().map(|game| format!("'help {}'", game.name)));
    let more = format!("For the rules, try {rules}; for the options, 'help new'.");
    COMMANDS.iter().map(entry).chain([more]).collect()
}

fn rules(game: &GameEntry) -> Vec<Line> {
    let mut lines = vec![Line::Text(format!("{} begins like this:", game.title))];
    lines.extend((game.draw_start)().into_iter().map(Line::Drawing));
    lines.extend(game.rules.lines().map(|line| Line::Text(line.into())));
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
    lines.extend(setup::shared_options(purpose).iter().map(row));
    for game in GAMES {
        lines.push(format!("For {}:", game.name));
        let seats = setup::seats(game, purpose)
            .each_ref()
            .map(|seat: &SeatOpt| seat as &dyn Declared);
        let own = [&seats, game.rule_options, game.position_options].concat();
        lines.extend(own.iter().map(row));
    }
}

fn bots(lines: &mut Vec<String>) {
    for game in GAMES {
        lines.push(format!("Bots for {}:", game.name));
        let bots = (game.bots)().into_iter();
        lines.extend(bots.map(|bot| format!("  {:<9}{}", bot.pattern, bot.about)));
    }
}
