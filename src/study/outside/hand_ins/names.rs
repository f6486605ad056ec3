//! What a pupil, their bot and their sheet are called.

use std::collections::{HashMap, HashSet};

use unicode_properties::{GeneralCategoryGroup::Mark, UnicodeGeneralCategory};

use super::{Entry, kind::stem};
use crate::{
    base::{HUMAN, Solvable},
    games::{games, with_game},
    play::bot::Bot,
};

pub(crate) const MAX_BOT_NAME: usize = 32;

/// In characters. With an id behind it, that is a file's name on any system.
const MAX_SHEET_NAME: usize = 56;

/// Whose an entry is.
#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    /// As people write it: `Ann Lee`.
    pub name: String,
    /// The school's number for them.
    pub id: Option<String>,
    /// Stays the same for this pupil, whoever else is in the class.
    pub key: String,
    /// Another pupil of the class has the same name.
    has_namesake: bool,
}

impl Pupil {
    pub fn named(name: &str) -> Self {
        Self::at_school(name, None)
    }

    pub fn after_file(file: &str) -> Self {
        // Notepad saves `Ida.py` as `Ida.py.txt`.
        let name = stem(file);
        Self::named(name.strip_suffix(".py").unwrap_or(name))
    }

    pub(super) fn at_school(name: &str, id: Option<&str>) -> Self {
        Self {
            name: name.trim().into(),
            id: id.map(String::from),
            key: id.unwrap_or(name).into(),
            has_namesake: false,
        }
    }

    /// Their name, with their id where it takes that to tell them from another: `Ann Lee (101)`.
    pub fn display_name(&self) -> String {
        match &self.id {
            Some(id) if self.has_namesake => format!("{} ({id})", self.name),
            _ => self.name.clone(),
        }
    }

    /// Their name as one word, with their id: `Ann_Lee_101`.
    fn word_with_id(&self) -> String {
        let word = one_word(&self.name, MAX_SHEET_NAME);
        match &self.id {
            Some(id) => format!("{word}_{id}"),
            None => word,
        }
    }
}

pub(super) fn tell_namesakes_apart(entries: &mut [Entry]) {
    let word = |entry: &Entry| one_word(&entry.pupil.name, usize::MAX).to_lowercase();
    let mut counts: HashMap<String, u64> = HashMap::new();
    for entry in &*entries {
        *counts.entry(word(entry)).or_default() += 1;
    }
    for entry in entries {
        entry.pupil.has_namesake = counts[&word(entry)] > 1;
    }
}

/// The words that stand for one entry.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub bot: String,
    /// The name of its sheet's file, without `.txt`.
    pub sheet: String,
}

/// The names that outside bots and their sheets have.
#[derive(Default)]
pub(crate) struct TakenNames {
    bots: Words,
    sheets: Words,
}

impl TakenNames {
    /// Takes `name` as it is, and says whether it was free.
    pub fn take(&mut self, name: &str) -> bool {
        self.sheets.take(name);
        self.bots.take(name)
    }

    pub fn take_for(&mut self, pupil: &Pupil) -> Names {
        Names {
            bot: self.take_bot(&pupil.display_name()),
            sheet: self.sheets.take_like(&pupil.word_with_id()),
        }
    }

    /// Takes a name for a bot that is as much like `name` as can be.
    pub fn take_bot(&mut self, name: &str) -> String {
        self.bots.take_like(&one_word(name, MAX_BOT_NAME))
    }
}

/// Words of which no two are the same, in any letter case.
#[derive(Default)]
struct Words {
    taken: HashSet<String>,
    /// The last number that has been put behind each word.
    numbers: HashMap<String, u64>,
}

impl Words {
    fn take(&mut self, word: &str) -> bool {
        self.taken.insert(word.to_lowercase())
    }

    /// Where `wanted` is taken, or is a built-in bot or a level, it gets a number behind it.
    fn take_like(&mut self, wanted: &str) -> String {
        let mut word = wanted.to_owned();
        while is_built_in(&word) || !self.take(&word) {
            let number = self.numbers.entry(wanted.to_lowercase()).or_insert(1);
            *number += 1;
            word = format!("{wanted}-{number}");
        }
        word
    }
}

fn is_built_in(name: &str) -> bool {
    fn plays<G: Solvable>(name: &str, _: G) -> bool {
        Bot::<G>::is_built_in(name)
    }
    name.eq_ignore_ascii_case(HUMAN)
        || games().any(|game| with_game!(game, start => plays(name, start)))
}

/// Keeps the letters and digits of any script. Such a word needs no quotes in a command, and a
/// spreadsheet does not take it for a formula.
fn one_word(name: &str, most: usize) -> String {
    let is_part = |c: char| c.is_alphanumeric() || c == '-' || c.general_category_group() == Mark;
    let parts = name.split(|c| !is_part(c)).filter(|part| !part.is_empty());
    let word = parts.collect::<Vec<_>>().join("_");
    match word.trim_start_matches(|c: char| !c.is_alphanumeric()) {
        "" => "bot".into(),
        word => word.chars().take(most).collect(),
    }
}
