//! Sorts a class's files by who handed them in.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    mem,
};

use super::{
    ClassPath, Entry, Placed, Pupil, RunAs, Survey,
    kind::{Kind, last_part, stem},
    school::{Label, System, without_count},
};

/// The most folders that are looked for around a whole class.
const MAX_WRAPPERS: usize = 8;

#[derive(Clone)]
pub(super) struct File<'a> {
    /// As it was listed.
    pub path: &'a str,
    /// Without any folder around the whole class.
    pub shown: &'a str,
    /// Its path among the pupil's files, as the pupil had it.
    pub place: String,
    pub kind: Kind,
    pub survey: Option<&'a Survey>,
    /// As in [`Label`].
    pub attempt: &'a str,
    pub upload: u64,
}

/// All the files of one pupil. A file or folder that is nobody's is a hand-in too, until that is known.
pub(super) struct HandIn<'a> {
    pub pupil: Pupil,
    pub form: Form,
    /// The folder that holds them, as it was listed and as it is shown.
    folder: Option<(&'a str, &'a str)>,
    /// Never empty.
    pub files: Vec<File<'a>>,
}

/// What tells whose a hand-in is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// The name of its one file.
    File,
    /// The name of its folder.
    Folder,
    School(System),
}

/// The hand-ins, in the order of their paths and without litter.
pub(super) fn by_pupil(listed: &[ClassPath], run_as: RunAs) -> Vec<HandIn<'_>> {
    let in_order = in_order(listed);
    let wrapper = wrapper(&in_order, run_as);
    let is_from_canvas = is_from_canvas(listed);

    let mut hand_ins: Vec<HandIn> = Vec::new();
    let mut numbers = HashMap::new();
    for listed in in_order {
        let Some((owner, one_file)) = HandIn::of_file(listed, wrapper, is_from_canvas) else {
            continue;
        };
        let number = *numbers.entry(owner).or_insert(hand_ins.len());
        match hand_ins.get_mut(number) {
            Some(hand_in) => hand_in.files.extend(one_file.files),
            None => hand_ins.push(one_file),
        }
    }
    drop_titles(&mut hand_ins);
    for hand_in in &mut hand_ins {
        hand_in.drop_litter();
    }
    hand_ins.retain(|hand_in| !hand_in.files.is_empty());
    hand_ins
}

/// Sorted, with each path once. A folder is left out if it holds more than litter.
fn in_order(listed: &[ClassPath]) -> Vec<&ClassPath> {
    let mut all: Vec<&ClassPath> = listed.iter().collect();
    all.sort_by_key(|it| Reverse(&it.path));
    all.dedup_by_key(|it| &it.path);
    let mut next = "";
    all.retain(|&it| {
        let kind = Kind::of(&it.path);
        let holds_next = kind == Kind::Folder && next.starts_with(&it.path);
        if kind != Kind::Litter {
            next = &it.path;
        }
        !holds_next
    });
    all.reverse();
    all
}

/// The folders around the whole class, with a `/` behind each. A document may lie beside one, or a function's data.
fn wrapper<'a>(listed: &[&'a ClassPath], run_as: RunAs) -> &'a str {
    let mut listed = listed.to_vec();
    listed.retain(|it| Kind::of(&it.path) != Kind::Litter);
    let paths = listed.iter().map(|it| &*it.path);
    let deepest = paths.max_by_key(|path| path.matches('/').count());
    let deepest = deepest.unwrap_or_default();
    let mut wrapper = "";
    for (at, _) in deepest.match_indices('/').take(MAX_WRAPPERS) {
        let folder = &deepest[..=at];
        let is_beside = |path: &str| path.matches('/').count() < folder.matches('/').count();
        let may_lie_outside = |it: &ClassPath| is_beside(&it.path) && is_no_entry(it, run_as);
        if !listed
            .iter()
            .all(|it| it.path.starts_with(folder) || may_lie_outside(it))
            || Label::of_moodle(&deepest[wrapper.len()..at]).is_some()
            || (!wrapper.is_empty() && is_one_pupils(folder, &listed, run_as))
        {
            break;
        }
        wrapper = folder;
    }
    wrapper
}

