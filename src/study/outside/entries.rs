//! Which of the files that a class hands in are bots, and what each is called.

use std::{collections::HashSet, fmt, path::Path};

use unicode_properties::{GeneralCategoryGroup::Mark, UnicodeGeneralCategory};

use crate::{
    base::{
        HUMAN, Solvable,
        text::{Lines, quote},
    },
    games::{games, with_game},
    play::bot::Bot,
};

pub(crate) const MAX_BOT_NAME: usize = 32;

/// What systems, archives and editors leave in a folder, in lower case. Hidden files are such too.
const LEFT_BEHIND: &[&str] = &["__pycache__", "__macosx", "desktop.ini", "thumbs.db"];
const DOCUMENT_TYPES: &[&str] = &["doc", "docx", "odt", "pages", "rtf", "pdf", "md", "rst"];
const NOTICES: &[&str] = &["readme", "license", "licence", "copying"];

/// Why a file is no bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Skip {
    Litter,
    Notebook,
    Folder,
    NoFunction,
}

impl Skip {
    /// Why no command could make a bot of the file with this name, if that is known.
    pub fn by_name(file: &str) -> Option<Self> {
        let file = file.to_lowercase();
        let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
        let is_litter = file.starts_with('.')
            || file.starts_with("~$")
            || file.ends_with('~')
            || LEFT_BEHIND.contains(&&*file)
            || DOCUMENT_TYPES.contains(&extension)
            || (NOTICES.contains(&stem) && matches!(extension, "" | "txt" | "html"));
        if is_litter {
            Some(Self::Litter)
        } else {
            (extension == "ipynb").then_some(Self::Notebook)
        }
    }

    /// Why a file with this name and content is no function for `call`, if it is none.
    pub fn for_functions(file: &str, content: &[u8], call: &Call) -> Option<Self> {
        let is_python = file.to_lowercase().ends_with(".py");
        let has_function = || is_python || call.definition_in(content).is_some();
        Self::by_name(file).or_else(|| (!has_function()).then_some(Self::NoFunction))
    }

    pub fn sentence(self, file: &str) -> String {
        let why = match self {
            Self::Litter => "is not a program",
            Self::Notebook => {
                "is a notebook; export it as a Python script (.py), and put that in its place"
            }
            Self::Folder => "is a folder; a function's file must lie in the class's folder itself",
            Self::NoFunction => "does not end in .py or define the function",
        };
        format!("Skipped {}, which {why}.", quote::path(file.as_ref()))
    }
}

/// How a class's function is called, in Python: `choice(total, mine, theirs)`.
#[derive(Clone)]
pub(crate) struct Call(pub String);

fn is_in_identifier(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl Call {
    pub fn uses(&self, name: &str) -> bool {
        self.0
            .split(|c| !is_in_identifier(c))
            .any(|word| word == name)
    }

    fn calls(&self, name: &str) -> bool {
        let mut before_brackets = self.0.split('(').rev().skip(1);
        let is_it =
            |text: &str| text.trim_end().rsplit(|c| !is_in_identifier(c)).next() == Some(name);
        !name.is_empty() && before_brackets.any(is_it)
    }

    /// The last line of a file that defines what is called. It need not compile: the student is then told so.
    pub fn definition_in(&self, content: &[u8]) -> Option<SourceLine> {
        let mut lines = Lines::new(content);
        let mut found = None;
        while let Ok(Some((number, line))) = lines.next() {
            if defined_name(line).is_some_and(|name| self.calls(name)) {
                let code = quote::escaped(line.trim(), quote::NonAscii::Keep);
                found = Some(SourceLine { number, code });
            }
        }
        found
    }
}

/// The name in `def NAME`, `class NAME` or `NAME = lambda`.
fn defined_name(line: &str) -> Option<&str> {
    let mut words = line
        .split(|c| !is_in_identifier(c))
        .filter(|word| !word.is_empty());
    let starts_with_word = line.trim_start().starts_with(is_in_identifier);
    match (words.next().filter(|_| starts_with_word)?, words.next()?) {
        ("def" | "class", name) | (name, "lambda") => Some(name),
        _ => None,
    }
}

/// A line of a student's file.
#[derive(Clone)]
pub(crate) struct SourceLine {
    number: u64,
    code: String,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}: {}", self.number, self.code)
    }
}

/// The names that outside bots have, in lower case.
#[derive(Default)]
pub(crate) struct TakenNames(HashSet<String>);

impl TakenNames {
    /// Takes `name`, and says whether it was free.
    pub fn take(&mut self, name: &str) -> bool {
        self.0.insert(name.to_lowercase())
    }

    /// Takes a name after a file. Where that is another bot's, a built-in one's or a level's, it gets a number behind it.
    pub fn take_after(&mut self, file: &str, is_folder: bool) -> String {
        let stem = Path::new(file).file_stem().filter(|_| !is_folder);
        let wanted = name_after(stem.and_then(|stem| stem.to_str()).unwrap_or(file));
        let mut name = wanted.clone();
        let mut number = 1;
        while is_built_in(&name) || !self.take(&name) {
            number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }
}

fn is_built_in(name: &str) -> bool {
    fn plays<G: Solvable>(name: &str, _: G) -> bool {
        Bot::<G>::is_built_in(name)
    }
    name.eq_ignore_ascii_case(HUMAN)
        || games().any(|game| with_game!(game, start => plays(name, start)))
}

/// Keeps the letters and digits of any script. Such a name needs no quotes in a command, and a
/// spreadsheet does not take it for a formula.
fn name_after(stem: &str) -> String {
    let is_part = |c: char| c.is_alphanumeric() || c == '-' || c.general_category_group() == Mark;
    let parts = stem.split(|c| !is_part(c)).filter(|part| !part.is_empty());
    let name = parts.collect::<Vec<_>>().join("_");
    match name.trim_start_matches(|c: char| !c.is_alphanumeric()) {
        "" => "bot".into(),
        name => name.chars().take(MAX_BOT_NAME).collect(),
    }
}
