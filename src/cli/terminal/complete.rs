//! Tab completion, from the declarations of commands, options and bots.

use std::{
    fs,
    path::{self, Path},
    sync::Arc,
};

use rustyline::{Context, Helper, Highlighter, Hinter, Validator, completion::Completer};

use crate::{
    base::{Declared, Die, Domain, HUMAN, Level, Piece, Purpose, Seat, Verb, text::is_blank},
    games::{Position, games},
    protocol::{
        engine::{help, roster::listed_bots},
        grammar::{
            self,
            command::Role,
            spec::{AS, Arguments, COMMANDS, CommandSpec},
        },
    },
    study::outside::Programs,
};

#[derive(Helper, Highlighter, Hinter, Validator)]
pub(crate) struct Completion {
    /// What else the prompt takes. They are followed by what follows `new`.
    pub more_verbs: Vec<String>,
    pub programs: Arc<Programs>,
}

impl Completion {
    /// The levels and bots of one `game`, or of any. A name that takes a number is left open for it.
    fn bots(&self, game: Option<Position>) -> Vec<String> {
        let games = games().filter(|&its| game.is_none_or(|game| game == its));
        let bots = games.flat_map(|game| listed_bots(game, &self.programs));
        bots.map(|bot| bot.name + bot.max_number.map_or(" ", |_| ""))
            .chain(finished(Level::ALL.iter().map(|level| level.as_str())))
            .collect()
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let before = line[..cursor].trim_end_matches(|c| !is_blank(c));
        let mut words = grammar::words(before);
        words.retain(|word| !word.starts_with('@'));
        let is_prefix = |word: &str| {
            CommandSpec::find(word)
                .is_some_and(|spec| matches!(spec.arguments, Arguments::Prefix(_)))
        };
        while words.len() >= 2 && is_prefix(words[0]) {
            words.drain(..2);
        }
        let arguments = words.first().and_then(|verb| {
            if self.more_verbs.iter().any(|more| more == verb) {
                Some(Arguments::Game(Purpose::New))
            } else {
                Some(CommandSpec::find(verb)?.arguments)
            }
        });
        if let Some(Arguments::File(_)) = arguments {
            let start = line[..cursor].find('"').unwrap_or(before.len());
            return Ok((start, files(&line[start..cursor])));
        }
        let typed = line[before.len()..cursor].to_ascii_lowercase();
        let mut found = match arguments {
            Some(Arguments::Prefix(_)) if words[0].eq_ignore_ascii_case(AS.name) => {
                [finished(Seat::BOTH), finished([Role::WATCHER])].concat()
            }
            Some(arguments) => candidates(self, arguments, &words[1..], &typed),
            None if words.is_empty() => [
                finished(COMMANDS.iter().map(|spec| spec.name)),
                finished(&self.more_verbs),
            ]
            .concat(),
            None => Vec::new(),
        };
        found.retain(|candidate| candidate.to_ascii_lowercase().starts_with(&typed));
        found.sort();
        found.dedup();
        Ok((before.len(), found))
    }
}

/// The files and folders that `typed` begins. rustyline's own completer
/// escapes names as a shell does, which the grammar would not read.
fn files(typed: &str) -> Vec<String> {
    let stem = typed.strip_prefix('"').unwrap_or(typed);
    let folder = stem.trim_end_matches(|c| !path::is_separator(c));
    let entries = fs::read_dir(Path::new(".").join(at_home(folder)))
        .into_iter()
        .flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| Some(folder.to_owned() + entry.ok()?.file_name().to_str()?))
        .filter(|name| name.starts_with(stem) && !name.contains(char::is_control))
        .collect();
    names.sort();
    // All are quoted or none, so that they still share their beginning.
    let is_word = |name: &String| grammar::words(name) == [name];
    let bare = stem == typed && names.iter().all(is_word);
    let quote = if bare { "" } else { "\"" };
    let written = |name: String| {
        if Path::new(&at_home(&name)).is_dir() {
            format!("{quote}{name}{}", path::MAIN_SEPARATOR)
        } else {
            format!("{quote}{name}{quote}")
        }
    };
    names.into_iter().map(written).collect()
}

/// What can follow the `given` arguments.
fn candidates(
    known: &Completion,
    arguments: Arguments,
    given: &[&str],
    typed: &str,
) -> Vec<String> {
    let any_bot = || known.bots(None).into_iter();
    match (arguments, given) {
        (Arguments::Game(_), []) => finished(games().map(|game| game.info().name)),
        (Arguments::Game(purpose), [game, ..]) => Position::named(game)
            .map_or(Vec::new(), |game| {
                settings(game, purpose, typed, &known.bots(Some(game)))
            }),
        (Arguments::Face, []) => finished(Die::ALL),
        (Arguments::Piece, []) => finished(Piece::ALL),
        (Arguments::Action, []) => finished([Verb::ROLL.name, Verb::HOLD.name, Verb::MOVE.name]),
        (Arguments::All, []) => finished(["all"]),
        (Arguments::SeatAndPlayer | Arguments::Resigner, []) => finished(Seat::BOTH),
        (Arguments::SeatAndPlayer, [_]) => any_bot().chain(finished([HUMAN])).collect(),
        (Arguments::Bot, []) => any_bot().collect(),
        (Arguments::Topic, []) => finished(help::topics()),
        _ => Vec::new(),
    }
}

/// The keys of the options, or once a key has been typed, its values.
fn settings(game: Position, purpose: Purpose, typed: &str, bots: &[String]) -> Vec<String> {
    let of_option = |option: &dyn Declared| {
        let values = match option.describe().domain {
            _ if !typed.contains('=') => vec![String::new()],
            Domain::Choice(words) => finished(words),
            Domain::Player => [bots, &finished([HUMAN])].concat(),
            Domain::Bot => bots.into(),
            Domain::Bots => {
                let list = typed
                    .split_once('=')
                    .map_or("", |(_, list)| list.trim_end_matches(|c| c != ','));
                bots.iter()
                    .map(|bot| list.to_owned() + bot.trim_end())
                    .collect()
            }
            _ => Vec::new(),
        };
        let key = option.name();
        values
            .into_iter()
            .map(move |value| format!("{key}={value}"))
    };
    let options = game.info().options(purpose);
    options.into_iter().flat_map(of_option).collect()
}

/// Whole words, each with the space that follows it.
fn finished(words: impl IntoIterator<Item: ToString>) -> Vec<String> {
    let words = words.into_iter();
    words.map(|word| word.to_string() + " ").collect()
}

/// A file's name, with the home folder for a `~` at its start.
pub(crate) fn at_home(name: &str) -> String {
    match (name.strip_prefix('~'), std::env::home_dir()) {
        (Some(rest), Some(home)) if rest.starts_with(path::is_separator) => {
            format!("{}{rest}", home.display())
        }
        _ => name.into(),
    }
}
