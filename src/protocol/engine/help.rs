//! `help`: the declarations, listed for people. Laid out, every page fits 80 columns by 24 rows.

use super::{context::Context, roster::listed_bots};
use crate::{
    base::{
        Declared, Error, Level, Narrator, OPTIMAL, RANDOM, Scene, TACTIC_MARK, Value,
        text::{alternatives, is_named, wrapped},
    },
    games::{Listed, Position, games, with_game},
    play::bot::BotEntry,
    protocol::{Arguments, COMMANDS, CommandSpec, Help, Permission, Purpose, Role, Users, grammar},
    study::outside::Programs,
};

const BOTS: &str = "bots";

/// The columns of a page, without the `| ` before each line.
const WIDTH: usize = 78;

/// Every word that `help` takes.
pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    fn stems<G: Listed>(_: G) -> Vec<&'static str> {
        let own = G::BOTS.iter().map(|bot| bot.name);
        own.chain([RANDOM, OPTIMAL]).collect()
    }
    let bots = games().flat_map(|game| with_game!(game, game => stems(game)));
    let games = games().map(|game| game.info().name);
    games
        .chain(COMMANDS.iter().map(|spec| spec.name))
        .chain([BOTS])
        .chain(Level::ALL.iter().map(|level| level.as_str()))
        .chain(bots)
}

/// The page on `topic`. The rules of the game `in_play` are those of its variant.
pub(crate) fn on(
    topic: Option<&str>,
    in_play: Option<Position>,
    context: Context,
) -> Result<Help, Error> {
    let programs = context.programs;
    let role = context.role;
    let is_laid_out = context.style.is_laid_out();
    let text = |lines: Vec<String>| {
        Ok(Help {
            picture: None,
            lines: paragraphs(&lines.join("\n"), is_laid_out),
            rules: None,
        })
    };
    let meant = |word| match word {
        _ if is_named(word, "rules", &[]) => in_play.map(|game| game.info().name),
        _ if is_named(word, "options", &[]) => Some(Purpose::New.verb()),
        _ if is_named(word, "levels", &["tactics"]) => Some(BOTS),
        _ => Some(word),
    };
    let Some(topic) = topic.and_then(meant) else {
        return text(overview(role));
    };
    if let Some(spec) = CommandSpec::find(topic) {
        return text(match role {
            None => command(spec, programs),
            Some(_) if spec.permission != Permission::Never => vec![entry(spec, role)],
            Some(_) => vec!["That is for the host.".into()],
        });
    }
    if let Ok(game) = Position::named(topic) {
        let is_same = |it: &Position| it.info().name == game.info().name;
        let game = in_play.filter(is_same).unwrap_or(game);
        let narrator = &Narrator::default();
        let scene = is_laid_out.then_some(Scene::captioned(narrator));
        return Ok(with_game!(game, game => rules(&game, scene)));
    }
    let without_tactics = topic.split_once(TACTIC_MARK).map_or(topic, |(bot, _)| bot);
    let stem = without_tactics.trim_end_matches(|c: char| c.is_ascii_digit());
    let bots = bots(programs, |bot| {
        is_named(topic, BOTS, &[&bot.pattern()])
            || (bot.max_number.is_some() && is_named(stem, &bot.name, &[]))
    });
    if bots.is_empty() {
        Err(grammar::unknown(
            topic,
            "command, game or bot",
            topics().filter(|topic| CommandSpec::find(topic).is_none_or(|spec| spec.is_for(role))),
        ))
    } else {
        text(bots)
    }
}

/// A command's row in the overview.
fn entry(spec: &CommandSpec, role: Option<Role>) -> String {
    let short = spec.aliases.first().map(|alias| format!(", {alias}"));
    let about = match (role, spec.arguments, spec.permission) {
        // A stranger may name no face.
        (Some(_), Arguments::Face, _) => "roll the die".into(),
        (Some(_), _, Permission::Afterwards) => format!("if over: {}", spec.about),
        _ => spec.description(),
    };
    let usage = spec.usage(role) + &short.unwrap_or_default();
    format!("{usage:<23}\t{about}")
}

