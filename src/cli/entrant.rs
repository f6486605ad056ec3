//! The values of `--bot` and `--bots`: a name and a command for each bot.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::Path,
};

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::text::{phrase::cause_of, quote};

const MAX_BOT_NAME: usize = 32;

/// What stands for a file's path.
const PATH: &str = "{}";

#[derive(Clone)]
pub(super) struct Entrant {
    pub name: String,
    pub words: Vec<OsString>,
    pub file: Option<String>,
    pub wants_shell: bool,
}

impl Entrant {
    pub fn named(text: &str) -> Result<Self, String> {
        const FORM: &str = "the form is NAME=COMMAND, as in --bot mine=\"python3 bot.py\"";
        let (name, command) = text.split_once('=').ok_or(FORM)?;
        let (name, words) = (name.trim(), words(command)?);
        let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        if name.len() > MAX_BOT_NAME
            || !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(allowed)
        {
            let more = MAX_BOT_NAME - 1;
            return Err(format!(
                "a bot's name is a letter, then up to {more} letters, digits, '_' or '-'"
            ));
        }
        words.first().ok_or(FORM)?;
        Ok(Self {
            name: name.into(),
            words: words.iter().map(OsString::from).collect(),
            file: None,
            wants_shell: wants_shell(&words),
        })
    }

    /// One for each file or folder, in the order of their names.
    pub fn of_folder(text: &str) -> Result<Vec<Self>, String> {
        const FORM: &str =
            "the form is FOLDER=COMMAND, with {} for each file, as in --bots class=\"python3 {}\"";
        let mut splits = text
            .match_indices('=')
            .map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
        let split = splits.clone().find(|(folder, _)| folder.is_dir());
        let (folder, command) = split
            .or(splits.next())
            .filter(|it| it.1.contains(PATH))
            .ok_or(FORM)?;
        let words = words(command)?;
        let listed =
            fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.file_name())).collect());
        let mut files: Vec<OsString> = listed.map_err(|cause| {
            format!("cannot read {}: {}", quote::path(folder), cause_of(&cause))
        })?;
        files.retain(|file| !file.as_encoded_bytes().starts_with(b".") && file != "__pycache__");
        files.sort();
        files
            .first()
            .ok_or(format!("{} has no files", quote::path(folder)))?;
        let entrant = |file: &OsString| {
            let path = folder.join(file);
            let stem = path.file_stem().filter(|_| !path.is_dir()).unwrap_or(file);
            Self {
                name: name_after(&stem.to_string_lossy()),
                words: (0..words.len())
                    .map(|at| filled(&words, at, &path))
                    .collect(),
                file: Some(file.to_string_lossy().into()),
                wants_shell: wants_shell(&words),
            }
        };
        Ok(files.iter().map(entrant).collect())
    }
}

fn words(command: &str) -> Result<Vec<String>, String> {
    // There a backslash is part of a path.
    let command = command.replace('\\', if cfg!(windows) { r"\\" } else { r"\" });
    shell_words::split(&command).map_err(|cause| cause.to_string())
}

/// Whether word `at` is what a shell is to run, as in `sh -c SCRIPT`.
fn is_script(words: &[String], at: usize) -> bool {
    matches!(&words[..at], [.., shell, flag] if shell.ends_with("sh") && flag.starts_with('-') && flag.ends_with('c'))
}

/// A word with spaces was quoted, and so was not meant for a shell.
fn wants_shell(words: &[String]) -> bool {
    let is_for_shell = |word: &String| {
        !word.contains(' ') && (word.contains(['&', '|', '>']) || word.starts_with("~/"))
    };
    words.iter().any(is_for_shell) && !(0..words.len()).any(|at| is_script(words, at))
}

/// Word `at` with the path in it, which stays one word for a shell too.
fn filled(words: &[String], at: usize, path: &Path) -> OsString {
    if is_script(words, at) {
        let bare = words[at].replace("'{}'", PATH).replace("\"{}\"", PATH);
        return bare
            .replace(PATH, &shell_words::quote(&path.to_string_lossy()))
            .into();
    }
    let parts: Vec<&OsStr> = words[at].split(PATH).map(OsStr::new).collect();
    parts.join(path.as_os_str())
}

/// The letters and digits of any script. They make one item of a command, and no formula.
fn name_after(stem: &str) -> String {
    let is_part = |c: char| {
        c.is_alphanumeric()
            || "_-".contains(c)
            || c.general_category_group() == GeneralCategoryGroup::Mark
    };
    let parts = stem
        .split(|c| !is_part(c))
        .map(|part| part.trim_matches('_'));
    let name = parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("_");
    match name.trim_start_matches(|c: char| !c.is_alphanumeric()) {
        "" => "bot".into(),
        name => name.chars().take(MAX_BOT_NAME).collect(),
    }
}
