//! Which of the files that a class hands in are bots, and what each is called.

use std::{collections::HashSet, path::Path};

use unicode_properties::{GeneralCategoryGroup::Mark, UnicodeGeneralCategory};

use crate::{
    base::{HUMAN, Solvable, text::quote},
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

    /// Why a file with this name is no function, if it is none.
    pub fn for_functions(file: &str, survey: &Survey) -> Option<Self> {
        let has_function = || file.to_lowercase().ends_with(".py") || survey.defines;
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

/// What the adapter finds in a file, without running it.
#[derive(Clone, Default)]
pub(crate) struct Survey {
    /// It defines the function that is called.
    pub defines: bool,
    /// Modules, by their dotted names.
    pub imports: Vec<String>,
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
