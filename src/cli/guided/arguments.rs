//! Reads what follows `play`, slips included.

use std::path::Path;

use crate::{
    base::{
        Declared, NAMES, OPTIMAL, Purpose, SPACE, Settings,
        text::{is_blank, number, quote},
    },
    games::Position,
    protocol::{engine::dispatch::Engine, grammar::typed},
};

/// Options of `new`, by their keys as they were typed.
pub(super) type Options = Vec<(String, String)>;

/// The game that `words` name, and its options.
pub(super) fn read(words: &[String], engine: &Engine) -> Result<(Position, Options), String> {
    let words: Vec<String> = words.iter().map(|word| with_whole_names(word)).collect();
    let text = words.join(" ");
    let (game, rest) = game_and_rest(&text)?;
    Ok((game, options(game, rest, engine)?))
}

/// Writes the spaces of names in quotes as a command does, so that the end of one cannot pass for a level.
fn with_whole_names(word: &str) -> String {
    match word.split_once('=') {
        Some((key, names)) if NAMES.is_named(key) && !names.contains('=') => {
            word.replace(is_blank, SPACE)
        }
        _ => word.into(),
    }
}

/// The game that `text` begins with, and the rest. A name may be typed as two words.
fn game_and_rest(text: &str) -> Result<(Position, &str), String> {
    fn split(text: &str) -> (&str, &str) {
        let text = text.trim_start_matches(is_blank);
        text.split_once(is_blank).unwrap_or((text, ""))
    }
    let (first, rest) = split(text);
    let (second, after) = split(rest);
    let both = format!("{first}-{second}");
    match (Position::named(&both), Position::named(first)) {
        (Ok(game), _) => Ok((game, after)),
        (_, Ok(game)) => Ok((game, rest)),
        (_, Err(error)) if Path::new(text).is_file() => {
            Err(format!("{error}, or --load for a saved game"))
        }
        (_, Err(error)) => Err(error.to_string()),
    }
}

/// The options in `text`. A word without a key is taken for what it can only mean.
fn options(game: Position, text: &str, engine: &Engine) -> Result<Options, String> {
    let unreadable = |rest| {
        let word = quote::word(rest);
        format!("{word} is not an option; the form is KEY=VALUE, as in p2={OPTIMAL}")
    };
    let known = game.info().options(Purpose::New);
    let opponent = game.info().seats[1].name;
    let is_key = |word: &str| known.iter().any(|option| option.is_named(word));
    let against = |word| engine.preview(game, &Settings(vec![(opponent, word)]));
    let words = typed::loose_options(text).map_err(unreadable)?;
    let mut words = words.into_iter().peekable();
    let mut options = Options::new();
    while let Some((key, word)) = words.next() {
        let asked = game
            .info()
            .first_question
            .as_ref()
            .filter(|_| number::<u64>(word).is_some());
        let (key, value) = match (key, options.last_mut()) {
            (Some(key), _) => (key, word),
            _ if is_key(word) => {
                let value = words.next_if(|(key, _)| key.is_none());
                (word, value.ok_or_else(|| unreadable(word))?.1)
            }
            _ if let Some(question) = asked => (question.option.name, word),
            (_, Some((key, names))) if NAMES.is_named(key) && against(word).is_err() => {
                names.extend([SPACE, word]);
                continue;
            }
            _ if word.starts_with(char::is_alphabetic) => (opponent, word),
            _ => return Err(unreadable(word)),
        };
        options.push((key.into(), value.into()));
    }
    Ok(options)
}
