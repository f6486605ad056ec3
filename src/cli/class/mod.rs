//! Makes bots of the folder, zip or file that `--functions` or `--bots` names.

mod download;
mod unzip;

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use download::Download;

use super::command_line::CommandLine;
use crate::{
    base::text::cause_of,
    study::outside::{
        hand_ins::{self, Class, Entry, Placed, RunAs, Skip, Skipped},
        running::{self, Function, Launch, PrivateFolder, Python},
    },
};

/// A class's entries, ready to run.
pub(super) struct Launches {
    pub entries: Vec<(Entry, Launch)>,
    pub skipped: Vec<Skipped>,
    /// Where some of their files lie. They are removed when they are dropped.
    pub folders: Vec<PrivateFolder>,
}

/// `outputs` are the folders that kyboi writes to, which are no part of a class.
pub(super) fn of_functions(path: &Path, call: &str, outputs: &[&Path]) -> Result<Launches, String> {
    let python = &Python::for_call(call)?;
    let mut download = Download::open(path, RunAs::Function, outputs)?;
    survey(&mut download, python)?;
    let class = with_an_entry(Class::of(&download.listed, RunAs::Function))?;
    let on_disk = |file: &Placed| running::DiskFile {
        from: download.on_disk(&file.path),
        place: file.place.clone(),
    };
    let shared: Vec<_> = if download.is_lone_file {
        download::neighbours(path, outputs)
    } else {
        class.shared.iter().map(on_disk).collect()
    };
    let launch = |entry: Entry| {
        let own = entry.own.iter().map(on_disk).collect();
        let function = Function::new(python, on_disk(&entry.main), own, &shared);
        (entry, Launch::Function(function))
    };
    Ok(Launches {
        entries: class.entries.into_iter().map(launch).collect(),
        skipped: class.skipped,
        folders: download.unpacked.into_iter().collect(),
    })
}

pub(super) fn of_programs(
    path: &Path,
    command: &CommandLine,
    outputs: &[&Path],
) -> Result<Launches, String> {
    let run_as = if command.looks_into_the_path() {
        RunAs::Folder
    } else {
        RunAs::Program
    };
    let download = Download::open(path, run_as, outputs)?;
    let class = with_an_entry(Class::of(&download.listed, run_as))?;
    let mut entries = Vec::new();
    let mut folders = Vec::new();
    for entry in class.entries {
        let mut path = download.on_disk(&entry.main.path);
        if is_renamed(&entry) {
            let copy = restored(&entry, &download).map_err(|cause| cause_of(&cause))?;
            path = match run_as {
                RunAs::Folder => copy.path().into(),
                _ => copy.path().join(&entry.main.place),
            };
            folders.push(copy);
        }
        entries.push((entry, command.launch_for(&path)));
    }
    folders.extend(download.unpacked);
    Ok(Launches {
        entries,
        skipped: class.skipped,
        folders,
    })
}

/// Whether a school has put words of its own into the names of the entry's files.
fn is_renamed(entry: &Entry) -> bool {
    let Placed { path, place } = &entry.main;
    entry.flaw.is_none() && !place.is_empty() && !Path::new(path).ends_with(place)
}

/// A copy of the entry's files under the pupil's own names, by which they refer to each other.
fn restored(entry: &Entry, download: &Download) -> io::Result<PrivateFolder> {
    let copy = PrivateFolder::new()?;
    for file in entry.own.iter().chain([&entry.main]) {
        let to = copy.path().join(&file.place);
        fs::create_dir_all(to.parent().unwrap_or(copy.path()))?;
        fs::copy(download.on_disk(&file.path), to)?;
    }
    Ok(copy)
}

/// Adds what Python finds in each file that matters.
fn survey(download: &mut Download, python: &Python) -> Result<(), String> {
    let mut wanted = hand_ins::wanted(&download.listed);
    // Opening a pipe could wait for ever.
    wanted.retain(|path| download.on_disk(path).is_file());
    let on_disk: Vec<PathBuf> = wanted.iter().map(|path| download.on_disk(path)).collect();
    let paths = wanted.into_iter().map(String::from);
    let mut surveys: HashMap<_, _> = paths.zip(python.survey(&on_disk)?).collect();
    for listed in &mut download.listed {
        listed.survey = surveys.remove(&listed.path);
    }
    Ok(())
}

fn with_an_entry(class: Class) -> Result<Class, String> {
    if class.entries.iter().any(|entry| entry.flaw.is_none()) {
        return Ok(class);
    }
    let skipped = class.skipped.iter();
    let most_telling = skipped.min_by_key(|it| it.why == Skip::Document);
    Err(match most_telling {
        Some(skipped) => format!("no file there is a bot. {}", skipped.sentence()),
        None => "no file there is a bot.".into(),
    })
}
