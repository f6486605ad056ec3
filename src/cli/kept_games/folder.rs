//! The folder itself, and its files that grow a line at a time. Nothing here waits for another program.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::play::record::open_regular;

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

/// A file that grows a line at a time.
pub(super) struct Log {
    pub name: &'static str,
    /// So many bytes at its end are read, and no more.
    pub bytes_read: u64,
}

impl Folder {
    /// The end of a log. What cannot be read counts as empty, since no game depends on a log.
    pub fn read(&self, log: Log) -> String {
        if self.access < Access::Read {
            return String::new();
        }
        let bytes = last_lines(&self.path.join(log.name), log.bytes_read).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into()
    }

    /// The line end comes first, so that a damaged last line spoils no other.
    pub fn append(&self, log: Log, lines: &str) -> io::Result<()> {
        let path = self.path.join(log.name);
        // Anything but a regular file could block.
        if self.access < Access::Write || (path.exists() && !path.is_file()) {
            return Ok(());
        }
        fs::create_dir_all(&self.path)?;
        let mut file = File::options().append(true).create(true).open(path)?;
        file.write_all(format!("\n{lines}").as_bytes())
    }
}

/// The whole lines among the last `most` bytes of a file.
fn last_lines(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let file = open_regular(path)?;
    let start = file.limit().saturating_sub(most);
    let mut file = file.into_inner();
    file.seek(SeekFrom::Start(start))?;
    let mut reader = BufReader::new(file.take(most));
    if start > 0 {
        reader.skip_until(b'\n')?;
    }
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}
