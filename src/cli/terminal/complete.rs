//! Tab completion, from the declarations of commands, options and bots.

use std::{
    fs,
    path::{self, Path},
    sync::Arc,
};

use rustyline::{Context, Helper, Highlighter, Hinter, Validator, completion::Completer};

use crate::{
    base::{
        Declared, Dice, Die, Domain, GameInfo, HUMAN, Level, Piece, Seat, Verb,
        text::{is_blank, tokens},
    },
    games::{Position, games, with_game},
    protocol::{AS, Arguments, COMMANDS, CommandSpec, Role, help, listed_bots},
    study::outside::Programs,
};

#[derive(Helper, Highlighter, Hinter, Validator)]
pub(crate) struct Completion {
    /// What the prompt takes besides the protocol's commands.
    pub more_verbs: Vec<String>,
    pub programs: Arc<Programs>,
    /// Those of the game in play.
    pub dice: Option<Dice>,
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let line = &line[..cursor];
        let before = line.trim_end_matches(|c| !is_blank(c));
        let words = command_words(before);
        if let Some(Arguments::File(_)) = words.first().and_then(|verb| arguments_of(verb)) {
            let start = line.find('"').unwrap_or(before.len());
            return Ok((start, files(&line[start..])));
        }
        let typed = line[before.len()..].to_ascii_lowercase();
        let mut found = self.after_words(&words, &typed);
        found.retain(|candidate| candidate.to_ascii_lowercase().starts_with(&typed));
        found.sort();
        found.dedup();
        Ok((before.len(), found))
    }
}

impl Completion {
    /// What can follow `words`. The next word has been `typed` in part.
    fn after_words(&self, words: &[&str], typed: &str) -> Vec<String> {
        let options_of = |name: &str, list: fn(&'static GameInfo) -> Vec<&'static dyn Declared>| {
            match Position::named(name) {
                Ok(game) => self.settings(game, &list(game.info()), typed),
                Err(_) => Vec::new(),
            }
        };
        match words {
            [] => {
                let commands = COMMANDS.iter().map(|spec| spec.name);
                [finished(commands), finished(&self.more_verbs)].concat()
            }
            ["play" | "practice"] => game_names(),
            ["practice", name, ..] => options_of(name, |info| info.puzzle_options.into()),
            [verb] if verb.eq_ignore_ascii_case(AS.name) => {
                [finished(Seat::BOTH), finished([Role::WATCHER])].concat()
            }
            [verb, given @ ..] if let Some(arguments) = arguments_of(verb) => {
                self.after_arguments(arguments, given, typed)
            }
            ["play", name, ..] | [name, ..] => options_of(name, |info| info.options_of_new().all()),
        }
    }

    /// What can follow the `given` arguments of a command.
    fn after_arguments(&self, arguments: Arguments, given: &[&str], typed: &str) -> Vec<String> {
        match (arguments, given) {
            (Arguments::Game(_), []) => game_names(),
            (Arguments::Game(purpose), [name, ..]) if let Ok(game) = Position::named(name) => {
                let options = purpose.options(game).map(|it| it.all());
                self.settings(game, &options.unwrap_or_default(), typed)
            }
            (Arguments::Face, []) => finished(Die::ALL),
            (Arguments::Face, [_]) if self.dice == Some(Dice::Two) => finished(Die::ALL),
            (Arguments::Piece, []) => finished(Piece::ALL),
            (Arguments::Action, []) => {
                finished([Verb::ROLL.name, Verb::HOLD.name, Verb::MOVE.name])
            }
            (Arguments::All, []) => finished(["all"]),
            (Arguments::SeatAndPlayer | Arguments::Resigner, []) => finished(Seat::BOTH),
            (Arguments::SeatAndPlayer, [_]) => [self.bots(games()), finished([HUMAN])].concat(),
            (Arguments::Bot, []) => self.bots(games()),
            (Arguments::Topic, []) => finished(help::topics()),
            _ => Vec::new(),
        }
    }

    /// The keys of `options`, or once a key has been typed, its values.
    fn settings(&self, game: Position, options: &[&dyn Declared], typed: &str) -> Vec<String> {
        let mut found = Vec::new();
        for option in options {
            let key = option.name();
            let Some((_, value)) = typed.split_once('=') else {
                found.push(format!("{key}="));
                continue;
            };
            let values = self.values(game, option.describe().domain, value);
            found.extend(values.iter().map(|value| format!("{key}={value}")));
        }
        found
    }

    fn values(&self, game: Position, domain: Domain, typed: &str) -> Vec<String> {
        match domain {
            Domain::OneOf(words) => finished(words),
            Domain::Player => [self.bots([game]), finished([HUMAN])].concat(),
            Domain::Bot => self.bots([game]),
            Domain::Bots => {
                let earlier = typed.trim_end_matches(|c| c != ',');
                let bots = self.bots([game]).into_iter();
                bots.map(|bot| format!("{earlier}{}", bot.trim_end()))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The levels, and the bots of `games`. A name that takes a number is left open for it.
    fn bots(&self, games: impl IntoIterator<Item = Position>) -> Vec<String> {
        let mut names = finished(Level::ALL.iter().map(|level| level.as_str()));
        for game in games {
            for bot in with_game!(game, game => listed_bots(game, &self.programs)) {
                let ending = if bot.max_number.is_some() { "" } else { " " };
                names.push(bot.name + ending);
            }
        }
        names
    }
}

fn arguments_of(verb: &str) -> Option<Arguments> {
    Some(CommandSpec::find(verb)?.arguments)
}

/// The words of a line, without its `@id` and any whole prefix such as `table NAME`.
fn command_words(line: &str) -> Vec<&str> {
    let mut words = tokens::words(line);
    words.retain(|word| !word.starts_with('@'));
    while words.len() >= 2 && matches!(arguments_of(words[0]), Some(Arguments::Prefix(_))) {
        words.drain(..2);
    }
    words
}

fn game_names() -> Vec<String> {
    finished(games().map(|game| game.info().name))
}

/// The files and folders that `typed` begins. rustyline's own completer
/// escapes names as a shell does, which the grammar would not read.
fn files(typed: &str) -> Vec<String> {
    let stem = typed.strip_prefix('"').unwrap_or(typed);
    let folder = stem.trim_end_matches(|c| !path::is_separator(c));
    let listing = fs::read_dir(Path::new(".").join(at_home(folder)));
    let entries = listing.into_iter().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| Some(folder.to_owned() + entry.ok()?.file_name().to_str()?))
        .filter(|name| name.starts_with(stem) && !name.contains(char::is_control))
        .collect();
    names.sort();
    // All are quoted or none, so that they still share their beginning.
    let is_word = |name: &String| tokens::words(name) == [name];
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
