//! The folder in which a person's games are kept, each as an ordinary record.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    mem,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use rustyline::history::History;

use crate::{
    engine::{Engine, session::AnySession},
    record::{self, Source},
    text::quote,
};

const EXTENSION: &str = "kyboi";

/// The file of results, and how many of its last bytes are read: those of over 30,000.
const RESULTS: &str = "results";
const RESULTS_READ: u64 = 4 << 20;

/// What the program may do with the folder.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Access {
    None,
    Read,
    Write,
}

pub(crate) struct KeptGames {
    folder: PathBuf,
    access: Access,
    /// The first trouble with the folder, until it has been shown. Later ones are not.
    warning: Option<String>,
    has_warned: bool,
}

/// A game's place in the folder.
#[derive(Default)]
pub(crate) struct Slot {
    /// A person has chosen something, so the game is worth keeping.
    pub is_wanted: bool,
    /// Its file, and what that held when this program last saw it.
    file: Option<(PathBuf, String)>,
}

/// A kept game, as it was read.
pub(crate) struct Kept {
    pub path: PathBuf,
    pub when: SystemTime,
    pub game: Box<dyn AnySession>,
}

pub(crate) fn is_unfinished(game: &dyn AnySession) -> bool {
    !game.state().legal.is_empty()
}

fn is_kept_name(path: &Path) -> bool {
    path.extension().is_some_and(|its| its == EXTENSION)
}

impl Slot {
    /// Whether `game` is unfinished, and kept as it stands.
    pub fn holds_unfinished(&self, game: &dyn AnySession) -> bool {
        is_unfinished(game)
            && self
                .file
                .as_ref()
                .is_some_and(|(_, text)| *text == game.script())
    }
}

impl KeptGames {
    pub fn new(access: Access) -> Self {
        let given = env::var_os("KYBOI_HOME").filter(|folder| !folder.is_empty());
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("kyboi"));
        let folder = given.map(PathBuf::from).or_else(usual);
        let mut kept = Self {
            folder: folder.clone().unwrap_or_default(),
            access,
            warning: None,
            has_warned: false,
        };
        if folder.is_none() && mem::replace(&mut kept.access, Access::None) == Access::Write {
            kept.warn(
                "Games are not being kept, as there is no home folder; KYBOI_HOME can name one."
                    .into(),
            );
        }
        kept
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// The slot for `game`, which was loaded from `path`. That is its file if it is a kept game to go
    /// on with. One that is finished, or that a person has edited, stays as it is.
    pub fn slot_of(&self, path: &Path, game: &dyn AnySession) -> Slot {
        let folder = |path: &Path| Some(path.canonicalize().ok()?.parent()?.to_owned());
        let is_ours = self.access == Access::Write
            && is_kept_name(path)
            && is_unfinished(game)
            && folder(path)
                .is_some_and(|folder| self.folder.canonicalize().is_ok_and(|ours| ours == folder));
        let is_unedited =
            |text: &String| record::without_makers(text).eq(record::without_makers(&game.script()));
        let text = is_ours.then(|| fs::read_to_string(path).ok()).flatten();
        let file = text.filter(is_unedited).map(|text| (path.to_owned(), text));
        Slot {
            is_wanted: file.is_some(),
            file,
        }
    }

    /// Brings the game's file up to date.
    pub fn keep(&mut self, slot: &mut Slot, game: &dyn AnySession) {
        if self.access < Access::Write || !slot.is_wanted {
            return;
        }
        let script = game.script();
        if slot.file.as_ref().is_none_or(|(_, text)| *text != script) {
            match self.write(slot, game.setup().start.info().name, &script) {
                Ok(path) => slot.file = Some((path, script)),
                Err(cause) => self.cannot_write(cause),
            }
        }
    }

