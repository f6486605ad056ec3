//! Writes sheets, and a league's spreadsheet, to the folder of `--sheets`.

use std::{
    collections::{HashMap, HashSet},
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

/// A sheet's last line begins so, and ends with a checksum of the rest and of whose it is. That tells a
/// sheet that kyboi may replace from any other file, from another pupil's, and from one to which a teacher has added.
const MARK: &str = "Written by kyboi, check ";

/// The owner of what is no pupil's.
const NOBODY: &str = "";

const SPREADSHEET: &str = "league.csv";

/// Nothing that kyboi writes here is as long, so a longer file need not be read.
const LONGEST: u64 = 8 << 20;

pub(super) struct SheetFolder {
    pub folder: PathBuf,
    /// For each bot of a class, by its name. Any other bot's sheet has that name.
    pub files: HashMap<String, SheetFile>,
}

pub(super) struct SheetFile {
    pub stem: String,
    /// Tells its pupil from any other.
    pub owner: String,
}

impl SheetWriter for SheetFolder {
    fn prepare(&self) -> Result<(), Error> {
        let folder = &self.folder;
        let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        made.map(drop).map_err(|cause| cannot_write(folder, cause))
    }

    fn write(&self, sheets: &[Sheet], spreadsheet: Option<&str>) -> Result<Vec<String>, Error> {
        let mut notes = Vec::new();
        let mut paths = HashSet::new();
        for sheet in sheets {
            let [usual, path] = self.write_sheet(sheet)?;
            notes.extend(left_alone(&usual, &path, "that pupil's sheet"));
            paths.extend([usual, path]);
        }
        let mut written = counted(sheets.len(), "sheet");
        if let Some(spreadsheet) = spreadsheet {
            notes.extend(self.write_spreadsheet(spreadsheet)?);
            notes.extend(self.older_sheets(&paths));
            written += " and a spreadsheet";
        }
        notes.push(format!("Wrote {written} to {}.", quote::path(&self.folder)));
        Ok(notes)
    }
}

impl SheetFolder {
    /// Gives the sheet's usual file, and the one that it could have.
    fn write_sheet(&self, sheet: &Sheet) -> Result<[PathBuf; 2], Error> {
        let (stem, owner) = match self.files.get(&sheet.bot) {
            Some(file) => (&file.stem, &*file.owner),
            None => (&sheet.bot, NOBODY),
        };
        let usual = self.folder.join(format!("{stem}.txt"));
        let path = free_path(&usual, |_, text| {
            let (rest, mark) = text.split_at(text.rfind(MARK).unwrap_or(0));
            mark == mark_of(rest, owner) || mark == mark_of(rest, NOBODY)
        });
        let text = sheet.text() + "\n";
        replace(&path, &(text.clone() + &mark_of(&text, owner)))?;
        Ok([usual, path])
    }

    /// A note for each sheet in the folder that is not among a league's `own`.
    fn older_sheets(&self, own: &HashSet<PathBuf>) -> Vec<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut older: Vec<PathBuf> = files.map(|file| file.path()).collect();
        older.retain(|path| !own.contains(path) && path.extension().is_some_and(|it| it == "txt"));
        older.retain(|path| content(path).is_some_and(|text| text.contains(MARK)));
        older.sort();
        let note =
            |path: &PathBuf| format!("The sheet {} is from an earlier run.", quote::path(path));
        older.iter().map(note).collect()
    }

    /// Its mark is in a hidden file beside it, since a last line would be one more row.
    fn write_spreadsheet(&self, text: &str) -> Result<Option<String>, Error> {
        let usual = self.folder.join(SPREADSHEET);
        let mark_file = |path: &Path| {
            let name = path.file_name().unwrap_or_default();
            self.folder.join(format!(".{}.check", name.display()))
        };
        let path = free_path(&usual, |path, text| {
            content(&mark_file(path)) == Some(mark_of(text, NOBODY))
        });
        replace(&path, text)?;
        replace(&mark_file(&path), &mark_of(text, NOBODY))?;
        Ok(left_alone(&usual, &path, "the spreadsheet"))
    }
}

/// `usual`, or else the first of `NAME.2.txt` and so on at which nothing would be lost. No such name has a dot.
/// `is_as_written` says whether a file with that path and text may be replaced.
fn free_path(usual: &Path, is_as_written: impl Fn(&Path, &str) -> bool) -> PathBuf {
    let extension = usual.extension().unwrap_or_default().display();
    let is_free = |path: &Path| {
        // Either nothing is there, or writing will fail too and say why.
        fs::symlink_metadata(path).is_err()
            || content(path).is_some_and(|text| is_as_written(path, &text))
    };
    let mut path = usual.to_owned();
    let mut number = 1;
    while !is_free(&path) {
        number += 1;
        path = usual.with_extension(format!("{number}.{extension}"));
    }
    path
}

/// `None` for what kyboi cannot have written, such as a link.
fn content(path: &Path) -> Option<String> {
    let metadata = fs::symlink_metadata(path).ok()?;
    let is_possible = metadata.is_file() && metadata.len() < LONGEST;
    is_possible.then(|| fs::read_to_string(path).ok())?
}

fn left_alone(usual: &Path, path: &Path, what: &str) -> Option<String> {
    (path != usual).then(|| {
        let [usual, path] = [usual, path].map(quote::path);
        format!("The file {usual} is not {what} as kyboi wrote it, so it is left alone, and the new one is {path}.")
    })
}

/// The checksum is FNV-1a.
fn mark_of(text: &str, owner: &str) -> String {
    let bytes = text.bytes().chain(owner.bytes());
    let checksum = bytes.fold(0x811c_9dc5_u32, |sum, byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{MARK}{checksum:08x}\n")
}

/// A full disk leaves the old file or the new one, whole.
fn replace(path: &Path, text: &str) -> Result<(), Error> {
    let write = || {
        let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
        // Made so, it has the permissions of any new file, and not those of a private one.
        let mut file = Builder::new()
            .prefix(".kyboi-")
            .make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(text.as_bytes())?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| cannot_write(path, cause))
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