fn is_no_entry(listed: &ClassPath, run_as: RunAs) -> bool {
    match Kind::of(&listed.path) {
        Kind::Other => {
            run_as == RunAs::Function && !listed.survey.as_ref().is_some_and(|it| it.defines)
        }
        kind => !kind.is_usable(),
    }
}

/// Whether a `folder` that holds all that is `listed` is a class of one, and not around a class.
fn is_one_pupils(folder: &str, listed: &[&ClassPath], run_as: RunAs) -> bool {
    let inside = listed.iter().filter_map(|it| it.path.strip_prefix(folder));
    let usable: Vec<&str> = inside.filter(|path| Kind::of(path).is_usable()).collect();
    let surveys = listed.iter().filter_map(|it| it.survey.as_ref());
    let could_be_one = match run_as {
        RunAs::Function => surveys.filter(|survey| survey.defines).count() <= 1,
        RunAs::Program => usable.len() == 1,
        RunAs::Folder => true,
    };
    could_be_one
        && usable.iter().any(|path| !path.contains('/'))
        && usable
            .iter()
            .all(|path| school_label(path, false).is_none())
}

/// Whether Canvas has named the code of several pupils. One such name could be a pupil's own.
fn is_from_canvas(listed: &[ClassPath]) -> bool {
    let code = listed.iter().filter(|it| Kind::of(&it.path).is_code());
    let labels = code.filter_map(|it| Label::of_canvas(last_part(&it.path)));
    labels.map(|label| label.name).collect::<HashSet<_>>().len() > 1
}

/// The label in `path`, and where the part that has it ends. Within a folder, Canvas's counts only if the class `is_from_canvas`.
fn school_label(path: &str, is_from_canvas: bool) -> Option<(Label<'_>, usize)> {
    let mut start = 0;
    for part in path.split('/') {
        let end = start + part.len();
        if let Some(label) = Label::of_moodle(part).or_else(|| Label::of_blackboard(part)) {
            return Some((label, end));
        }
        start = end + 1;
    }
    let label =
        Label::of_canvas(last_part(path)).filter(|_| is_from_canvas || !path.contains('/'))?;
    Some((label, path.len()))
}

/// Blackboard and GitHub Classroom put the assignment's title before each pupil's name.
fn drop_titles(hand_ins: &mut [HandIn]) {
    let from_blackboard = |it: &HandIn| it.form == Form::School(System::Blackboard);
    drop_title(hand_ins, b'_', 1, &from_blackboard);

    let is_repository = |it: &HandIn| {
        it.form == Form::Folder
            && it.files.iter().any(|file| file.kind.is_code())
            && it.files.iter().any(|file| file.place.starts_with(".git"))
    };
    // One name alone does not show which of its hyphens ends the title.
    drop_title(hand_ins, b'-', 2, &is_repository);
}

/// Does so for those that `have_it`, unless they are fewer than `least`.
fn drop_title(
    hand_ins: &mut [HandIn],
    separator: u8,
    least: usize,
    have_it: &dyn Fn(&HandIn) -> bool,
) {
    let titled = hand_ins.iter().filter(|it| have_it(it));
    let names: Vec<&str> = titled.map(|it| &*it.pupil.name).collect();
    if names.len() < least {
        return;
    }
    let length = common_start(&names, separator);
    for hand_in in hand_ins.iter_mut().filter(|it| have_it(it)) {
        hand_in.pupil.name.drain(..length);
    }
}

