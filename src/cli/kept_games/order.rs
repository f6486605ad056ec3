//! The order in which the games were last played. A copy loses the dates of files, so a log has them too.

use std::{
    collections::HashMap,
    fs,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use super::folder::{Access, Folder, Log};
use crate::protocol::record::DRAFT;

pub(super) const EXTENSION: &str = ".kyboi";

/// Each line is a time in microseconds, and a file's name.
const ORDER: Log = Log("order", 16 << 20);

/// What a killed program has left is cleared at this age.
const ABANDONED: Duration = Duration::from_secs(600);

/// Files whose dates are this close have been copied, not played.
const COPIED: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct DatedFile {
    pub name: String,
    pub when: SystemTime,
    pub is_logged: bool,
}

impl DatedFile {
    pub fn new(name: String, when: SystemTime, is_logged: bool) -> Self {
        Self {
            name,
            when,
            is_logged,
        }
    }

    /// The number in a name of the form `GAME-0012.kyboi`.
    pub fn number(&self) -> Option<u32> {
        let (_, number) = self.name.strip_suffix(EXTENSION)?.rsplit_once('-')?;
        number.parse().ok()
    }
}

impl Folder {
    /// The files of games, oldest first.
    pub fn games(&self) -> Vec<DatedFile> {
        let log = self.read(ORDER);
        let logged = log.lines().filter_map(|line| {
            let (time, name) = line.split_once(' ')?;
            let time = Duration::from_micros(time.parse().ok()?);
            Some((name, UNIX_EPOCH.checked_add(time)?))
        });
        let logged: HashMap<&str, SystemTime> = logged.collect();
        let dated = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok();
            let name = name.filter(|name| name.ends_with(EXTENSION) || name.starts_with(DRAFT))?;
            if let Some(&when) = logged.get(&*name) {
                return Some(DatedFile::new(name, when, true));
            }
            let metadata = entry.metadata().ok()?;
            let when = metadata.modified().ok()?;
            // A draft, or an empty file that claims a name, is another program's for a moment.
            let is_game = name.ends_with(EXTENSION) && metadata.len() > 0;
            if !is_game
                && self.access == Access::Write
                && when.elapsed().is_ok_and(|age| age > ABANDONED)
            {
                let _ = fs::remove_file(entry.path());
            }
            is_game.then_some(DatedFile::new(name, when, false))
        };
        let listing = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut games: Vec<DatedFile> = listing
            .take_while(|_| self.access >= Access::Read)
            .filter_map(dated)
            .collect();
        games.sort_by_key(|game| game.when);
        let are_copies =
            |a: &DatedFile, b: &DatedFile| !a.is_logged && !b.is_logged && b.when < a.when + COPIED;
        for copies in games.chunk_by_mut(are_copies) {
            let first = copies[0].when;
            copies.sort_by_cached_key(DatedFile::number);
            for (place, game) in (0..).zip(copies) {
                game.when = first + Duration::from_micros(place);
            }
        }
        games
    }

    /// Logs those of the `games` that the log lacks. Without it they still have their dates.
    pub fn log(&self, games: &[DatedFile]) {
        let time = |game: &DatedFile| game.when.duration_since(UNIX_EPOCH).unwrap_or_default();
        let missing = games.iter().filter(|game| !game.is_logged);
        let lines: Vec<String> = missing
            .map(|game| format!("{} {}", time(game).as_micros(), game.name))
            .collect();
        if !lines.is_empty() {
            let _ = self.append(ORDER, &lines.join("\n"));
        }
    }
}
