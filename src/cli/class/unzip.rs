//! Unpacks a class's zip into a folder of kyboi's own.

use std::{
    fs::{self, File},
    io::{self, BufReader, ErrorKind},
    path::{Path, PathBuf},
};

use zip::{
    CompressionMethod::{Deflated, Stored},
    ZipArchive,
    result::ZipError,
};

use crate::{
    base::text::{cause_of, quote},
    study::outside::{hand_ins::MAX_FILES, running::PrivateFolder},
};

/// The most that a zip may hold once it is unpacked, in MiB.
const MAX_UNPACKED: u64 = 256;

/// The most folders that may lie one within another.
const MAX_DEPTH: usize = 40;

/// What Windows does not allow in a name. A colon could also lead to another drive.
const NOT_ON_WINDOWS: &[char] = &['<', '>', ':', '"', '|', '?', '*'];

type Archive = ZipArchive<BufReader<File>>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("the zip is damaged; download it again")]
    Damaged,
    #[error("the zip is locked with a password; unpack it, and name the folder")]
    Locked,
    #[error("the zip is packed in a way that kyboi does not read; unpack it, and name the folder")]
    Unreadable,
    #[error("the zip holds over {MAX_UNPACKED} MiB once it is unpacked")]
    Large,
    #[error("the zip holds over {MAX_FILES} files")]
    Crowded,
    #[error("the zip has folders over {MAX_DEPTH} deep")]
    Deep,
    #[error("the zip has a path that leads outside it: {0}")]
    Outside(String),
    #[error("the zip has two files of one name; unpack it, rename one, and name the folder")]
    SameName,
    #[error("the zip cannot be unpacked: {}", cause_of(.0))]
    Io(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => Self::SameName,
            // What the system itself reports is about a disk, and the rest about the zip's content.
            _ if cause.raw_os_error().is_some() => Self::Io(cause),
            _ => Self::Damaged,
        }
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(cause) => cause.into(),
            ZipError::UnsupportedArchive(_) => Self::Unreadable,
            _ => Self::Damaged,
        }
    }
}

pub(super) fn unzip(zip: &Path) -> Result<PrivateFolder, Refusal> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    let paths = checked_paths(&archive)?;
    let folder = PrivateFolder::new().map_err(Refusal::Io)?;
    for (index, path) in paths.iter().enumerate() {
        let mut packed = archive.by_index(index)?;
        let path = folder.path().join(path);
        if packed.is_dir() {
            fs::create_dir_all(path)?;
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        // A link becomes a plain file, so that nothing can be written through it.
        let mut file = File::create_new(path)?;
        // This fails as soon as a file is longer than its header says.
        io::copy(&mut packed, &mut file)?;
        #[cfg(unix)]
        if packed.unix_mode().is_some_and(|mode| mode & 0o100 != 0) {
            file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
    }
    Ok(folder)
}

/// The path of each file, if nothing in the headers is a reason to refuse the zip.
fn checked_paths(archive: &Archive) -> Result<Vec<PathBuf>, Refusal> {
    if archive.len() > MAX_FILES {
        return Err(Refusal::Crowded);
    }
    if archive.has_duplicate_names() {
        return Err(Refusal::SameName);
    }
    let mut room = MAX_UNPACKED << 20;
    let mut paths = Vec::new();
    for index in 0..archive.len() {
        let header = archive.by_index_data(index)?;
        if header.encrypted() {
            return Err(Refusal::Locked);
        }
        if ![Stored, Deflated].contains(&header.compression()) {
            return Err(Refusal::Unreadable);
        }
        room = room.checked_sub(header.size()).ok_or(Refusal::Large)?;
        paths.push(inner_path(&header.name()?)?);
    }
    Ok(paths)
}

fn inner_path(name: &str) -> Result<PathBuf, Refusal> {
    // Some programs on Windows write backslashes.
    let parts: Vec<&str> = name.split(['/', '\\']).collect();
    let has_drive = parts[0].len() == 2 && parts[0].ends_with(':');
    let is_absolute = has_drive || (parts[0].is_empty() && parts.iter().any(|it| !it.is_empty()));
    if is_absolute || parts.contains(&"..") {
        return Err(Refusal::Outside(quote::text(name)));
    }
    if parts.len() > MAX_DEPTH {
        return Err(Refusal::Deep);
    }
    let is_forbidden = |c: char| cfg!(windows) && NOT_ON_WINDOWS.contains(&c);
    let allowed = parts.iter().map(|part| part.replace(is_forbidden, "_"));
    Ok(allowed.collect())
}
