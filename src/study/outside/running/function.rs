//! A student's file that defines a function, and the private copy that it runs in.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, OnceLock},
    time::Duration,
};

use tempfile::TempDir;

use super::Python;
use crate::{
    base::BotFailure,
    study::outside::function_facts::{FunctionFailure, Parameter},
};

/// What may be copied beside a function's own file.
pub(crate) const MOST_COPIED_FILES: usize = 200;
const MOST_COPIED_MIB: u64 = 32;

/// A file, and where it lies in a private copy.
#[derive(Clone)]
pub(crate) struct DiskFile {
    pub from: PathBuf,
    /// Relative, with `/` between folders.
    pub place: String,
}

#[derive(Clone)]
pub(crate) struct Function {
    python: Python,
    main: DiskFile,
    /// What is copied with it. Of two at one place, the later one stays.
    beside: Vec<DiskFile>,
    /// Says which files its copy lacks, to follow the bot's name.
    pub caveat: Option<String>,
    pub(super) reported: Arc<Reported>,
}

/// What the adapter has said of a function. Each of its processes says the same.
#[derive(Default)]
pub(super) struct Reported {
    pub parameters: OnceLock<Vec<Parameter>>,
    pub counts_rolls: OnceLock<bool>,
    /// The failure to give, should no answer come.
    pub if_silent: OnceLock<FunctionFailure>,
    /// The failure to give, should it never say roll.
    pub if_never_rolls: OnceLock<FunctionFailure>,
}

impl Reported {
    /// Takes in a line of the adapter's that is no answer.
    pub fn note(&self, line: &str) {
        match line.split('\0').collect::<Vec<_>>()[..] {
            ["loaded", counts_rolls, ref given @ ..] => {
                let parameters = given.as_chunks().0.iter().map(parameter);
                self.parameters.get_or_init(|| parameters.collect());
                self.counts_rolls.get_or_init(|| counts_rolls == "yes");
            }
            ["if-silent", cause, code] => {
                let failure = || FunctionFailure::new(BotFailure::Timeout, cause, code);
                self.if_silent.get_or_init(failure);
            }
            ["if-never-rolls", cause, code] => {
                let failure = || FunctionFailure::new(BotFailure::Answer, cause, code);
                self.if_never_rolls.get_or_init(failure);
            }
            _ => {}
        }
    }
}

fn parameter(&[name, value]: &[&str; 2]) -> Parameter {
    Parameter {
        name: name.into(),
        value: value.into(),
    }
}

impl Function {
    /// `own` are the entry's other files, and `shared` are those that are nobody's entry.
    pub fn new(python: &Python, main: DiskFile, own: Vec<DiskFile>, shared: &[DiskFile]) -> Self {
        let (beside, left_out) = if can_be_copied(shared.iter().chain(&own)) {
            ([shared, &own].concat(), None)
        } else if can_be_copied(own.iter()) {
            (own, Some("the files beside it"))
        } else {
            (Vec::new(), Some("its other files"))
        };
        Self {
            python: python.clone(),
            main,
            beside,
            caveat: left_out.map(|which| {
                format!("ran without {which}, as they are over {MOST_COPIED_FILES} files or {MOST_COPIED_MIB} MiB")
            }),
            reported: Arc::default(),
        }
    }

    /// There are none until its file has run.
    pub fn parameters(&self) -> &[Parameter] {
        self.reported.parameters.get().map_or(&[], Vec::as_slice)
    }

    pub(super) fn counts_rolls(&self) -> bool {
        self.reported.counts_rolls.get() == Some(&true)
    }

    /// The command for one process, and that process's own copy of the files.
    /// `names` are those that the call may use.
    pub(super) fn command(
        &self,
        names: &[&str],
        timeout: Duration,
    ) -> io::Result<(Command, TempDir)> {
        let folder = TempDir::with_prefix_in("bot-", self.python.folder())?;
        for file in self.beside.iter().chain([&self.main]) {
            copy(&file.from, &folder.path().join(&file.place))?;
        }
        let mut command = self.python.command("play");
        command
            .arg(names.join(","))
            .arg(folder.path().join(&self.main.place))
            .arg(timeout.as_secs_f64().to_string());
        Ok((command, folder))
    }
}

fn can_be_copied<'a>(files: impl Iterator<Item = &'a DiskFile> + Clone) -> bool {
    let size = |file: &DiskFile| fs::metadata(&file.from).map_or(0, |it| it.len());
    files.clone().count() <= MOST_COPIED_FILES
        && files.map(size).sum::<u64>() <= MOST_COPIED_MIB << 20
}

/// What cannot be read is left out, and Python says so if it is needed. Opening a pipe could wait for ever.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    if from.is_file()
        && let Ok(mut original) = File::open(from)
    {
        io::copy(&mut original, &mut File::create(to)?)?;
    }
    Ok(())
}
