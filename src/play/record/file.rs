//! Opens and replaces files without hanging, tearing or destroying one.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read, Take, Write},
    path::{Path, PathBuf},
};

use crate::base::text::quote;

/// How the name of a file begins while it is being written.
pub(crate) const DRAFT: &str = ".kyboi-";

/// Opens a regular file, limited to the length that it has now.
///
/// Opening a named pipe would block, so the type is checked first. The limit
/// covers the files of `/proc`, which look regular and empty but can block.
pub(crate) fn open_regular(path: &Path) -> io::Result<Take<File>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        let cause = if metadata.is_dir() {
            "it is a folder"
        } else {
            "it is a device or pipe"
        };
        return Err(io::Error::new(ErrorKind::InvalidInput, cause));
    }
    Ok(File::open(path)?.take(metadata.len()))
}

/// Writes `contents` so that a crash leaves the old file or the new one, whole.
/// An existing file must be empty, or there must be no `reason_to_keep` it.
pub(crate) fn replace(
    path: &Path,
    contents: &[u8],
    reason_to_keep: impl Fn(&mut dyn Read) -> io::Result<Option<String>>,
) -> io::Result<()> {
    let kept = replaced(path, reason_to_keep)?;
    let target = follow_links(path);
    let folder = match target.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    };
    // Not `tempfile_in`: that makes the file private, and puts its random name into errors.
    let create = |path: &Path| File::create_new(path);
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder, create)
        .map_err(|cause| match cause.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                io::Error::other(format!(
                    "its folder {} is not writable, and a save is drafted there",
                    quote::path(folder)
                ))
            }
            _ => cause,
        })?;
    let file = draft.as_file_mut();
    if let Some(old) = kept {
        #[cfg(unix)]
        keep_owner(file, &old);
        file.set_permissions(old.permissions())?;
    }
    file.write_all(contents)?;
    file.sync_all()?;
    draft.persist(&target)?;
    // The new file is in place by now, so this must not turn the save into an
    // error; not every system can open or sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The metadata of the file that is to be replaced, if there is one.
fn replaced(
    path: &Path,
    reason_to_keep: impl Fn(&mut dyn Read) -> io::Result<Option<String>>,
) -> io::Result<Option<Metadata>> {
    let mut old = match open_regular(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    if old.limit() > 0
        && let Some(reason) = reason_to_keep(&mut old)?
    {
        return Err(io::Error::new(ErrorKind::AlreadyExists, reason));
    }
    // A rename would get round the write protection.
    let writable = File::options().write(true).open(path)?;
    Ok(Some(writable.metadata()?))
}

/// Only root may give a file away, but anyone may be able to keep its group.
#[cfg(unix)]
fn keep_owner(file: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(file, None, Some(old.gid())));
}

/// The file behind any symbolic links, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    /// A loop has been refused already; this only bounds one that appears meanwhile.
    const MAX_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.set_file_name(target);
    }
    path
}