/// The length of what all `texts` begin with, up to a `separator` and with it. Something is left of each.
fn common_start(texts: &[&str], separator: u8) -> usize {
    let mut common = texts.first().map_or(&[][..], |text| text.as_bytes());
    for text in texts {
        let all_but_last = text.bytes().take(text.len().saturating_sub(1));
        let same = all_but_last
            .zip(common)
            .take_while(|(one, other)| one == *other);
        common = &common[..same.count()];
    }
    let last = common.iter().rposition(|&byte| byte == separator);
    last.map_or(0, |at| at + 1)
}

impl<'a> HandIn<'a> {
    /// A hand-in of this file alone, behind a text that all of its pupil's files have in common.
    fn of_file(
        listed: &'a ClassPath,
        wrapper: &str,
        is_from_canvas: bool,
    ) -> Option<(String, Self)> {
        let path = &*listed.path;
        let shown = match path.strip_prefix(wrapper) {
            Some(inside) => inside,
            None if Kind::of(path) == Kind::Litter => return None,
            None => last_part(path),
        };
        let folder_up_to = |end| (&path[..path.len() - shown.len() + end], &shown[..end]);
        let mut file = File {
            path,
            shown,
            place: shown.into(),
            kind: Kind::of(shown),
            survey: listed.survey.as_ref(),
            attempt: "",
            upload: 0,
        };
        let (owner, pupil, form, folder);
        let label = school_label(shown, is_from_canvas);
        if let Some((label, end)) = label.filter(|_| file.kind != Kind::Litter) {
            pupil = Pupil::at_school(label.name, label.id);
            owner = format!("{:?}/{}", label.system, pupil.key);
            form = Form::School(label.system);
            folder = (label.file.is_empty() && end < shown.len()).then(|| folder_up_to(end));
            file.take_label(&label, &shown[end..]);
        } else if let Some((name, place)) = shown.split_once('/') {
            pupil = Pupil::named(name);
            owner = format!("{name}/");
            form = Form::Folder;
            folder = Some(folder_up_to(name.len()));
            file.place = place.trim_start_matches('/').into();
        } else {
            pupil = Pupil::after_file(shown);
            owner = shown.into();
            form = Form::File;
            folder = None;
        }
        let files = match form {
            Form::School(System::Canvas) => file.under_its_own_names(),
            _ => vec![file],
        };
        let hand_in = Self {
            pupil,
            form,
            folder,
            files,
        };
        // A folder around the class may be listed too.
        (!wrapper.starts_with(path)).then_some((owner, hand_in))
    }

    /// Also drops any folder that the pupil has put around all their files.
    fn drop_litter(&mut self) {
        self.files.retain(|file| file.kind != Kind::Litter);
        let usable = self.files.iter().filter(|file| file.kind.is_usable());
        let places: Vec<&str> = usable.map(|file| &*file.place).collect();
        let length = common_start(&places, b'/');
        for file in self.files.iter_mut().filter(|file| file.kind.is_usable()) {
            file.place.drain(..length);
        }
    }

