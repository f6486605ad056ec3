//! Reads a game and its options as a person types them, which is looser than the protocol.

use std::path::Path;

use crate::{
    base::{
        Declared, Level, NAMES, OPTIMAL, SPACE, Settings, ValueName,
        text::{alternatives, is_blank, is_named, number, quote},
    },
    games::Position,
    protocol::{Engine, Purpose, typed},
};

/// The option by which a game offers whole sets of rules, if it has any.
pub(super) const RULES: &str = "rules";

/// Options of `new`, by their keys as they were typed.
pub(super) type Options = Vec<(String, String)>;

/// The game that `words` name, and its options.
pub(super) fn read(words: &[String], engine: &Engine) -> Result<(Position, Options), String> {
    let text = joined(words);
    let (game, rest) = game_and_rest(&text)?;
    Ok((game, options(game, rest, engine)?))
}

pub(super) fn as_settings(options: &Options) -> Settings<'_> {
    let pairs = options.iter().map(|(key, value)| (&**key, &**value));
    Settings(pairs.collect())
}

/// The values of the game's [`RULES`], the usual one first.
pub(super) fn sets_of_rules(game: Position) -> &'static [ValueName] {
    let mut options = game.info().rule_options.iter();
    let form = options
        .find(|it| it.is_named(RULES))
        .and_then(|it| it.form());
    form.map_or(&[], |form| form.values)
}

/// A person's `new` or `puzzle` line, with the spaces in its names written as the protocol wants them.
pub(crate) fn with_plain_names(line: String) -> String {
    let words = typed::typed_words(&line);
    let [verb, game, rest @ ..] = &words[..] else {
        return line;
    };
    let starts_a_game = is_named(verb, Purpose::New.verb(), &[Purpose::Puzzle.verb()]);
    if !starts_a_game || !rest.iter().any(|word| is_names(word)) {
        return line;
    }
    let rest = joined(rest);
    let Ok(options) = typed::loose_options(&rest) else {
        return line;
    };
    let mut plain = format!("{verb} {game}");
    let mut is_in_names = false;
    for (key, word) in options {
        match key {
            Some(key) => {
                is_in_names = NAMES.is_named(key);
                plain += &format!(" {key}={word}");
            }
            None if is_in_names => plain += &format!("{SPACE}{word}"),
            None => return line,
        }
    }
    plain
}

fn is_names(word: &str) -> bool {
    word.split_once('=')
        .is_some_and(|(key, names)| NAMES.is_named(key) && !names.contains('='))
}

/// Names that came in quotes stay one word, so that the end of one cannot pass for a level.
fn joined(words: &[String]) -> String {
    let whole = |word: &String| {
        if is_names(word) {
            word.replace(is_blank, SPACE)
        } else {
            word.clone()
        }
    };
    words.iter().map(whole).collect::<Vec<_>>().join(" ")
}

/// The game that `text` begins with, and the rest. A name may be typed as two words.
fn game_and_rest(text: &str) -> Result<(Position, &str), String> {
    let (first, after_first) = first_word(text);
    let (second, after_second) = first_word(after_first);
    if let Ok(game) = Position::named(&format!("{first}-{second}")) {
        return Ok((game, after_second));
    }
    match Position::named(first) {
        Ok(game) => Ok((game, after_first)),
        Err(error) if Path::new(text).is_file() => {
            Err(format!("{error}, or --load for a saved game"))
        }
        Err(error) => Err(error.to_string()),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    text.split_once(is_blank).unwrap_or((text, ""))
}

/// The options in `text`. A word without a key is taken for what it can only mean.
fn options(game: Position, text: &str, engine: &Engine) -> Result<Options, String> {
    let info = game.info();
    let known = info.options_of_new().all();
    let opponent = info.seats[1].name;
    let is_key = |word: &str| known.iter().any(|option| option.is_named(word));
    let is_opponent = |word| {
        engine
            .preview(game, &Settings(vec![(opponent, word)]))
            .is_ok()
    };
    // With a capital, it is more likely the end of a name, as in Mr Big.
    let is_rules = |word: &str| sets_of_rules(game).iter().any(|it| word == it.word);

    let words = typed::loose_options(text).map_err(not_an_option)?;
    let mut words = words.into_iter().peekable();
    let mut options = Options::new();
    while let Some((key, word)) = words.next() {
        let (key, value) = if let Some(key) = key {
            (key, word)
        } else if is_key(word) {
            let next = words.next_if(|(key, _)| key.is_none());
            let (_, value) = next.ok_or_else(|| not_an_option(word))?;
            (word, value)
        } else if let Some(question) = &info.first_question
            && number::<u64>(word).is_some()
        {
            (question.option.name, word)
        } else if is_opponent(word) {
            (opponent, word)
        } else if is_rules(word) {
            (RULES, word)
        } else if let Some((key, names)) = options.last_mut()
            && NAMES.is_named(key)
        {
            names.extend([SPACE, word]);
            continue;
        } else if word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic) {
            return Err(perhaps_a_name(word));
        } else if word.starts_with(char::is_alphabetic) {
            // The engine will refuse it, and list the opponents that there are.
            (opponent, word)
        } else {
            return Err(not_an_option(word));
        };
        options.push((key.into(), value.into()));
    }
    Ok(options)
}

fn perhaps_a_name(word: &str) -> String {
    let word = quote::word(word);
    let levels = alternatives(Level::ALL.iter().map(|level| level.as_str()));
    let names = NAMES.name;
    format!("{word} is no opponent in this game; try {levels}, or for two people {names}=Ann,Bob")
}

fn not_an_option(text: &str) -> String {
    let word = quote::word(text);
    format!("{word} is not an option; the form is KEY=VALUE, as in p2={OPTIMAL}")
}