    /// The kept games, latest first. Each is read only when it is reached.
    pub fn games<'a>(&'a mut self, engine: &'a Engine) -> impl Iterator<Item = Kept> + 'a {
        let listing = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let dated = |entry: fs::DirEntry| {
            let path = Some(entry.path()).filter(|path| is_kept_name(path))?;
            // An empty file has been claimed by another program, which is about to fill it.
            let metadata = entry
                .metadata()
                .ok()
                .filter(|metadata| metadata.len() > 0)?;
            Some((metadata.modified().ok()?, path.into_os_string()))
        };
        let mut files: Vec<_> = listing
            .take_while(|_| self.access >= Access::Read)
            .filter_map(dated)
            .collect();
        files.sort_unstable();
        files.into_iter().rev().filter_map(|(when, path)| {
            let path = PathBuf::from(path);
            match engine.read(Source::File(&path)) {
                Ok(game) => Some(Kept { path, when, game }),
                Err(error) => {
                    self.warn(format!(
                        "Skipping {}, which is damaged: {error}.",
                        quote::path(&path)
                    ));
                    None
                }
            }
        })
    }

    /// The file that `name` is, or if there is none, the kept game of that name.
    pub fn find(&self, name: &Path) -> PathBuf {
        let kept = self.folder.join(name);
        let is_kept = self.access >= Access::Read && !name.exists() && kept.exists();
        if is_kept { kept } else { name.into() }
    }

    /// The latest results of practice, one to a line.
    pub fn results(&self) -> String {
        let mut bytes = Vec::new();
        if let (true, Ok(file)) = (
            self.access >= Access::Read,
            record::open_regular(&self.folder.join(RESULTS)),
        ) {
            let (length, mut file) = (file.limit(), file.into_inner());
            let start = file.seek(SeekFrom::Start(length.saturating_sub(RESULTS_READ)));
            // Practice can do without them.
            let _ = start.and_then(|_| file.take(RESULTS_READ).read_to_end(&mut bytes));
        }
        String::from_utf8_lossy(&bytes).into()
    }

    pub fn add_result(&mut self, result: &str) {
        let path = self.folder.join(RESULTS);
        // Anything but a regular file could block.
        if self.access == Access::Write && (path.is_file() || !path.exists()) {
            let file = fs::create_dir_all(&self.folder)
                .and_then(|()| File::options().append(true).create(true).open(path));
            // The line end comes first, so that a damaged last line spoils no other.
            let written =
                file.and_then(|mut file| file.write_all(format!("\n{result}").as_bytes()));
            written.unwrap_or_else(|cause| self.cannot_write(cause));
        }
    }

    /// Reads the lines that were typed at the prompt in earlier sittings.
    pub fn recall(&mut self, history: &mut impl History) {
        let path = self.history();
        if self.access >= Access::Read
            && path.is_file()
            && let Err(cause) = history.load(&path)
        {
            self.warn(format!(
                "Skipping {}, which is damaged: {cause}.",
                quote::path(&path)
            ));
        }
    }

    pub fn remember(&mut self, history: &mut impl History) {
        let path = self.history();
        // Anything but a regular file could block.
        if self.access == Access::Write && (path.is_file() || !path.exists()) {
            let appended = fs::create_dir_all(&self.folder)
                .and_then(|()| history.append(&path).map_err(io::Error::other));
            appended.unwrap_or_else(|cause| self.cannot_write(cause));
        }
    }

    fn history(&self) -> PathBuf {
        self.folder.join("history")
    }

    /// Writes to the slot's file, unless another program has changed that; then the game gets a new one.
    fn write(&self, slot: &Slot, game: &str, script: &str) -> io::Result<PathBuf> {
        let save = |path: &Path| {
            record::save(script, path)
                .map(|()| path.to_owned())
                .map_err(io::Error::other)
        };
        fs::create_dir_all(&self.folder)?;
        if let Some((path, text)) = &slot.file
            && let Ok(_turn) = self.lock()
            && fs::read(path).is_ok_and(|found| found == text.as_bytes())
        {
            return save(path);
        }
        let mut number = fs::read_dir(&self.folder)?.count();
        loop {
            let path = self.folder.join(format!("{game}-{number:04}.{EXTENSION}"));
            match File::create_new(&path).map(drop) {
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
                claimed => {
                    return claimed
                        .and_then(|()| save(&path).inspect_err(|_| drop(fs::remove_file(&path))));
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
            .open(self.folder.join(".lock"))?;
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
        let folder = quote::path(&self.folder);
        self.warn(format!("Games cannot be kept in {folder}: {cause}. You can play on, and 'save FILE' still works."));
    }

    fn warn(&mut self, warning: String) {
        if !mem::replace(&mut self.has_warned, true) {
            self.warning = Some(warning);
        }
    }
}
