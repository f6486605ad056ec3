//! Writes sheets to the folder of `--sheets`.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::Builder;

use crate::{
    base::{
        Cause, Error,
        text::{counted, quote},
    },
    study::{report::SheetWriter, sheet::Sheet},
};

/// A sheet's last line begins so, and ends with a checksum of the rest. That tells a sheet that
/// kyboi may replace from any other file, and from a sheet to which a teacher has added.
const MARK: &str = "Written by kyboi, check ";

/// No sheet is as long, so a longer file need not be read.
const LONGEST: u64 = 1 << 20;

pub(super) struct SheetFolder(pub PathBuf);

impl SheetWriter for SheetFolder {
    fn prepare(&self) -> Result<(), Error> {
        let folder = &self.0;
        let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        made.map(drop).map_err(|cause| cannot_write(folder, cause))
    }

    fn write(&self, sheets: &[Sheet], _spreadsheet: Option<&str>) -> Result<Vec<String>, Error> {
        let folder = &self.0;
        let mut notes = Vec::new();
        for sheet in sheets {
            let usual = folder.join(format!("{}.txt", sheet.bot));
            let path = free_path(&usual);
            let text = sheet.text() + "\n";
            replace(&path, &marked(&text)).map_err(|cause| cannot_write(&path, cause))?;
            if path != usual {
                let [usual, path] = [&usual, &path].map(|path| quote::path(path));
                notes.push(format!("The file {usual} is not as kyboi wrote it, so it is left alone, and that sheet is {path}."));
            }
        }
        notes.push(format!(
            "Wrote {} to {}.",
            counted(sheets.len(), "sheet"),
            quote::path(folder)
        ));
        Ok(notes)
    }
}

/// `usual`, or else the first of `NAME.2.txt` and so on at which nothing would be lost. No bot's name has a dot.
fn free_path(usual: &Path) -> PathBuf {
    let mut path = usual.to_owned();
    let mut number = 1;
    while !may_be_replaced(&path) {
        number += 1;
        path = usual.with_extension(format!("{number}.txt"));
    }
    path
}

fn may_be_replaced(path: &Path) -> bool {
    let Ok(metadata) = fs::symlink_metadata(path) else {
        // Either nothing is there, or writing will fail too and say why.
        return true;
    };
    let is_sheet = |text: String| {
        text.rfind(MARK)
            .is_some_and(|mark| text == marked(&text[..mark]))
    };
    metadata.is_file() && metadata.len() < LONGEST && fs::read_to_string(path).is_ok_and(is_sheet)
}

/// `text` with its last line. The checksum is FNV-1a.
fn marked(text: &str) -> String {
    let checksum = text.bytes().fold(0x811c_9dc5_u32, |sum, byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{text}{MARK}{checksum:08x}\n")
}

/// A full disk leaves the old sheet or the new one, whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    // Made so, it has the permissions of any new file, and not those of a private one.
    let mut file = Builder::new()
        .prefix(".kyboi-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}

fn cannot_write(path: &Path, cause: io::Error) -> Error {
    let file = quote::path(path);
    Cause::Io {
        verb: "write",
        file,
        cause,
    }
    .into()
}
