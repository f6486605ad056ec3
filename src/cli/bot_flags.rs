//! The values of `--bot`, `--bots` and `--functions`.

use std::path::{Path, PathBuf};

use super::command_line::CommandLine;
use crate::study::outside::{hand_ins::MAX_BOT_NAME, running::Launch};

/// What one flag names.
#[derive(Clone)]
pub(super) enum GivenBot {
    Named { name: String, launch: Launch },
    Programs { path: PathBuf, command: CommandLine },
    Functions { path: PathBuf, call: String },
}

/// Reads `NAME=COMMAND`.
pub(super) fn program(text: &str) -> Result<GivenBot, String> {
    const FORM: &str = "the form is NAME=COMMAND, as in --bot mine=\"python3 bot.py\"";
    let (name, command) = text.split_once('=').ok_or(FORM)?;
    let name = name.trim();
    let command = CommandLine::split(command)?;
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    if name.len() > MAX_BOT_NAME
        || !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || !name.chars().all(is_allowed)
    {
        let more = MAX_BOT_NAME - 1;
        return Err(format!(
            "a bot's name is a letter, then up to {more} letters, digits, '_' or '-'"
        ));
    }
    Ok(GivenBot::Named {
        name: name.into(),
        launch: command.ok_or(FORM)?.launch(),
    })
}

/// Reads `PATH=COMMAND`.
pub(super) fn programs(text: &str) -> Result<GivenBot, String> {
    const FORM: &str =
        "the form is PATH=COMMAND, with {} for each file, as in --bots class=\"python3 {}\"";
    let (path, command) = split_after_path(text).ok_or(FORM)?;
    let command = CommandLine::split(command)?.filter(CommandLine::has_place_for_a_path);
    Ok(GivenBot::Programs {
        path: path.into(),
        command: command.ok_or(FORM)?.made_safe_for_paths()?,
    })
}

/// Reads `PATH=CALL`.
pub(super) fn functions(text: &str) -> Result<GivenBot, String> {
    const FORM: &str =
        "the form is PATH=CALL, as in --functions class='choice(total, mine, theirs)'";
    let (path, call) = split_after_path(text).ok_or(FORM)?;
    Ok(GivenBot::Functions {
        path: path.into(),
        call: call.into(),
    })
}

/// Splits at the `=` that follows a path, which may have a `=` of its own.
fn split_after_path(text: &str) -> Option<(&Path, &str)> {
    let mut splits = text
        .match_indices('=')
        .map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    splits
        .clone()
        .find(|(path, _)| path.exists())
        .or_else(|| splits.next())
}