fn overview(role: Option<Role>) -> Vec<String> {
    let rules = alternatives(games().map(|game| format!("'help {}'", game.info().name)));
    let has_row = |spec: &&CommandSpec| role.map_or(spec.users.is_none(), |_| spec.is_for(role));
    let rows = COMMANDS.iter().filter(has_row);
    let mut lines: Vec<String> = rows.map(|spec| entry(spec, role)).collect();
    if role.is_some() {
        lines.push(format!("For the rules, try {rules}."));
        return lines;
    }
    for &users in Users::ALL {
        let theirs = COMMANDS.iter().filter(|spec| spec.users == Some(users));
        let names: Vec<&str> = theirs.map(|spec| spec.name).collect();
        lines.push(format!("{:<23}\t{}", users.as_str(), names.join(", ")));
    }
    let last = format!("For the rules, try {rules}; for the options, 'help new'.");
    lines.push(last);
    lines
}

/// Each line of `text` wrapped, or else as one plain paragraph. A tab ends a padded cell of a row.
fn paragraphs(text: &str, is_laid_out: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let cells: Vec<&str> = line.split('\t').map(str::trim).collect();
        if is_laid_out {
            lines.extend(wrapped(&line.replace('\t', " "), WIDTH))
        } else {
            lines.push(cells.join(": "))
        }
    }
    lines
}

/// The rules of the variant that `position` is in. With a scene they are laid out, below the game's start.
pub(crate) fn rules<G: Listed>(position: &G, scene: Option<Scene>) -> Help {
    let caption = format!("{} begins like this:", G::INFO.title);
    let rules = position.rules_in_words();
    Help {
        picture: scene.map(|scene| (caption, position.restarted().draw(scene))),
        lines: paragraphs(&rules.text(), scene.is_some()),
        rules: scene.is_none().then_some(rules),
    }
}

fn command(spec: &CommandSpec, programs: &Programs) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", spec.usage(None), spec.description())];
    if !spec.aliases.is_empty() {
        lines.push(format!("Also written {}.", alternatives(spec.aliases)));
    }
    lines.extend(spec.notes.lines().map(String::from));
    match spec.arguments {
        Arguments::Game(purpose) => options(purpose, &mut lines),
        Arguments::SeatAndPlayer | Arguments::Bot => lines.extend(bots(programs, |_| true)),
        _ => {}
    }
    lines
}

fn options(purpose: Purpose, lines: &mut Vec<String>) {
    let line = |option: &&dyn Declared| {
        let description = option.describe();
        let default = match description.default {
            Some(Value::Pieces(_)) => " [the start]".into(),
            Some(default) => format!(" [{default}]"),
            None => String::new(),
        };
        let values = format!("{}{default}", description.domain);
        let name = option.name();
        let about = description.about;
        let row = format!("  {name:<7}\t{values:<37}\t{about}");
        if row.len() <= WIDTH {
            row
        } else {
            format!("  {name:<7}\t{about}:\n{:10}{values}", "")
        }
    };
    lines
        .push("Each OPTION is KEY=VALUE. Defaults are in brackets; 'help bots' lists bots.".into());
    let shared = games().find_map(|game| purpose.options(game));
    lines.extend(shared.iter().flat_map(|it| it.shared).map(line));
    for game in games() {
        let Some(options) = purpose.options(game) else {
            continue;
        };
        lines.push(format!("For {}:", game.info().name));
        let own = [options.of_players(), options.own].concat();
        lines.extend(own.iter().map(line));
    }
}

/// The `wanted` bots of each game.
fn bots(programs: &Programs, wanted: impl Fn(&BotEntry) -> bool) -> Vec<String> {
    let of_game = |game| with_game!(game, start => bots_of(start, programs, &wanted));
    games().flat_map(of_game).collect()
}

fn bots_of<G: Listed>(
    start: G,
    programs: &Programs,
    wanted: impl Fn(&BotEntry) -> bool,
) -> Vec<String> {
    let mut bots = listed_bots(start, programs);
    for &level in Level::ALL {
        let about = format!("is a level: {}", start.level_bot(level));
        bots.push(BotEntry::plain(level.as_str(), &about));
    }
    bots.retain(wanted);
    if bots.is_empty() {
        return Vec::new();
    }
    let row = |name: String, about: &str| format!("  {name:<9}\t{about}");
    let mut lines = vec![format!("Bots for {}:", G::INFO.name)];
    lines.extend(bots.iter().map(|bot| row(bot.pattern(), &bot.about)));
    if bots.iter().any(|bot| bot.max_number.is_some()) {
        let tactics = G::TACTICS.iter();
        lines.extend(tactics.map(|it| row(it.pattern(), &format!("after an N: {}", it.about))));
    }
    lines
}
