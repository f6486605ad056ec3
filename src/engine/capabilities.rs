//! `capabilities`: the declarations, listed for programs.

use std::fmt;

use crate::{
    catalog::{GAMES, GameEntry},
    error::ErrorCode,
    limits::{MAX_LINE, MAX_RECORD, MAX_SOLVED_TARGET},
    reply::{
        Line,
        fields::{LineSink, Value},
    },
    syntax::{
        command::{COMMANDS, Purpose},
        options::{Declared, Domain},
    },
    wire::Text,
};

/// One line of the reply to `capabilities`. It displays in the text form.
#[derive(Clone, Debug, PartialEq)]
pub struct Capability {
    kind: &'static str,
    fields: Vec<(&'static str, Value)>,
}

impl Capability {
    pub(crate) fn new(kind: &'static str) -> Self {
        Self {
            kind,
            fields: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((key, value.into()));
        self
    }

    pub(crate) fn describe(&self, out: &mut impl LineSink) {
        out.kind(self.kind);
        for (key, value) in &self.fields {
            out.field(key, value.clone());
        }
    }

    fn range(self, min: u64, max: u64) -> Self {
        self.with("min", Value::Number(min))
            .with("max", Value::Number(max))
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.describe(&mut Text(&mut text));
        f.write_str(&text)
    }
}

/// What this engine accepts, which under `--safe` is less.
pub(crate) fn all(safe: bool, max_actions: usize) -> Vec<Line> {
    let commands = COMMANDS
        .iter()
        .filter(|spec| spec.safe || !safe)
        .map(|spec| {
            Capability::new("command")
                .with("name", spec.name)
                .with("aliases", Value::words(spec.aliases))
        });
    let limits = [
        ("line-bytes", Value::count(MAX_LINE)),
        ("game-actions", Value::count(max_actions)),
        ("record-bytes", Value::Number(MAX_RECORD)),
        ("solved-pig-target", Value::Number(MAX_SOLVED_TARGET.into())),
    ]
    .map(|(name, value)| {
        Capability::new("limit")
            .with("name", name)
            .with("value", value)
    });
    let codes = ErrorCode::ALL
        .iter()
        .map(|code| Capability::new("code").with("name", code.as_str()));
    commands
        .chain(GAMES.iter().copied().flat_map(of_game))
        .chain(limits)
        .chain(codes)
        .map(Line::Capability)
        .collect()
}

fn of_game(game: &'static GameEntry) -> Vec<Capability> {
    let heading = Capability::new("game-type")
        .with("name", game.name)
        .with("aliases", Value::words(game.aliases));
    let mut lines = vec![heading];
    for purpose in Purpose::BOTH {
        let options = game.options(purpose).into_iter();
        lines.extend(options.map(|option| of_option(game, purpose, option)));
    }
    lines.extend((game.bots)().into_iter().map(|bot| {
        let line = Capability::new("bot")
            .with("game", game.name)
            .with("name", Value::Word(bot.pattern.into()));
        match bot.max_number {
            Some(max) => line.range(1, max.into()),
            None => line,
        }
    }));
    lines.extend((game.facts)());
    lines
}

fn of_option(game: &GameEntry, purpose: Purpose, option: &dyn Declared) -> Capability {
    let ((name, aliases), description) = (option.names(), option.describe());
    let takes = |kind: &'static str| {
        Capability::new("option")
            .with("game", game.name)
            .with("command", purpose.verb())
            .with("name", name)
            .with("aliases", Value::words(aliases))
            .with("kind", kind)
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
        Domain::Pieces => takes("pieces"),
    };
    match description.default {
        Some(default) => line.with("default", default),
        None => line,
    }
}
