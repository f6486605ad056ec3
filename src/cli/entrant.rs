//! The values of `--bot` and `--bots`: a name and a command for each bot.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::Path,
};

use unicode_properties::{GeneralCategoryGroup::Mark, UnicodeGeneralCategory};

use crate::{base::text::cause_of, study::outside::Program};

const MAX_BOT_NAME: usize = 32;

/// What stands for a file's path.
const PATH: &str = "{}";

pub(super) type Entrant = Program<()>;

impl Entrant {
    pub(super) fn named(text: &str) -> Result<Self, String> {
        const FORM: &str = "the form is NAME=COMMAND, as in --bot mine=\"python3 bot.py\"";
        let (name, command) = text.split_once('=').ok_or(FORM)?;
        let name = name.trim();
        let words = words(command)?;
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
            terms: (),
        })
    }

    /// One for each file or folder, in the order of their names.
    pub(super) fn of_folder(text: &str) -> Result<Vec<Self>, String> {
        const FORM: &str =
            "the form is FOLDER=COMMAND, with {} for each file, as in --bots class=\"python3 {}\"";
        // The folder's name may have a `=` too.
        let mut signs = text.match_indices('=').map(|(at, _)| at);
        let sign = signs.find(|&at| Path::new(&text[..at]).is_dir());
        let (folder, command) = text.split_at(sign.or(text.find('=')).ok_or(FORM)?);
        let folder = Path::new(folder);
        let mut words = words(&command[1..])?;
        words.iter().find(|word| word.contains(PATH)).ok_or(FORM)?;
        for at in 0..words.len() {
            words[at] = words[at].replace("'{}'", PATH).replace("\"{}\"", PATH);
            // In other code, or within a script's own quotes, a student's file name could run.
            let in_script = is_script(&words, at);
            let risks = if in_script { "'\"`\\" } else { " '\"(" };
            if words[at].contains(PATH) && words[at].contains(|c| risks.contains(c)) {
                return Err(
                    "{} cannot stand within code or further quotes; give it as an argument".into(),
                );
            }
        }
        let listed =
            fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.file_name())).collect());
        let mut files: Vec<OsString> = listed.map_err(|cause| cause_of(&cause))?;
        files.retain(|file| !file.as_encoded_bytes().starts_with(b".") && file != "__pycache__");
        files.sort();
        files.first().ok_or("the folder has no files")?;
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
                terms: (),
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
    let is_shell = |word: &String| word.trim_end_matches(".exe").ends_with("sh");
    let is_flag =
        |word: &String| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
    words[..at].last().is_some_and(is_flag) && words[..at].iter().any(is_shell)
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
        let path = path.to_string_lossy();
        return words[at].replace(PATH, &shell_words::quote(&path)).into();
    }
    let parts: Vec<&OsStr> = words[at].split(PATH).map(OsStr::new).collect();
    parts.join(path.as_os_str())
}

/// The letters and digits of any script. They make one item of a command, and no formula.
fn name_after(stem: &str) -> String {
    let is_part = |c: char| c.is_alphanumeric() || c == '-' || c.general_category_group() == Mark;
    let parts = stem.split(|c| !is_part(c)).filter(|part| !part.is_empty());
    let name = parts.collect::<Vec<_>>().join("_");
    match name.trim_start_matches(|c: char| !c.is_alphanumeric()) {
        "" => "bot".into(),
        name => name.chars().take(MAX_BOT_NAME).collect(),
    }
}