    /// Takes out the files that the pupil has since replaced. An attempt with nothing to run, or only a module, replaces nothing.
    pub fn take_earlier_files(&mut self, run_as: RunAs) -> Vec<File<'a>> {
        let modules = self.own_modules();
        let is_module = |file: &File| !file.defines() && modules.contains(stem(&file.place));
        let runnable = self
            .files
            .iter()
            .filter(|file| file.can_run(run_as) && !is_module(file));
        let attempt = runnable.map(|file| file.attempt).max().unwrap_or_default();
        let mut times = HashMap::new();
        for file in &self.files {
            let latest = times.entry(file.place.clone()).or_default();
            *latest = file.time().max(*latest);
        }
        let is_earlier = |file: &File| file.attempt < attempt || file.time() < times[&file.place];
        let mut earlier: Vec<File>;
        (earlier, self.files) = mem::take(&mut self.files).into_iter().partition(is_earlier);
        let kept: HashSet<&str> = self.files.iter().map(|file| file.path).collect();
        earlier.retain(|file| file.kind != Kind::Receipt && !kept.contains(file.path));
        earlier
    }

    /// What its files import, if they define the function.
    pub fn own_modules(&self) -> HashSet<&'a str> {
        let definers = self.files.iter().filter(|file| file.defines());
        definers.flat_map(File::imported).collect()
    }

    pub fn defines(&self) -> bool {
        self.files.iter().any(File::defines)
    }

    /// The name under which entries could import it.
    pub fn module(&self) -> Option<&'a str> {
        let file = &self.files[0];
        match self.form {
            Form::File => (file.kind == Kind::Python).then(|| stem(file.shown)),
            Form::Folder => Some(self.whole().1),
            Form::School(_) => None,
        }
    }

    /// What its files import, other than each other.
    pub fn outside_imports(&self) -> impl Iterator<Item = &'a str> {
        let parts = self.files.iter().flat_map(|file| file.place.split('/'));
        let own: HashSet<&str> = parts.map(|it| it.trim_end_matches(".py")).collect();
        let imports = self.files.iter().flat_map(File::imported);
        imports.filter(move |module| !own.contains(module))
    }

    /// Its folder or else its first file, as it was listed and as it is shown.
    pub fn whole(&self) -> (&'a str, &'a str) {
        let file = &self.files[0];
        self.folder.unwrap_or((file.path, file.shown))
    }

    /// Whether a command is given its folder, whatever that holds.
    pub fn is_whole_folder(&self, run_as: RunAs) -> bool {
        let is_given_folder = match run_as {
            RunAs::Function => false,
            RunAs::Program => self.form == Form::Folder,
            RunAs::Folder => self.folder.is_some(),
        };
        is_given_folder && self.files.iter().any(|file| file.kind.is_usable())
    }

    pub fn folder_as_entry(&self) -> Entry {
        let (path, shown) = self.whole();
        let place = String::new();
        let main = Placed {
            path: path.into(),
            place,
        };
        Entry::new(&self.pupil, shown, main)
    }
}

impl<'a> File<'a> {
    /// `rest` is what follows the part of its path that has the label.
    fn take_label(&mut self, label: &Label<'a>, rest: &str) {
        self.attempt = label.attempt;
        self.upload = label.upload;
        self.place = [label.file, rest].concat().trim_start_matches('/').into();
        self.kind = match label.system {
            System::Blackboard if self.place.is_empty() => Kind::Receipt,
            _ => Kind::of(&self.place),
        };
    }

    /// Without Canvas's count. Data may have been called `table-1.txt` all along, so it keeps that name too.
    fn under_its_own_names(self) -> Vec<Self> {
        let uncounted = Self {
            place: without_count(&self.place),
            ..self.clone()
        };
        let is_data = self.kind == Kind::Other && !self.defines();
        if is_data && uncounted.place != self.place {
            vec![uncounted, self]
        } else {
            vec![uncounted]
        }
    }

    /// Of two files of one pupil, the later has the higher one.
    pub fn time(&self) -> (&'a str, u64) {
        (self.attempt, self.upload)
    }

    pub fn placed(&self) -> Placed {
        Placed {
            path: self.path.into(),
            place: self.place.clone(),
        }
    }

    pub fn defines(&self) -> bool {
        self.kind.is_usable() && self.survey.is_some_and(|survey| survey.defines)
    }

    /// Whether it could be an entry's main file. If it then does not work, its pupil is told why.
    pub fn can_run(&self, run_as: RunAs) -> bool {
        match run_as {
            RunAs::Function => matches!(self.kind, Kind::Python | Kind::Notebook) || self.defines(),
            _ => matches!(self.kind, Kind::Python | Kind::OtherLanguage | Kind::Other),
        }
    }

    pub fn imported(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let imports = self.survey.into_iter().flat_map(|survey| &survey.imports);
        imports.flat_map(|module| module.split('.'))
    }
}
