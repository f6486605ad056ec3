//! The folder in which a person's games are kept, each as an ordinary record, with their results and history.

mod folder;
mod order;
mod writing;

use std::{
    env, fs, io, mem,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
pub(crate) use folder::Access;
use folder::{Folder, Log};
use order::{DatedFile, EXTENSION};
use writing::GameFile;

use crate::{
    base::{Narrator, text::quote},
    play::record::{self, RecordSource},
    protocol::{AnySession, Engine, loading},
};

const RESULTS: Log = Log {
    name: "results",
    // Enough for 30,000 results.
    bytes_read: 4 << 20,
};

/// The lines typed at the prompt, with each backslash doubled.
const HISTORY: Log = Log {
    name: "history",
    bytes_read: 16 << 10,
};

/// While one game is being played, its time is logged so often.
const LOGGED_EVERY: Duration = Duration::from_secs(60);

const NO_HOME: &str =
    "Games are not being kept, as there is no home folder; KYBOI_HOME can name one.";

pub(crate) struct KeptGames {
    folder: Folder,
    /// The games that this program keeps, at the places that [`KeptAs`] gives.
    games: Vec<PlayedGame>,
    /// Results of practice that the folder does not have yet.
    unwritten_results: Vec<String>,
    last_logged: Option<DatedFile>,
    /// What the person has yet to be told.
    pub notices: Vec<String>,
    has_skipped_a_file: bool,
    is_failing_to_write: bool,
}

/// Which of the kept games a game in play is. A new game is none of them.
#[derive(Clone, Copy, Default)]
pub(crate) struct KeptAs(Option<usize>);

/// It outlives the game in play, so that a write that failed can still be made later.
struct PlayedGame {
    /// The game's name in the protocol, with which its file's name begins.
    name: &'static str,
    /// `None` until the first write has worked.
    file: Option<GameFile>,
    /// Its record, while the file lags behind that.
    unwritten: Option<String>,
}

/// A kept game, as it was read.
pub(crate) struct KeptGame {
    pub path: PathBuf,
    pub when: SystemTime,
    pub game: Box<dyn AnySession>,
}

impl KeptGame {
    pub fn scores(&self) -> String {
        Narrator::of(&self.game.setup()).scores(self.game.state().position.score())
    }
}

pub(crate) fn is_unfinished(game: &dyn AnySession) -> bool {
    !game.state().legal.is_empty()
}

impl KeptGames {
    pub fn new(access: Access) -> Self {
        let given = env::var_os("KYBOI_HOME").filter(|folder| !folder.is_empty());
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("kyboi"));
        let path = given.map(PathBuf::from).or_else(usual);
        let mut notices = Vec::new();
        if path.is_none() && access == Access::Write {
            notices.push(NO_HOME.into());
        }
        Self {
            folder: Folder {
                access: if path.is_some() { access } else { Access::None },
                path: path.unwrap_or_default(),
            },
            games: Vec::new(),
            unwritten_results: Vec::new(),
            last_logged: None,
            notices,
            has_skipped_a_file: false,
            is_failing_to_write: false,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    /// Takes up a game that has been loaded from `path`. One of the folder's goes on in its file,
    /// unless it is finished or a person has edited it. That file then stays as it is.
    pub fn take_up(&mut self, path: &Path, game: &mut dyn AnySession) -> KeptAs {
        let Some(name) = self.name_of(path) else {
            // It may be a friend's game, whose mistakes are not this person's to practise.
            let actions = game.actions();
            game.seat_history().adopted = actions;
            return KeptAs(None);
        };
        let text = fs::read_to_string(path).unwrap_or_default();
        let is_unedited = record::without_makers(&text).eq(record::without_makers(&game.script()));
        let goes_on = self.folder.access == Access::Write && is_unedited && is_unfinished(game);
        KeptAs(goes_on.then(|| self.register(game, Some(GameFile { name, text }))))
    }

    /// The name of the file at `path`, if that is one of the folder's games.
    fn name_of(&self, path: &Path) -> Option<String> {
        let path = path.canonicalize().ok()?;
        let name = path.file_name()?.to_str()?;
        let is_in_folder = path.parent()? == self.folder().canonicalize().ok()?;
        (is_in_folder && name.ends_with(EXTENSION)).then(|| name.into())
    }

    /// Brings the game's file up to date. A game is worth keeping once a person has made a choice in it.
    pub fn keep(&mut self, kept_as: &mut KeptAs, game: &dyn AnySession, was_choice: bool) {
        if was_choice && kept_as.0.is_none() && self.folder.access == Access::Write {
            kept_as.0 = Some(self.register(game, None));
        }
        if let KeptAs(Some(index)) = *kept_as {
            let record = game.script();
            let played = &mut self.games[index];
            let is_written = played.file.as_ref().is_some_and(|it| it.text == record);
            played.unwritten = (!is_written).then_some(record);
            self.catch_up();
        }
    }

    /// Whether `kyboi play --continue` could go on from here.
    pub fn can_continue(&self, kept_as: KeptAs, game: &dyn AnySession) -> bool {
        let played = kept_as.0.map(|index| &self.games[index]);
        is_unfinished(game) && played.is_some_and(|it| it.file.is_some() && it.unwritten.is_none())
    }

    /// Writes all that the folder lacks. What fails, as on a full disk, waits for the next call.
    pub fn catch_up(&mut self) {
        let mut outcome = self.write_results();
        for index in 0..self.games.len() {
            outcome = self.write_game(index).and(outcome);
        }
        let was_failing = mem::replace(&mut self.is_failing_to_write, outcome.is_err());
        match outcome {
            Err(cause) if !was_failing => self.notices.push(format!(
                "Games cannot be kept in {}: {cause}. You can play on, and kyboi will keep trying. \
                 'save FILE' writes a game elsewhere.",
                quote::path(self.folder())
            )),
            Ok(()) if was_failing => self.notices.push("Games are being kept again.".into()),
            _ => {}
        }
    }

    /// The kept games, latest first. Each is read only when it is reached.
    pub fn games<'a>(&'a mut self, engine: &'a Engine) -> impl Iterator<Item = KeptGame> + 'a {
        let files = self.folder.games().into_iter().rev();
        files.filter_map(|DatedFile { name, when, .. }| {
            let path = self.folder().join(name);
            match loading::load(RecordSource::File(&path), engine.context()) {
                Ok(game) => Some(KeptGame { path, when, game }),
                Err(_) if self.has_skipped_a_file => None,
                Err(error) => {
                    self.has_skipped_a_file = true;
                    let file = quote::path(&path);
                    self.notices
                        .push(format!("Skipping {file}, which is damaged: {error}."));
                    None
                }
            }
        })
    }

    /// The file that `name` is, or if there is none, the kept game of that name, with or without its extension.
    pub fn find(&self, name: &Path) -> PathBuf {
        let mut kept = self.folder().join(name);
        if name.extension().is_none() {
            kept.as_mut_os_string().push(EXTENSION);
        }
        let is_kept = self.folder.access >= Access::Read && !name.exists() && kept.exists();
        if is_kept { kept } else { name.into() }
    }

    /// The latest results of practice, one to a line.
    pub fn results(&self) -> String {
        self.folder.read(RESULTS)
    }

    pub fn add_result(&mut self, result: String) {
        self.unwritten_results.push(result);
        self.catch_up();
    }

    /// The lines that were typed at the prompt in earlier runs.
    pub fn history(&self) -> Vec<String> {
        let is_damaged = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        let history = self.folder.read(HISTORY);
        let lines = history
            .lines()
            .filter(|line| !line.starts_with('#') && !line.contains(is_damaged));
        lines.map(|line| line.replace(r"\\", r"\")).collect()
    }

    /// A failure is not reported, since no game or result depends on the history.
    pub fn add_to_history(&self, line: &str) {
        let _ = self.folder.append(HISTORY, &line.replace('\\', r"\\"));
    }

    fn register(&mut self, game: &dyn AnySession, file: Option<GameFile>) -> usize {
        self.games.push(PlayedGame {
            name: game.setup().start.info().name,
            file,
            unwritten: None,
        });
        self.games.len() - 1
    }

    fn write_results(&mut self) -> io::Result<()> {
        if !self.unwritten_results.is_empty() {
            let lines = self.unwritten_results.join("\n");
            self.folder.append(RESULTS, &lines)?;
            self.unwritten_results.clear();
        }
        Ok(())
    }

    fn write_game(&mut self, index: usize) -> io::Result<()> {
        let played = &mut self.games[index];
        let Some(record) = &played.unwritten else {
            return Ok(());
        };
        if self.last_logged.is_none() {
            // The older games go into the log first, while their files' dates still tell their order.
            self.folder.log(&self.folder.games());
        }
        let old_file = played.file.as_ref();
        let file = self.folder.write(played.name, old_file, record)?;
        if let Some(old) = old_file
            && old.name != file.name
            && self.folder.path.join(&old.name).exists()
        {
            self.notices.push(format!(
                "Another program is using {}, so this game has split in two. Yours goes on as {}.",
                quote::path(Path::new(&old.name)),
                quote::path(Path::new(&file.name))
            ));
        }
        let name = file.name.clone();
        played.file = Some(file);
        played.unwritten = None;
        self.log_as_latest(name);
        Ok(())
    }

    fn log_as_latest(&mut self, name: String) {
        let is_logged = self.last_logged.as_ref().is_some_and(|last| {
            last.name == name && last.when.elapsed().is_ok_and(|age| age < LOGGED_EVERY)
        });
        if !is_logged {
            let latest = DatedFile {
                name,
                when: SystemTime::now(),
                is_logged: false,
            };
            self.folder.log(std::slice::from_ref(&latest));
            self.last_logged = Some(latest);
        }
    }
}
