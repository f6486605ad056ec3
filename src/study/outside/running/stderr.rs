//! What a program says to its author.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use crate::base::{
    Cause, Error,
    limits::MAX_LOG,
    text::{Lines, quote},
    watch::locked,
};

/// How many lines a failure shows, and how much of each.
const LINES: usize = 20;
const WIDTH: usize = 300;

/// A file for the stderr of all the processes of one bot.
pub(crate) struct Log {
    path: PathBuf,
    /// How many more bytes it takes, once it has been created.
    room: Mutex<Option<usize>>,
}

impl Log {
    /// No file is touched until the bot starts.
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            room: Mutex::new(None),
        }
    }

    /// Makes the file empty, the first time that it is called.
    pub(super) fn create(&self) -> Result<(), Error> {
        let room = &mut *locked(&self.room);
        if room.is_none() {
            let made = self.path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| File::create(&self.path))
                .map_err(|cause| Cause::Io {
                    verb: "write",
                    file: quote::path(&self.path),
                    cause,
                })?;
            *room = Some(MAX_LOG);
        }
        Ok(())
    }

    /// The file is not kept open, as descriptors are scarce in a league. No bot fails for want of its log.
    fn add(&self, bytes: &[u8]) {
        // The bot may write before the thread that started it has created the file.
        let _ = self.create();
        let Some(room) = &mut *locked(&self.room) else {
            return;
        };
        let bytes = &bytes[..bytes.len().min(*room)];
        if !bytes.is_empty() {
            *room -= bytes.len();
            let file = File::options().append(true).open(&self.path);
            let _ = file.and_then(|mut file| file.write_all(bytes));
        }
    }
}

/// The latest lines that are not blank.
#[derive(Default)]
pub(super) struct Tail(Mutex<VecDeque<String>>);

impl Tail {
    /// Reads `stderr` to its end.
    pub fn follow(&self, stderr: impl Read, log: Option<Arc<Log>>) -> io::Result<()> {
        let mut lines = Lines::new(Logged { stderr, log });
        while let Some((_, line)) = lines.next()? {
            if !line.trim().is_empty() {
                let kept = &mut *locked(&self.0);
                kept.push_back(line.trim_end().into());
                kept.drain(..kept.len().saturating_sub(LINES));
            }
        }
        Ok(())
    }

    pub fn lines(&self) -> Vec<String> {
        locked(&self.0)
            .iter()
            .map(|line| fit_to_show(line))
            .collect()
    }
}

/// A line of a program's output that cannot steer or flood a terminal.
pub(super) fn fit_to_show(line: &str) -> String {
    quote::shortened(quote::printable(&line.replace('\t', "    ")), WIDTH)
}

/// The line that most likely names the cause. Node and Java go on after it with a stack or a version, and Rust with a note.
pub(super) fn gist(lines: &[String]) -> Option<&str> {
    let names_cause = |line: &&String| {
        !line.starts_with(' ') && (line.contains("Error") || line.contains("Exception"))
    };
    let last = lines.iter().rfind(|line| !line.starts_with("note: "));
    Some(lines.iter().rfind(names_cause).or(last)?.trim())
}

struct Logged<R> {
    stderr: R,
    log: Option<Arc<Log>>,
}

impl<R: Read> Read for Logged<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stderr.read(buffer)?;
        if let Some(log) = &self.log {
            log.add(&buffer[..count]);
        }
        Ok(count)
    }
}
