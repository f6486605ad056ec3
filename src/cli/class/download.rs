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
        hand_ins::{self, ClassPath, MAX_FILES, RunAs},
        running::{DiskFile, MOST_COPIED_FILES, PrivateFolder},
    },
};

/// How many folders deep a class of programs is listed. Further in lies only what a pupil's tools have built.
const PROGRAM_DEPTH: usize = 4;

/// Stands for the folder that was named, which is around the class even if that has one pupil.
const NAMED_FOLDER: &str = "class/";

#[derive(Default)]
pub(super) struct Download {
    pub listed: Vec<ClassPath>,
    /// Where each file and folder is. A name on disk may be written in another way than it is listed.
    on_disk: HashMap<String, PathBuf>,
    /// Where its files are, if it is a zip.
    pub unpacked: Option<PrivateFolder>,
    /// One file was named in place of a class.
    pub is_lone_file: bool,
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
        let mut download = Self::default();
        if metadata.is_dir() {
            download.list(Walk::new(path, NAMED_FOLDER, depth, outputs))?;
        } else if !metadata.is_file() {
            return Err("it is neither a file nor a folder".into());
        } else if is_zip {
            let folder = unzip(path).map_err(|refusal| refusal.to_string())?;
            download.list(Walk::new(folder.path(), "", depth, &[]))?;
            download.unpacked = Some(folder);
        } else {
            download.list(Walk::new(path, &name_of(path), depth, &[]))?;
            download.is_lone_file = true;
        }
        Ok(download)
    }

    fn list(&mut self, walk: Walk) -> Result<(), String> {
        for found in walk {
            let DiskFile { from, place: path } = found?;
            let key = path.trim_end_matches('/');
            if self.on_disk.insert(key.into(), from).is_some() {
                let name = quote::text(key.rsplit('/').next().unwrap_or(key));
                return Err(format!("two files there are called {name}; rename one"));
            }
            if self.listed.len() >= MAX_FILES {
                return Err(format!("it holds over {MAX_FILES} files"));
            }
            self.listed.push(ClassPath { path, survey: None });
        }
        Ok(())
    }

    /// `path` is one that is listed, or a folder of one.
    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.on_disk[path.trim_end_matches('/')].clone()
    }
}

/// The files that a bot may use if only its own `file` was named, or enough to show that they are too many.
pub(super) fn neighbours(file: &Path, outputs: &[&Path]) -> Vec<DiskFile> {
    let folder = file.with_file_name(".");
    let found = Walk::new(&folder, "", usize::MAX, outputs).take(MAX_FILES);
    let is_neighbour = |it: &DiskFile| {
        hand_ins::is_usable(&it.place) && it.from.is_file() && it.place != name_of(file)
    };
    let usable = found.flatten().filter(is_neighbour);
    usable.take(MOST_COPIED_FILES + 1).collect()
}

/// A Mac writes an accent apart from its letter.
fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().nfc().collect()
}

/// A file, or a folder and all that is in it, nearest first. Links are followed, but not in a circle.
/// Each place is a path as in [`ClassPath`].
struct Walk {
    waiting: VecDeque<DiskFile>,
    /// The real paths of the folders that are left out.
    outputs: Vec<PathBuf>,
    depth: usize,
}

impl Walk {
    /// For a folder, `listed_as` is empty or ends in `/`.
    fn new(start: &Path, listed_as: &str, depth: usize, outputs: &[&Path]) -> Self {
        let first = DiskFile {
            place: listed_as.into(),
            from: start.into(),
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
            self.waiting.push_back(DiskFile {
                place: listed,
                from: inner,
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
    type Item = Result<DiskFile, String>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.waiting.pop_front()?;
        if found.from.is_dir()
            && let Err(cause) = self.go_into(&found.place, &found.from)
        {
            let folder = quote::path(&found.from);
            return Some(Err(format!("cannot read {folder}: {}", cause_of(&cause))));
        }
        Some(Ok(found))
    }
}
