//! One line from a person, and what it came to.

use std::path::PathBuf;

use crate::{
    base::{
        Error,
        text::{is_named, tokens},
    },
    cli::{kept_games::KeptGames, terminal::at_home},
    protocol::{Command, Request, grammar, typed},
};

/// What an answer came to.
#[derive(PartialEq)]
pub(crate) enum Handled<T> {
    /// It settles the question.
    Answered(T),
    /// It has been dealt with, and the question stands.
    AskAgain,
    /// It means nothing.
    NotUnderstood,
}

/// One line from the person.
pub(crate) struct Input<'a> {
    pub line: &'a str,
    pub words: Vec<&'a str>,
}

impl<'a> Input<'a> {
    pub fn new(line: &'a str) -> Self {
        let words = tokens::words(line);
        Self { line, words }
    }

    /// Whether it is `quit`, or short for that.
    pub fn is_quit(&self) -> bool {
        self.word()
            .is_some_and(|word| word.eq_ignore_ascii_case("q"))
            || matches!(self.command(), Some(Command::Quit))
    }

    /// The answer, if it is one word or none.
    pub fn word(&self) -> Option<&str> {
        match self.words[..] {
            [] => Some(""),
            [word] => Some(word),
            _ => None,
        }
    }

    /// True for the first word and false for the second, each also by its initial.
    pub fn either(&self, words: [&str; 2]) -> Option<bool> {
        let answer = self.word()?;
        let position = words
            .iter()
            .position(|word| is_named(answer, word, &[&word[..1]]))?;
        Some(position == 0)
    }

    /// True for yes, and false for no or Enter alone.
    pub fn agrees(&self) -> Option<bool> {
        if self.words.is_empty() {
            return Some(false);
        }
        self.either(["yes", "no"])
    }

    pub fn begins_with(&self, verb: &str) -> bool {
        self.words
            .first()
            .is_some_and(|word| word.eq_ignore_ascii_case(verb))
    }

    /// The answer as a command of the protocol.
    pub fn command(&self) -> Option<Command<'_>> {
        self.parsed()?.ok()
    }

    /// The same, or what is wrong with the words behind the command's name.
    pub fn parsed(&self) -> Option<Result<Command<'_>, Error>> {
        let request = grammar::parse(self.line).filter(Request::is_plain)?;
        Some(request.order.ok()?.command)
    }
}

impl<T> From<Option<T>> for Handled<T> {
    fn from(meaning: Option<T>) -> Self {
        meaning.map_or(Self::NotUnderstood, Self::Answered)
    }
}

/// A person's line, with any file's name as the protocol wants it: in double quotes, with the home
/// folder for `~`, and with its folder if it is a kept game to load.
pub(crate) fn with_plain_file(line: String, kept: &KeptGames) -> String {
    let Some((head, name)) = typed::split_at_file(&line) else {
        return line;
    };
    let path = PathBuf::from(at_home(name));
    let loads = head.trim_end().to_ascii_lowercase().ends_with("load");
    let path = if loads { kept.find(&path) } else { path };
    match path.to_str() {
        Some(name) if !name.contains('"') => format!("{head}\"{name}\""),
        _ => line,
    }
}
