//! Writes a game's file without losing what another program has written.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

use super::{
    folder::Folder,
    order::{DatedFile, EXTENSION},
};
use crate::{play::record, protocol::grammar::record_line};

/// The wait for the lock is short, as the program that holds it may have been suspended.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub(super) struct GameFile {
    pub name: String,
    /// What it held when this program last saw it.
    pub text: String,
}

impl Folder {
    /// Writes `record` to the game's `old` file, or to a new one if another program has changed that.
    pub fn write(&self, game: &str, old: Option<&GameFile>, record: &str) -> io::Result<GameFile> {
        fs::create_dir_all(&self.path)?;
        let name = match old {
            Some(old) if self.replace(old, record)? => old.name.clone(),
            _ => self.create(game, record)?,
        };
        let text = record.into();
        Ok(GameFile { name, text })
    }

    /// False if the file is left alone, because another program has changed it or may be about to.
    fn replace(&self, old: &GameFile, record: &str) -> io::Result<bool> {
        let Ok(_lock) = self.lock() else {
            return Ok(false);
        };
        let path = self.path.join(&old.name);
        let is_unchanged = fs::read(&path).is_ok_and(|found| found == old.text.as_bytes());
        if is_unchanged {
            save(record, &path)?;
        }
        Ok(is_unchanged)
    }

    /// Writes a file with the next free number, and gives its name.
    fn create(&self, game: &str, record: &str) -> io::Result<String> {
        let highest = self.games().iter().filter_map(DatedFile::number).max();
        let mut number = highest.map_or(0, u64::from);
        loop {
            number += 1;
            let name = format!("{game}-{number:04}{EXTENSION}");
            let path = self.path.join(&name);
            // The empty file keeps other programs from taking the same name.
            match File::create_new(&path) {
                Ok(empty) => drop(empty),
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => continue,
                Err(cause) => return Err(cause),
            }
            if let Err(cause) = save(record, &path) {
                let _ = fs::remove_file(&path);
                return Err(cause);
            }
            return Ok(name);
        }
    }

    /// Keeps other programs from writing between a look at a file and its replacement.
    fn lock(&self) -> io::Result<File> {
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(self.path.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // On a file system without locks, the look at the file is the only guard.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }
}

fn save(record: &str, path: &Path) -> io::Result<()> {
    record::save(record, path, record_line).map_err(io::Error::other)
}
