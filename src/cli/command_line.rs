//! The command of `--bot` or `--bots`: its words, and a file's path in them.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use crate::study::outside::running::Launch;

/// What stands for a file's path.
const PATH: &str = "{}";

/// A command that has been split by a shell's rules. No shell runs it.
#[derive(Clone)]
pub(super) struct CommandLine(Vec<String>);

impl CommandLine {
    /// `None` if there are no words.
    pub fn split(command: &str) -> Result<Option<Self>, String> {
        // On Windows a backslash is part of a path.
        let command = command.replace('\\', if cfg!(windows) { r"\\" } else { r"\" });
        let words = shell_words::split(&command).map_err(|cause| cause.to_string())?;
        Ok((!words.is_empty()).then_some(Self(words)))
    }

    pub fn has_place_for_a_path(&self) -> bool {
        self.0.iter().any(|word| word.contains(PATH))
    }

    /// Whether the path must be a folder's, as in `node {}/bot.js` or `sh -c 'cd {} && ./bot'`.
    pub fn looks_into_the_path(&self) -> bool {
        let signs = ["{}/", "{}\\", "cd {}"];
        let has_sign = |word: &String| signs.iter().any(|sign| word.contains(sign));
        self.0.iter().any(has_sign)
    }

    /// Makes sure that no file's name can become code, as it could within a script's own quotes.
    pub fn made_safe_for_paths(mut self) -> Result<Self, &'static str> {
        for at in 0..self.0.len() {
            let word = self.0[at].replace("'{}'", PATH).replace("\"{}\"", PATH);
            let risks = if self.is_script(at) {
                "'\"`\\"
            } else {
                " '\"("
            };
            if word.contains(PATH) && word.contains(|c| risks.contains(c)) {
                return Err(
                    "{} cannot stand within code or further quotes; give it as an argument",
                );
            }
            self.0[at] = word;
        }
        Ok(self)
    }

    pub fn launch(&self) -> Launch {
        Launch::Command {
            words: self.0.iter().map(OsString::from).collect(),
            wants_shell: self.wants_shell(),
        }
    }

    /// The command for one file, whose path stays one word for a shell too.
    pub fn launch_for(&self, path: &Path) -> Launch {
        let filled = |(at, word): (usize, &String)| {
            if self.is_script(at) {
                return word
                    .replace(PATH, &shell_words::quote(&path.to_string_lossy()))
                    .into();
            }
            let parts: Vec<&OsStr> = word.split(PATH).map(OsStr::new).collect();
            parts.join(path.as_os_str())
        };
        Launch::Command {
            words: self.0.iter().enumerate().map(filled).collect(),
            wants_shell: self.wants_shell(),
        }
    }

    /// Whether word `at` is what a shell is to run, as in `sh -c SCRIPT`.
    fn is_script(&self, at: usize) -> bool {
        let is_shell = |word: &String| word.trim_end_matches(".exe").ends_with("sh");
        let is_flag =
            |word: &String| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
        let before = &self.0[..at];
        before.last().is_some_and(is_flag) && before.iter().any(is_shell)
    }

    fn wants_shell(&self) -> bool {
        // A word with spaces was quoted, and so was not meant for a shell.
        let is_for_shell = |word: &String| {
            !word.contains(' ') && (word.contains(['&', '|', '>']) || word.starts_with("~/"))
        };
        self.0.iter().any(is_for_shell) && !(0..self.0.len()).any(|at| self.is_script(at))
    }
}
