//! Which of the files that a class hands in make an entry, and what each entry is called.
//!
//! This is decided from a list of paths, and from what the caller has found out about each file.
//! Nothing here reads a file, so the terminal and the page go by the same rules.

mod hand_in;
mod kind;
mod main_file;
mod names;
mod school;
mod skipped;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use hand_in::{File, Form, HandIn};
use kind::Kind;
pub(crate) use kind::is_litter;
use main_file::ClassFiles;
pub(crate) use names::{MAX_BOT_NAME, Pupil, TakenNames};
use school::System;
pub(crate) use skipped::{Skip, Skipped};

/// The most files and folders that a class may have.
pub(crate) const MAX_FILES: usize = 20_000;

/// One path of a class's folder or zip.
pub(crate) struct ClassPath {
    /// Relative, with `/` between its parts, and with accents composed (NFC).
    /// One that ends in `/` is a folder, which need not be listed if anything in it is.
    pub path: String,
    pub survey: Option<Survey>,
}

/// What a file has been found to hold.
pub(crate) struct Survey {
    /// It defines the function that is to be called.
    pub defines: bool,
    /// The same for files with the same content.
    pub digest: String,
    pub imports: Vec<String>,
}

/// What an entry is run as.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RunAs {
    Function,
    /// By a command that is given its path.
    Program,
    /// By a command that looks into its folder.
    Folder,
}

/// A file, and where it lies in the folder in which an entry is run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed {
    /// As it was listed.
    pub path: String,
    /// Without what a school has added to its name. Empty for the entry's folder itself.
    pub place: String,
}

/// What one pupil has handed in to be judged.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub pupil: Pupil,
    /// The path of `main`, without any folder around the whole class.
    pub file: String,
    pub main: Placed,
    /// The pupil's other files.
    pub own: Vec<Placed>,
    /// Says that another file could have been meant, to follow the bot's name.
    pub caveat: Option<String>,
    /// Why `main` cannot be run, if the pupil has handed in nothing that can.
    pub flaw: Option<String>,
}

impl Entry {
    fn new(pupil: &Pupil, file: &str, main: Placed) -> Self {
        Self {
            pupil: pupil.clone(),
            file: file.into(),
            main,
            own: Vec::new(),
            caveat: None,
            flaw: None,
        }
    }
}

/// What has become of each file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Class {
    /// In the order of their files.
    pub entries: Vec<Entry>,
    /// The files that are nobody's entry, which every entry may use.
    pub shared: Vec<Placed>,
    pub skipped: Vec<Skipped>,
}

/// The paths that are worth a survey, since an entry may be made of them or use them.
pub(crate) fn wanted(listed: &[ClassPath]) -> Vec<&str> {
    let hand_ins = hand_in::by_pupil(listed, RunAs::Function);
    let files = hand_ins.iter().flat_map(|hand_in| &hand_in.files);
    let wanted = files.filter(|file| file.kind.is_usable());
    let mut paths: Vec<&str> = wanted.map(|file| file.path).collect();
    paths.dedup();
    paths
}

/// Whether an entry may use a file of this name that lies beside it.
pub(crate) fn is_usable(name: &str) -> bool {
    Kind::of(name).is_usable()
}

impl Class {
    pub fn of(listed: &[ClassPath], run_as: RunAs) -> Self {
        let mut class = Self::default();
        let mut hand_ins = hand_in::by_pupil(listed, run_as);
        for hand_in in &mut hand_ins {
            let earlier = hand_in.take_earlier_files(run_as);
            class.skip_each(&earlier, Skip::Earlier);
        }
        let class_files = ClassFiles::of(&hand_ins);
        let modules = imported_modules(&hand_ins);
        let is_flat = is_flat(&hand_ins);
        for hand_in in &hand_ins {
            if hand_in.is_whole_folder(run_as) {
                class.entries.push(hand_in.folder_as_entry());
                continue;
            }
            let Some(main) = class_files.main_of(hand_in, run_as) else {
                class.pass_over(hand_in);
                continue;
            };
            let may_be_no_pupil = run_as == RunAs::Function && !hand_in.defines();
            if may_be_no_pupil && hand_in.module().is_some_and(|it| modules.contains(it)) {
                class.share(hand_in);
                class.skip(hand_in.whole(), Skip::Module);
            } else if may_be_no_pupil && is_flat && hand_in.form == Form::Folder {
                class.share(hand_in);
                class.skip(hand_in.whole(), Skip::NoFunction);
            } else {
                class.enter(hand_in, main, &class_files.rivals_of(main, hand_in));
            }
        }
        class
            .entries
            .sort_by(|one, other| one.file.cmp(&other.file));
        names::tell_namesakes_apart(&mut class.entries);
        class
    }

