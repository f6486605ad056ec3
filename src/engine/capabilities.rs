//! `capabilities`: the declarations, listed for programs.

use super::{context::Context, roster::listed};
use crate::{
    coach::Theme,
    error::ErrorCode,
    fields::{Capability, LineKind, Value},
    game::Pig,
    games::{GameInfo, games, with_game},
    limits::{
        MAX_LEAGUE, MAX_LINE, MAX_POLICY_TARGET, MAX_QUESTIONS, MAX_RECORD, MAX_SOLVED_TARGET,
        MAX_STEPS, MAX_TABLES,
    },
    outside::Programs,
    player::Level,
    prose::ProseGame,
    reply::Line,
    syntax::{COMMANDS, Declared, Domain, MAX_NAME, Purpose},
    text::{capitalised, sentence},
};

/// What this engine accepts, which under `--safe` is less.
pub(crate) fn all(safe: bool, context: Context) -> Vec<Line> {
    let (programs, limit) = (context.programs, context.limit);
    let commands = COMMANDS
        .iter()
        .filter(|spec| spec.safe || !safe)
        .map(|spec| {
            named(LineKind::Command, spec.name).with("aliases", Value::words(spec.aliases))
        });
    let limits = [
        ("line-bytes", Value::count(MAX_LINE)),
        ("game-actions", Value::count(limit)),
        ("record-bytes", Value::Number(MAX_RECORD)),
        ("solved-pig-target", Value::Number(MAX_SOLVED_TARGET.into())),
        ("policy-pig-target", Value::Number(MAX_POLICY_TARGET.into())),
        ("pairing-steps", Value::Number(MAX_STEPS)),
        ("bot-questions", Value::count(MAX_QUESTIONS)),
        ("pig-total", Value::Number(Pig::MAX_TOTAL.into())),
        ("tables", Value::count(MAX_TABLES)),
    ]
    .map(|(name, value)| named(LineKind::Limit, name).with("value", value));
    let codes = ErrorCode::ALL
        .iter()
        .map(|code| named(LineKind::Code, code.as_str()));
    commands
        .chain(games().flat_map(|game| with_game!(game, game => of_game(game, programs))))
        .chain(limits)
        .chain(codes)
        .map(Line::Capability)
        .collect()
}

fn named(kind: LineKind, name: &'static str) -> Capability {
    Capability::new(kind).with("name", name)
}

fn of_game<G: ProseGame>(start: G, programs: &Programs) -> Vec<Capability> {
    let game = G::INFO;
    let heading = named(LineKind::GameType, game.name)
        .with("aliases", Value::words(game.aliases))
        .told(sentence(&start.teaser()));
    let line = |kind| Capability::new(kind).with("game", game.name);
    let mut lines = vec![heading];
    for purpose in Purpose::all().filter(|&purpose| game.serves(purpose)) {
        let options = game.options(purpose).into_iter();
        lines.extend(options.map(|option| of_option(game, purpose, option)));
    }
    lines.extend(listed(start.position(), programs).into_iter().map(|bot| {
        let line = line(LineKind::Bot).with("name", Value::Word(bot.pattern.into()));
        match bot.max_number {
            Some(max) => line.range(1, max.into()),
            None => line,
        }
    }));
    lines.extend(Level::ALL.iter().zip(G::LADDER).map(|(level, bot)| {
        let sentence = format!("It {}.", G::about(bot));
        line(LineKind::Level)
            .with("name", level.as_str())
            .with("bot", bot)
            .told(sentence)
    }));
    lines.extend(G::THEMES.iter().chain([&Theme::OTHER]).map(|theme| {
        let sentence = format!("{}. {}", capitalised(theme.about), theme.advice);
        line(LineKind::ThemeType)
            .with("name", theme.name)
            .told(sentence.trim_end().into())
    }));
    lines.extend(G::capabilities());
    lines
}

fn of_option(game: &GameInfo, purpose: Purpose, option: &dyn Declared) -> Capability {
    let ((name, aliases), description) = (option.names(), option.describe());
    let takes = |kind: &'static str| {
        Capability::new(LineKind::Option)
            .with("game", game.name)
            .with("command", purpose.verb())
            .with("name", name)
            .with("aliases", Value::words(aliases))
            .with("kind", kind)
            .told(sentence(&description.about))
    };
    let line = match description.domain {
        Domain::Integer { min, max } => takes("integer").range(min, max),
        Domain::Pair { max } => takes("pair").range(0, max),
        Domain::Seed => takes("seed")
            .with("min", Value::Seed(0))
            .with("max", Value::Seed(u64::MAX)),
        Domain::Choice(words) => takes("choice").with("values", Value::words(&words)),
        Domain::Player => takes("player"),
        Domain::Bot => takes("bot"),
        Domain::Bots => takes("bots").range(2, MAX_LEAGUE as u64),
        Domain::Pieces => takes("pieces"),
        Domain::Names => takes("names").range(1, MAX_NAME as u64),
    };
    match description.default {
        Some(default) => line.with("default", default),
        None => line,
    }
}
