//! Lists the files of a class's folder or zip.

use std::{
    collections::{HashMap, VecDeque},
    fs, io,
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::unzip::unzip;
use crate::{
    base::text::{cause_of, quote},
    study::outside::{
        function_facts::FilesLeftOut,
        hand_ins::{self, Listed, MAX_FILES, RunAs},
        running::{self, PrivateFolder},
    },
};

/// How many folders deep a class of programs is listed. Further in lies only what a pupil's tools have built.
const PROGRAM_DEPTH: usize = 4;

/// Stands for the folder that was named, which is around the class even if that has one pupil.
const NAMED_FOLDER: &str = "class/";

pub(super) struct Download {
    paths: Vec<String>,
    /// Where each file and folder is. A name on disk may be spelt in another way than it is listed.
    on_disk: HashMap<String, PathBuf>,
    form: Form,
}

enum Form {
    Folder,
    Zip(PrivateFolder),
    File(PathBuf),
}

impl Download {
    /// Leaves out the folders `outputs`.
    pub fn open(path: &Path, run_as: RunAs, outputs: &[&Path]) -> Result<Self, String> {
        let metadata = fs::metadata(path).map_err(|cause| cause_of(&cause))?;
        let is_zip = path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let depth = match run_as {
            RunAs::Function => usize::MAX,
            _ => PROGRAM_DEPTH,
        };
        if metadata.is_dir() {
            Self::of(Walk::new(path, NAMED_FOLDER, depth, outputs), Form::Folder)
        } else if !metadata.is_file() {
            Err("it is neither a file nor a folder".into())
        } else if is_zip {
            let folder = unzip(path)?;
            Self::of(Walk::new(folder.path(), "", depth, &[]), Form::Zip(folder))
        } else {
            let found = Found {
                path: name_of(path),
                on_disk: path.into(),
            };
            Self::of([Ok(found)], Form::File(path.into()))
        }
    }

    fn of(
        walk: impl IntoIterator<Item = Result<Found, String>>,
        form: Form,
    ) -> Result<Self, String> {
        let mut paths = Vec::new();
        let mut on_disk = HashMap::new();
        for found in walk {
            let found = found?;
            let path = found.path.trim_end_matches('/');
            if on_disk.insert(path.to_owned(), found.on_disk).is_some() {
                let name = quote::text(path.rsplit('/').next().unwrap_or(path));
                return Err(format!("two files there are called {name}; rename one"));
            }
            if paths.len() >= MAX_FILES {
                return Err(format!("it holds over {MAX_FILES} files"));
            }
            paths.push(found.path);
        }
        Ok(Self {
            paths,
            on_disk,
            form,
        })
    }

    pub fn listed(&self) -> Vec<Listed> {
        let unsurveyed = |path: &String| Listed {
            path: path.clone(),
            survey: None,
        };
        self.paths.iter().map(unsurveyed).collect()
    }

    /// `path` is one that is listed, or a folder of one.
    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.on_disk[path].clone()
    }

    /// The file that was named in place of a class.
    pub fn lone_file(&self) -> Option<&Path> {
        match &self.form {
            Form::File(file) => Some(file),
            _ => None,
        }
    }

    pub fn into_unpacked(self) -> Option<PrivateFolder> {
        match self.form {
            Form::Zip(folder) => Some(folder),
            _ => None,
        }
    }
}

/// The files that a bot may use if only its own `file` was named, or enough to show that they are too many.
pub(super) fn neighbours(file: &Path, outputs: &[&Path]) -> Vec<running::Placed> {
    let folder = file.with_file_name(".");
    let found = Walk::new(&folder, "", usize::MAX, outputs).take(MAX_FILES);
    let is_neighbour = |it: &Found| {
        hand_ins::is_usable(&it.path) && it.on_disk.is_file() && it.path != name_of(file)
    };
    let placed = |found: Found| running::Placed {
        from: found.on_disk,
        place: found.path,
    };
    let usable = found.flatten().filter(is_neighbour);
    usable
        .take(FilesLeftOut::MOST_FILES + 1)
        .map(placed)
        .collect()
}

/// A Mac writes an accent apart from its letter.
fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().nfc().collect()
}

struct Found {
    /// As in [`Listed`].
    path: String,
    on_disk: PathBuf,
}

/// A folder and all that is in it, nearest first. Links are followed, but not in a circle.
struct Walk {
    waiting: VecDeque<Found>,
    /// The real paths of the folders that are left out.
    outputs: Vec<PathBuf>,
    depth: usize,
}

impl Walk {
    /// `listed_as` is empty, or ends in `/`.
    fn new(folder: &Path, listed_as: &str, depth: usize, outputs: &[&Path]) -> Self {
        let first = Found {
            path: listed_as.into(),
            on_disk: folder.into(),
        };
        Self {
            waiting: [first].into(),
            outputs: outputs.iter().flat_map(fs::canonicalize).collect(),
            depth,
        }
    }

    /// Puts what `folder` holds in line, unless that does not matter.
    fn go_into(&mut self, path: &str, folder: &Path) -> io::Result<()> {
        let name = path.rsplit('/').nth(1).unwrap_or_default();
        if hand_ins::is_litter(name) || path.matches('/').count() > self.depth {
            return Ok(());
        }
        let contents = fs::read_dir(folder)?.take(MAX_FILES);
        let contents = contents.map(|inner| Ok(inner?.path()));
        let mut contents = contents.collect::<io::Result<Vec<_>>>()?;
        contents.sort();
        for inner in contents {
            let mut listed = [path, &name_of(&inner)].concat();
            if inner.is_dir() {
                let real = fs::canonicalize(&inner)?;
                if self.outputs.contains(&real) || inner.is_symlink() && is_circle(&real, folder) {
                    continue;
                }
                listed.push('/');
            }
            self.waiting.push_back(Found {
                path: listed,
                on_disk: inner,
            });
        }
        Ok(())
    }
}

/// Whether a link in `folder` that leads to `real` leads back to where the walk has come from.
fn is_circle(real: &Path, folder: &Path) -> bool {
    let mut on_the_way = folder.ancestors().flat_map(fs::canonicalize);
    on_the_way.any(|passed| passed.starts_with(real))
}

impl Iterator for Walk {
    type Item = Result<Found, String>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.waiting.pop_front()?;
        if found.on_disk.is_dir()
            && let Err(cause) = self.go_into(&found.path, &found.on_disk)
        {
            let folder = quote::path(&found.on_disk);
            return Some(Err(format!("cannot read {folder}: {}", cause_of(&cause))));
        }
        Some(Ok(found))
    }
}
