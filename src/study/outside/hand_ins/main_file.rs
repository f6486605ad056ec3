//! Finds which of a pupil's files is the one to run. The rest of the class shows what it is
//! likely to be called, and which files everybody got from the teacher.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    RunAs,
    hand_in::{File, HandIn},
    kind::stem,
};

/// What the class has at each place.
pub(super) struct ClassFiles<'a> {
    places: HashMap<&'a str, Copies<'a>>,
    /// How many hand-ins define the function.
    pupils: usize,
}

#[derive(Default)]
struct Copies<'a> {
    count: usize,
    digests: HashSet<&'a str>,
    any_defines: bool,
}

/// How likely a file is to be what the pupil meant, likeliest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    /// It defines the function.
    Defines,
    /// Classmates define it in a file of this name, so here it may be misspelt.
    ShouldDefine,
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
            copies.count += 1;
            copies.any_defines |= file.defines();
            // Files that have not been surveyed count as different.
            let digest = file.survey.map_or(file.path, |survey| &survey.digest);
            copies.digests.insert(digest);
        }
        let pupils = hand_ins.iter().filter(|it| it.defines()).count();
        Self { places, pupils }
    }

    /// Whether most of the class has this file, and nobody has changed it.
    pub fn is_teachers(&self, file: &File) -> bool {
        let copies = &self.places[&*file.place];
        copies.digests.len() == 1 && copies.count > 1 && 2 * copies.count > self.pupils
    }

    pub fn main_of<'h>(&self, hand_in: &'h HandIn, run_as: RunAs) -> Option<&'h File<'h>> {
        let runnable = || hand_in.files.iter().filter(|file| file.can_run(run_as));
        let definers = runnable().filter(|file| file.defines());
        let imported: HashSet<&str> = definers.flat_map(File::imported).collect();
        runnable().min_by_key(|file| {
            let is_helper = imported.contains(stem(&file.place));
            let depth = file.place.matches('/').count();
            let versions = self.places[&*file.place].digests.len();
            // Canvas numbers the files of one attempt too, so the latest need not be the main one.
            let upload = if file.defines() { file.upload } else { 0 };
            (
                self.likelihood(file, is_helper),
                is_helper,
                depth,
                Reverse(upload),
                Reverse(versions),
                file.kind,
            )
        })
    }

    fn likelihood(&self, file: &File, is_helper: bool) -> Likelihood {
        let should_define = self.places[&*file.place].any_defines && !is_helper;
        match (file.defines(), self.is_teachers(file)) {
            (true, false) => Likelihood::Defines,
            (true, true) => Likelihood::TeachersFunction,
            (false, _) if should_define => Likelihood::ShouldDefine,
            (false, _) if !file.is_code() => Likelihood::NoCode,
            (false, false) => Likelihood::OtherCode,
            (false, true) => Likelihood::TeachersCode,
        }
    }
}