    fn enter(&mut self, hand_in: &HandIn, main: &File, rivals: &[&File]) {
        for &rival in rivals {
            let why = match rival.defines() {
                true if rival.time() < main.time() => Skip::Earlier,
                true => Skip::Second,
                false => Skip::Beside,
            };
            self.skip_each([rival], why);
        }
        let others = || hand_in.files.iter().filter(|file| file.path != main.path);
        let is_later_document =
            |file: &File| file.kind == Kind::Document && file.attempt > main.attempt;
        for other in others().filter(|file| file.kind == Kind::Hidden || is_later_document(file)) {
            self.skip_each([other], Skip::for_kind(other.kind));
        }
        let own = others().filter(|file| file.kind.is_usable());
        self.entries.push(Entry {
            own: own.map(File::placed).collect(),
            caveat: not_run(rivals),
            ..Entry::new(&hand_in.pupil, main.shown, main.placed())
        });
    }

    /// Says why `hand_in` has nothing to run, in one sentence however many files it has.
    fn pass_over(&mut self, hand_in: &HandIn) {
        let Some(file) = hand_in.files.iter().min_by_key(|file| file.kind) else {
            return;
        };
        let is_whole =
            hand_in.form == Form::Folder && matches!(file.kind, Kind::Other | Kind::Folder);
        let (path, shown) = if is_whole {
            hand_in.whole()
        } else {
            (file.path, file.shown)
        };
        self.skip((path, shown), Skip::for_kind(file.kind));
        match (hand_in.form, file.kind) {
            // A teacher's `table_1_100_a.txt` looks as if it came from Canvas.
            (Form::School(System::Canvas), Kind::Other)
            | (Form::File | Form::Folder, Kind::Other | Kind::Archive) => self.share(hand_in),
            (Form::File | Form::Folder, _) => {}
            // The school says that this is a pupil, who must not be missing from the marks.
            (Form::School(_), _) => self.entries.push(Entry {
                flaw: self.skipped.last().map(Skipped::as_flaw),
                ..Entry::new(&hand_in.pupil, shown, file.placed())
            }),
        }
    }

    fn share(&mut self, hand_in: &HandIn) {
        let usable = hand_in.files.iter().filter(|file| file.kind.is_usable());
        self.shared.extend(usable.map(|file| Placed {
            path: file.path.into(),
            place: file.shown.trim_start_matches('/').into(),
        }));
    }

    fn skip_each<'a>(&mut self, files: impl IntoIterator<Item = &'a File<'a>>, why: Skip) {
        for file in files {
            self.skip((file.path, file.shown), why);
        }
    }

    fn skip(&mut self, (path, shown): (&str, &str), why: Skip) {
        self.skipped.push(Skipped {
            path: path.into(),
            file: shown.into(),
            why,
        });
    }
}

fn not_run(rivals: &[&File]) -> Option<String> {
    let first = &rivals.first()?.place;
    Some(match rivals.len() {
        1 => format!("has another file that was not run: {first}"),
        count => format!("has {count} other files that were not run, such as {first}"),
    })
}

/// Whether the functions lie side by side, so that a folder among them is no pupil's.
fn is_flat(hand_ins: &[HandIn]) -> bool {
    let has = |form| hand_ins.iter().any(|it| it.form == form && it.defines());
    has(Form::File) && !has(Form::Folder)
}

/// The modules that entries import from outside their own files, and those that these import in turn.
fn imported_modules<'a>(hand_ins: &'a [HandIn]) -> HashSet<&'a str> {
    let by_module: HashMap<_, _> = hand_ins.iter().map(|it| (it.module(), it)).collect();
    let mut importers: Vec<&HandIn> = hand_ins.iter().filter(|it| it.defines()).collect();
    let mut modules = HashSet::new();
    while let Some(importer) = importers.pop() {
        for module in importer.outside_imports() {
            if modules.insert(module) {
                importers.extend(by_module.get(&Some(module)));
            }
        }
    }
    modules
}
