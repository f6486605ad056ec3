//! The values of `--bot`, `--bots` and `--functions`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::command_line::CommandLine;
use crate::{
    base::text::cause_of,
    study::outside::{
        entries::{MAX_BOT_NAME, Skip, Survey},
        running::{Function, Launch, Placed, Python},
    },
};

/// One thing that a flag names.
#[derive(Clone)]
pub(super) enum GivenBot {
    Named {
        name: String,
        launch: Launch,
    },
    File {
        file: String,
        is_folder: bool,
        launch: Launch,
    },
    Skipped {
        file: String,
        why: Skip,
    },
}

/// Reads `NAME=COMMAND`.
pub(super) fn program(text: &str) -> Result<Vec<GivenBot>, String> {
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
    Ok(vec![GivenBot::Named {
        name: name.into(),
        launch: command.ok_or(FORM)?.launch(),
    }])
}

/// Reads `FOLDER=COMMAND`.
pub(super) fn programs(text: &str) -> Result<Vec<GivenBot>, String> {
    const FORM: &str =
        "the form is FOLDER=COMMAND, with {} for each file, as in --bots class=\"python3 {}\"";
    let (folder, command) = split_after_path(text).ok_or(FORM)?;
    let command = CommandLine::split(command)?.filter(CommandLine::has_place_for_a_path);
    let command = command.ok_or(FORM)?.made_safe_for_paths()?;
    let given = |path: PathBuf| {
        let file = file_name(&path);
        match Skip::by_name(&file) {
            Some(why) => GivenBot::Skipped { file, why },
            None => GivenBot::File {
                file,
                is_folder: path.is_dir(),
                launch: command.launch_for(&path),
            },
        }
    };
    let mut paths = contents(folder)?;
    // The teacher does not see hidden files, and it is the command that makes `__pycache__`.
    paths.retain(|path| !file_name(path).starts_with('.') && file_name(path) != "__pycache__");
    at_least_one(paths.into_iter().map(given).collect())
}

/// Reads `PATH=CALL`.
pub(super) fn functions(text: &str) -> Result<Vec<GivenBot>, String> {
    const FORM: &str =
        "the form is PATH=CALL, as in --functions class='choice(total, mine, theirs)'";
    let (path, call) = split_after_path(text).ok_or(FORM)?;
    let is_folder = fs::metadata(path)
        .map_err(|cause| cause_of(&cause))?
        .is_dir();
    let python = Python::for_call(call)?;
    let paths = if is_folder {
        contents(path)?
    } else {
        vec![path.into()]
    };
    let skip = |(path, survey): (&PathBuf, Survey)| {
        let file = file_name(path);
        if path.is_dir() {
            Skip::by_name(&file).or(Some(Skip::Folder))
        } else {
            // A file that is named on its own is meant, and Python will say what is wrong with it.
            Skip::for_functions(&file, &survey).filter(|_| is_folder)
        }
    };
    let placed = |path: &PathBuf| Placed {
        from: path.clone(),
        place: file_name(path),
    };
    let shared: Vec<Placed> = paths.iter().map(placed).collect();
    let given = |(path, skip): (&PathBuf, Option<Skip>)| {
        let file = file_name(path);
        match skip {
            Some(why) => GivenBot::Skipped { file, why },
            None => GivenBot::File {
                file,
                is_folder: false,
                launch: Launch::Function(Function::new(&python, placed(path), vec![], &shared)),
            },
        }
    };
    let skips = paths.iter().zip(python.survey(&paths)?).map(skip);
    at_least_one(paths.iter().zip(skips).map(given).collect())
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

/// In the order of their names.
fn contents(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|cause| cause_of(&cause))?;
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn at_least_one(given_bots: Vec<GivenBot>) -> Result<Vec<GivenBot>, String> {
    if given_bots
        .iter()
        .any(|it| matches!(it, GivenBot::File { .. }))
    {
        return Ok(given_bots);
    }
    let not_litter = given_bots.iter().find_map(|given| match given {
        GivenBot::Skipped { file, why } if *why != Skip::Litter => Some(why.sentence(file)),
        _ => None,
    });
    Err(
        format!("no file there is a bot. {}", not_litter.unwrap_or_default())
            .trim_end()
            .into(),
    )
}
