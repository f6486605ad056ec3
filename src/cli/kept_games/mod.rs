//! The folder in which a person's games are kept, each as an ordinary record, with their results and history.

mod folder;
mod order;

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind},
    mem,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
pub(crate) use folder::Access;
use folder::{Folder, Log};
use order::{DatedFile, EXTENSION};

use crate::{
    base::text::quote,
    protocol::{
        engine::{dispatch::Engine, session::AnySession},
        record::{self, Source},
    },
};

/// Enough for 30,000 results.
const RESULTS: Log = Log("results", 4 << 20);

/// The lines typed at the prompt, with each backslash doubled.
const HISTORY: Log = Log("history", 16 << 10);

/// While one game is being played, its time is logged so often.
const LOGGED_EVERY: Duration = Duration::from_secs(60);

pub(crate) struct KeptGames {
    folder: Folder,
    /// The game that this program logged last.
    latest: Option<DatedFile>,
    /// Until they have been shown.
    warnings: Vec<String>,
    /// For each [`Trouble`]: only the first of a kind is shown.
    has_warned: [bool; 2],
}

enum Trouble {
    Reading,
    Writing,
}

/// A game's place in the folder.
#[derive(Default)]
pub(crate) struct GameFile {
    /// A person has chosen something, so the game is worth keeping.
    pub is_wanted: bool,
    /// Its file's name, and what that held when this program last saw it.
    file: Option<(String, String)>,
}

/// A kept game, as it was read.
pub(crate) struct KeptGame {
    pub path: PathBuf,
    pub when: SystemTime,
    pub game: Box<dyn AnySession>,
}

pub(crate) fn is_unfinished(game: &dyn AnySession) -> bool {
    !game.state().legal.is_empty()
}

impl GameFile {
    /// Whether `game` is unfinished, and kept as it stands.
    pub fn holds_unfinished(&self, game: &dyn AnySession) -> bool {
        is_unfinished(game)
            && self.file.as_ref().is_some_and(|(_, text)| {
                record::without_makers(text).eq(record::without_makers(&game.script()))
            })
    }
}

impl KeptGames {
    pub fn new(access: Access) -> Self {
        let given = env::var_os("KYBOI_HOME").filter(|folder| !folder.is_empty());
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("kyboi"));
        let path = given.map(PathBuf::from).or_else(usual);
        let homeless =
            "Games are not being kept, as there is no home folder; KYBOI_HOME can name one.";
        Self {
            warnings: Vec::from_iter(
                (path.is_none() && access == Access::Write).then(|| homeless.into()),
            ),
            folder: Folder {
                access: if path.is_some() { access } else { Access::None },
                path: path.unwrap_or_default(),
            },
            latest: None,
            has_warned: [false; 2],
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        mem::take(&mut self.warnings)
    }

    /// The slot for `game`, which was loaded from `path`. That is its file if it is a kept game to go
    /// on with. One that is finished, or that a person has edited, stays as it is.
    pub fn file_of(&self, path: &Path, game: &dyn AnySession) -> GameFile {
        let name = || {
            let path = path.canonicalize().ok()?;
            let name = path.strip_prefix(self.folder().canonicalize().ok()?).ok()?;
            let is_ours =
                name.parent() == Some(Path::new("")) && self.folder.access == Access::Write;
            Some(name.to_str()?.to_owned())
                .filter(|name| is_ours && name.ends_with(EXTENSION) && is_unfinished(game))
        };
        let is_unedited =
            |text: &String| record::without_makers(text).eq(record::without_makers(&game.script()));
        let file = name()
            .and_then(|name| Some((name, fs::read_to_string(path).ok().filter(is_unedited)?)));
        let is_wanted = file.is_some();
        GameFile { is_wanted, file }
    }

    /// Brings the game's file up to date.
    pub fn keep(&mut self, slot: &mut GameFile, game: &dyn AnySession) {
        if self.folder.access < Access::Write || !slot.is_wanted {
            return;
        }
        let script = game.script();
        if slot.file.as_ref().is_some_and(|(_, text)| *text == script) {
            return;
        }
        if self.latest.is_none() {
            self.folder.log(&self.folder.games());
        }
        let name = match self.write(slot, game.setup().start.info().name, &script) {
            Ok(name) => name,
            Err(cause) => return self.cannot_write(cause),
        };
        let is_fresh = |latest: &DatedFile| {
            latest.name == name && latest.when.elapsed().is_ok_and(|age| age < LOGGED_EVERY)
        };
        if !self.latest.as_ref().is_some_and(is_fresh) {
            let latest = DatedFile::new(name.clone(), SystemTime::now(), false);
            self.folder.log(&[self.latest.insert(latest).clone()]);
        }
        slot.file = Some((name, script));
    }

