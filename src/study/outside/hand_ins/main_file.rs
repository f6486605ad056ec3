//! Finds which of a pupil's files is the one to run. The rest of the class shows what it is
//! likely to be called, and which files everybody got from the teacher.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    RunAs,
    hand_in::{File, HandIn},
    kind::{Kind, stem},
};

/// What the class has at each place.
pub(super) struct ClassFiles<'a> {
    places: HashMap<&'a str, Copies<'a>>,
    /// How many hand-ins define the function.
    pupils: usize,
}

#[derive(Default)]
struct Copies<'a> {
    /// How many have each content.
    versions: HashMap<&'a str, usize>,
    any_defines: bool,
}

/// How likely a file is to be what the pupil meant, likeliest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    /// It defines the function.
    Defines,
    /// Classmates define it in a file of this name, so here it may be misspelt.
    ShouldDefine,
    /// The pupil's own Python, which no function uses and which uses none.
    OwnCode,
    /// It defines the function, as it did when the teacher gave it out.
    TeachersFunction,
    OtherCode,
    TeachersCode,
    NoCode,
}

impl<'a> ClassFiles<'a> {
    pub fn of(hand_ins: &'a [HandIn]) -> Self {
        let mut places: HashMap<&str, Copies> = HashMap::new();
        for file in hand_ins.iter().flat_map(|hand_in| &hand_in.files) {
            let copies = places.entry(&file.place).or_default();
            copies.any_defines |= file.defines();
            *copies.versions.entry(digest(file)).or_default() += 1;
        }
        let pupils = hand_ins.iter().filter(|it| it.defines()).count();
        Self { places, pupils }
    }

    fn copies(&self, file: &File) -> usize {
        self.places[&*file.place].versions[digest(file)]
    }

    /// Whether most of the class has this very file.
    fn is_teachers(&self, file: &File) -> bool {
        self.copies(file) > 1 && 2 * self.copies(file) > self.pupils
    }

    pub fn main_of<'h>(&self, hand_in: &'h HandIn, run_as: RunAs) -> Option<&'h File<'h>> {
        let links = Links::of(hand_in);
        let runnable = hand_in.files.iter().filter(|file| file.can_run(run_as));
        runnable.min_by_key(|file| {
            let depth = file.place.matches('/').count();
            let versions = self.places[&*file.place].versions.len();
            // Canvas numbers the files of one attempt too, so the latest need not be the main one.
            let upload = if file.defines() { file.upload } else { 0 };
            (
                self.likelihood(file, &links),
                links.is_helper(file),
                self.copies(file) > 1,
                depth,
                Reverse(upload),
                Reverse(versions),
                stem(&file.place) != "main",
                file.kind,
            )
        })
    }

    /// The files beside `main` that the pupil could have meant in its place.
    pub fn rivals_of<'h>(&self, main: &File, hand_in: &'h HandIn) -> Vec<&'h File<'h>> {
        let links = Links::of(hand_in);
        let mut rivals: Vec<&File> = hand_in.files.iter().collect();
        rivals.retain(|file| {
            file.path != main.path && !links.is_helper(file) && !self.is_teachers(file)
        });
        rivals.retain(|file| {
            let is_work = file.kind.is_code() || file.kind == Kind::Archive;
            let is_linked = links.is_imported(file) || links.is_user(file);
            file.defines() || (is_work && !is_linked)
        });
        rivals
    }

    fn likelihood(&self, file: &File, links: &Links) -> Likelihood {
        let should_define = self.places[&*file.place].any_defines && !links.is_helper(file);
        let stands_alone = !links.is_helper(file) && !links.is_user(file);
        match (file.defines(), self.is_teachers(file)) {
            (true, false) => Likelihood::Defines,
            (true, true) => Likelihood::TeachersFunction,
            (false, _) if should_define => Likelihood::ShouldDefine,
            (false, _) if !file.kind.is_code() => Likelihood::NoCode,
            (false, false) if stands_alone => Likelihood::OwnCode,
            (false, false) => Likelihood::OtherCode,
            (false, true) => Likelihood::TeachersCode,
        }
    }
}

/// Files that have not been surveyed count as different.
fn digest<'a>(file: &File<'a>) -> &'a str {
    file.survey.map_or(file.path, |survey| &survey.digest)
}

/// How one pupil's files hang together.
struct Links<'a> {
    /// The modules that any of them imports.
    imported: HashSet<&'a str>,
    /// The modules that those import which define the function.
    helpers: HashSet<&'a str>,
    /// The modules that define the function.
    definers: HashSet<&'a str>,
}

impl<'a> Links<'a> {
    fn of(hand_in: &'a HandIn) -> Self {
        let definers = hand_in.files.iter().filter(|file| file.defines());
        Self {
            imported: hand_in.files.iter().flat_map(File::imported).collect(),
            helpers: hand_in.own_modules(),
            definers: definers.map(|file| stem(&file.place)).collect(),
        }
    }

    fn is_imported(&self, file: &File) -> bool {
        self.imported.contains(stem(&file.place))
    }

    fn is_helper(&self, file: &File) -> bool {
        self.helpers.contains(stem(&file.place))
    }

    /// Whether it imports the function, as a test or a game does.
    fn is_user(&self, file: &File) -> bool {
        file.imported().any(|module| self.definers.contains(module))
    }
}
