//! Reads what follows `play`, slips included.

use std::path::Path;

use crate::{
    error::Error,
    games::list::Position,
    player::OPTIMAL,
    prose::words::ProseGame,
    syntax::{command::Purpose, grammar, options::Settings},
    text::{
        phrase::alternatives,
        quote,
        word::{is_blank, number},
    },
};

/// The game that `text` begins with, and the rest. A name may be typed as two words.
pub(super) fn game_and_rest(text: &str) -> Result<(Position, &str), String> {
    fn split(text: &str) -> (&str, &str) {
        let text = text.trim_start_matches(is_blank);
        text.split_once(is_blank).unwrap_or((text, ""))
    }
    let (first, rest) = split(text);
    let (second, after) = split(rest);
    match (
        Position::named(&format!("{first}-{second}")),
        Position::named(first),
    ) {
        (Ok(game), _) => Ok((game, after)),
        (_, Ok(game)) => Ok((game, rest)),
        (_, Err(error)) if Path::new(text).is_file() => {
            Err(format!("{error}, or --load for a saved game"))
        }
        (_, Err(error)) => Err(error.to_string()),
    }
}

/// The options in `text`. A word without a key is taken for what it can only mean.
pub(super) fn settings<G: ProseGame>(text: &str) -> Result<Settings<'_>, String> {
    let unreadable = |rest| {
        format!(
            "{} is not an option; the form is KEY=VALUE, as in p2={OPTIMAL}",
            quote::word(rest)
        )
    };
    let known = G::INFO.options(Purpose::New);
    let mut words = grammar::loose_options(text)
        .map_err(unreadable)?
        .into_iter()
        .peekable();
    let mut settings = Settings::default();
    while let Some((key, word)) = words.next() {
        let level = G::LEVELS
            .iter()
            .find(|(level, _)| level.eq_ignore_ascii_case(word));
        settings.0.push(match (key, level, G::QUESTION) {
            (Some(key), ..) => (key, word),
            _ if known.iter().any(|option| option.is_named(word)) => {
                let (_, value) = words
                    .next_if(|(key, _)| key.is_none())
                    .ok_or_else(|| unreadable(word))?;
                (word, value)
            }
            (_, Some(&(_, bot)), _) => (G::INFO.seats[1].name, bot),
            (_, _, Some(question)) if number::<u64>(word).is_some() => (question.option.name, word),
            _ if word.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                (G::INFO.seats[1].name, word)
            }
            _ => return Err(unreadable(word)),
        });
    }
    Ok(settings)
}

/// The message of `error`, with the levels if it is about the opponent.
pub(super) fn explained<G: ProseGame>(error: &Error, settings: &Settings) -> String {
    let opponent = settings.text(&G::INFO.seats[1]).map(quote::word);
    match opponent.is_some_and(|word| error.message().ends_with(&word)) {
        true => format!(
            "{error}; the level is {}",
            alternatives(G::LEVELS.iter().map(|(level, _)| level))
        ),
        false => error.to_string(),
    }
}
