//! The order in which the games were last played. A copy loses the dates of files, so a log has them too.

use std::{
    collections::HashMap,
    fs,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use super::folder::{Access, Folder, Log};
use crate::play::record::DRAFT;

pub(super) const EXTENSION: &str = ".kyboi";

/// Each line is a time in microseconds, and a file's name.
const ORDER: Log = Log {
    name: "order",
    bytes_read: 16 << 20,
};

/// What a killed program has left is cleared at this age.
const ABANDONED: Duration = Duration::from_secs(600);

/// Files whose dates are this close have been copied, not played.
const COPIED: Duration = Duration::from_secs(1);

pub(super) struct DatedFile {
    pub name: String,
    pub when: SystemTime,
    pub is_logged: bool,
}

impl DatedFile {
    /// The number in a name of the form `GAME-0012.kyboi`.
    pub fn number(&self) -> Option<u32> {
        let (_, number) = self.name.strip_suffix(EXTENSION)?.rsplit_once('-')?;
        number.parse().ok()
    }
}

impl Folder {
    /// The files of games, oldest first.
    pub fn games(&self) -> Vec<DatedFile> {
        if self.access < Access::Read {
            return Vec::new();
        }
        let log = self.read(ORDER);
        let logged: HashMap<&str, SystemTime> = log.lines().filter_map(read_entry).collect();
        let listing = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut games: Vec<DatedFile> = listing
            .filter_map(|entry| self.game_at(&entry, &logged))
            .collect();
        games.sort_by_key(|game| game.when);
        order_copies_by_number(&mut games);
        games
    }

    /// The file with its date, if it is a game. What a killed program has left is removed on the way.
    fn game_at(
        &self,
        entry: &fs::DirEntry,
        logged: &HashMap<&str, SystemTime>,
    ) -> Option<DatedFile> {
        let name = entry.file_name().into_string().ok()?;
        if !name.ends_with(EXTENSION) && !name.starts_with(DRAFT) {
            return None;
        }
        if let Some(&when) = logged.get(&*name) {
            return Some(DatedFile {
                name,
                when,
                is_logged: true,
            });
        }
        let metadata = entry.metadata().ok()?;
        let when = metadata.modified().ok()?;
        if name.ends_with(EXTENSION) && metadata.len() > 0 {
            return Some(DatedFile {
                name,
                when,
                is_logged: false,
            });
        }
        // It is a draft, or an empty file that claims a name. If it is new, another program is at work on it.
        let is_abandoned = when.elapsed().is_ok_and(|age| age > ABANDONED);
        if is_abandoned && self.access == Access::Write {
            let _ = fs::remove_file(entry.path());
        }
        None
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

fn read_entry(line: &str) -> Option<(&str, SystemTime)> {
    let (time, name) = line.split_once(' ')?;
    let time = Duration::from_micros(time.parse().ok()?);
    Some((name, UNIX_EPOCH.checked_add(time)?))
}

/// The dates of copies show only the order of copying. They get dates a microsecond apart, by their numbers.
fn order_copies_by_number(games: &mut [DatedFile]) {
    let are_copies = |earlier: &DatedFile, later: &DatedFile| {
        !earlier.is_logged && !later.is_logged && later.when < earlier.when + COPIED
    };
    for copies in games.chunk_by_mut(are_copies) {
        let first = copies[0].when;
        copies.sort_by_cached_key(DatedFile::number);
        for (place, game) in (0..).zip(copies) {
            game.when = first + Duration::from_micros(place);
        }
    }
}