    /// The kept games, latest first. Each is read only when it is reached.
    pub fn games<'a>(&'a mut self, engine: &'a Engine) -> impl Iterator<Item = KeptGame> + 'a {
        let files = self.folder.games().into_iter().rev();
        files.filter_map(|DatedFile { name, when, .. }| {
            let path = self.folder().join(name);
            match engine.read(Source::File(&path)) {
                Ok(game) => Some(KeptGame { path, when, game }),
                Err(error) => {
                    let file = quote::path(&path);
                    let warning = format!("Skipping {file}, which is damaged: {error}.");
                    self.warn(Trouble::Reading, warning);
                    None
                }
            }
        })
    }

    /// The file that `name` is, or if there is none, the kept game of that name, with or without its extension.
    pub fn find(&self, name: &Path) -> PathBuf {
        let mut kept = self.folder().join(name);
        kept.set_extension(name.extension().unwrap_or(EXTENSION[1..].as_ref()));
        let is_kept = self.folder.access >= Access::Read && !name.exists() && kept.exists();
        if is_kept { kept } else { name.into() }
    }

    /// The latest results of practice, one to a line.
    pub fn results(&self) -> String {
        self.folder.read(RESULTS)
    }

    pub fn add_result(&mut self, result: &str) {
        if let Err(cause) = self.folder.append(RESULTS, result) {
            self.cannot_write(cause);
        }
    }

    /// The lines that were typed at the prompt in earlier sittings.
    pub fn history(&self) -> Vec<String> {
        let is_damaged = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        let history = self.folder.read(HISTORY);
        let lines = history
            .lines()
            .filter(|line| !line.starts_with('#') && !line.contains(is_damaged));
        lines.map(|line| line.replace(r"\\", r"\")).collect()
    }

    /// Trouble with the history is not worth a word.
    pub fn remember(&self, line: &str) {
        let _ = self.folder.append(HISTORY, &line.replace('\\', r"\\"));
    }

    /// Writes to the slot's file, unless another program has changed that; then the game gets a new one.
    fn write(&self, slot: &GameFile, game: &str, script: &str) -> io::Result<String> {
        let save = |path: &Path| record::save(script, path).map_err(io::Error::other);
        fs::create_dir_all(self.folder())?;
        if let Some((name, text)) = &slot.file
            && let Ok(_turn) = self.lock()
            && fs::read(self.folder().join(name)).is_ok_and(|found| found == text.as_bytes())
        {
            return save(&self.folder().join(name)).map(|()| name.clone());
        }
        let highest = self
            .folder
            .games()
            .iter()
            .filter_map(DatedFile::number)
            .max();
        let mut number = highest.map_or(0, u64::from);
        loop {
            number += 1;
            let name = format!("{game}-{number:04}{EXTENSION}");
            let path = self.folder().join(&name);
            match File::create_new(&path).map(drop) {
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                claimed => {
                    let saved = claimed
                        .and_then(|()| save(&path).inspect_err(|_| drop(fs::remove_file(&path))));
                    return saved.map(|()| name);
                }
            }
        }
    }

    /// Keeps other programs from writing between a look at a file and its replacement.
    /// It waits only briefly, as the holder may have been suspended.
    fn lock(&self) -> io::Result<File> {
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(self.folder().join(".lock"))?;
        for _ in 0..100 {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
                // A file system without locks leaves the look alone to guard the game.
                Ok(()) | Err(fs::TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }

    fn cannot_write(&mut self, cause: io::Error) {
        let folder = quote::path(self.folder());
        let warning = format!(
            "Games cannot be kept in {folder}: {cause}. You can play on, and 'save FILE' still works."
        );
        self.warn(Trouble::Writing, warning);
    }

    fn warn(&mut self, trouble: Trouble, warning: String) {
        if !mem::replace(&mut self.has_warned[trouble as usize], true) {
            self.warnings.push(warning);
        }
    }
}
