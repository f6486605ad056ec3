//! What a program says to its author.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use crate::base::{
    limits::MAX_LOG,
    text::{
        Lines,
        quote::{self, NonAscii},
    },
    watch::locked,
};

/// How many lines a failure shows, and how much of each.
const LINES: usize = 20;
const WIDTH: usize = 300;

/// A file for the stderr of all the processes of one bot, and how many more bytes it takes.
pub(crate) struct Log(Mutex<(PathBuf, usize)>);

impl Log {
    pub fn create(path: PathBuf) -> io::Result<Self> {
        File::create(&path).map(|_| Self(Mutex::new((path, MAX_LOG))))
    }

    /// The file is not kept open, as descriptors are scarce in a league. No bot fails for want of its log.
    fn add(&self, bytes: &[u8]) {
        let (path, room) = &mut *locked(&self.0);
        let bytes = &bytes[..bytes.len().min(*room)];
        if !bytes.is_empty() {
            *room -= bytes.len();
            let file = File::options().append(true).open(path);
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
        let mut lines = Lines::new(Logged(stderr, log));
        while let Some((_, line)) = lines.next()? {
            if !line.trim().is_empty() {
                let kept = &mut *locked(&self.0);
                kept.push_back(line.trim_end().into());
                kept.drain(..kept.len().saturating_sub(LINES));
            }
        }
        Ok(())
    }

    /// They are fit for a terminal.
    pub fn lines(&self) -> Vec<String> {
        let safe = |line: &String| quote::escaped(&line.replace('\t', "    "), NonAscii::Keep);
        let short = |line| quote::shortened(safe(line), WIDTH);
        locked(&self.0).iter().map(short).collect()
    }
}

/// The line that most likely names the cause. Node and Java go on after it with a stack or a version, and Rust with a note.
pub(super) fn gist(lines: &[String]) -> Option<&str> {
    let names_cause = |line: &&String| {
        !line.starts_with(' ') && (line.contains("Error") || line.contains("Exception"))
    };
    let last = lines.iter().rfind(|line| !line.starts_with("note: "));
    Some(lines.iter().rfind(names_cause).or(last)?.trim())
}

struct Logged<R>(R, Option<Arc<Log>>);

impl<R: Read> Read for Logged<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.iter().for_each(|log| log.add(&buffer[..count]));
        Ok(count)
    }
}
