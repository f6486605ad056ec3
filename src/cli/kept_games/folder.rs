//! The folder itself, and its files that grow a line at a time. Nothing here waits for another program.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use crate::protocol::record::open_regular;

/// What the program may do with the folder.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Access {
    None,
    Read,
    Write,
}

pub(super) struct Folder {
    pub path: PathBuf,
    pub access: Access,
}

/// A file of lines: its name, and how many of its last bytes are read.
pub(super) struct Log(pub &'static str, pub u64);

impl Folder {
    /// The end of a log. What cannot be read counts as empty, since no game depends on one.
    pub fn read(&self, Log(name, most): Log) -> String {
        let mut bytes = Vec::new();
        if self.access >= Access::Read
            && let Ok(file) = open_regular(&self.path.join(name))
        {
            let length = file.limit();
            let mut file = file.into_inner();
            let start = file.seek(SeekFrom::Start(length.saturating_sub(most)));
            let _ = start.and_then(|_| file.take(most).read_to_end(&mut bytes));
            // Reading began in the middle of a line.
            let cut = bytes.iter().position(|&byte| byte == b'\n');
            bytes.drain(..cut.filter(|_| length > most).unwrap_or(0));
        }
        String::from_utf8_lossy(&bytes).into()
    }

    /// The line end comes first, so that a damaged last line spoils no other.
    pub fn append(&self, Log(name, _): Log, lines: &str) -> io::Result<()> {
        let path = self.path.join(name);
        // Anything but a regular file could block.
        if self.access < Access::Write || (path.exists() && !path.is_file()) {
            return Ok(());
        }
        fs::create_dir_all(&self.path)?;
        let mut file = File::options().append(true).create(true).open(path)?;
        file.write_all(format!("\n{lines}").as_bytes())
    }
}
