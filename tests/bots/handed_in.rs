//! A class's folder for a test, and its league as a spreadsheet.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::kyboi;

pub const CALL: &str = "choice(total, mine, theirs)";

/// A folder that has the folder `class` in it.
pub struct Class(TempDir);

impl Class {
    pub fn of<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        for (name, content) in files {
            let path = class.path("class").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        class
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn kyboi(&self, arguments: &str) -> Command {
        let mut command = kyboi(arguments);
        command.current_dir(&self.0);
        command
    }

    /// The program, with a bot of each function in the class.
    pub fn with_functions(&self, arguments: &str, call: &str) -> Command {
        let mut command = self.kyboi(arguments);
        command
            .args(["--bot-timeout=100", "--functions"])
            .arg(format!("class={call}"));
        command
    }

    pub fn league(&self, options: &str) -> Spreadsheet {
        Spreadsheet::of(&mut self.with_functions(&format!("league pig {options}"), CALL))
    }

    /// Each file in the class's folder, with its content.
    pub fn contents(&self) -> Vec<(PathBuf, Vec<u8>)> {
        contents(&self.path("class"))
    }
}

fn contents(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![(path.into(), fs::read(path).unwrap())];
    };
    let mut all: Vec<_> = entries
        .flat_map(|entry| contents(&entry.unwrap().path()))
        .collect();
    all.push((path.into(), Vec::new()));
    all.sort();
    all
}

#[derive(Debug)]
pub struct Spreadsheet {
    pub rows: Vec<HashMap<String, String>>,
    pub stderr: String,
}

impl Spreadsheet {
    pub fn of(command: &mut Command) -> Self {
        let end = command.arg("--csv").assert().success();
        let text = String::from_utf8_lossy(&end.get_output().stdout);
        let mut rows = text.lines().map(cells);
        let header = rows.next().unwrap();
        let row = |cells: Vec<String>| {
            assert_eq!(cells.len(), header.len(), "{text}");
            header.iter().cloned().zip(cells).collect()
        };
        Self {
            rows: rows.map(row).collect(),
            stderr: String::from_utf8_lossy(&end.get_output().stderr).into(),
        }
    }

    /// Empty if there is no such column.
    #[track_caller]
    pub fn cell(&self, bot: &str, column: &str) -> &str {
        let Some(row) = self.rows.iter().find(|row| row["bot"] == bot) else {
            panic!("{bot} is not in {self:?}");
        };
        row.get(column).map_or("", |cell| cell)
    }

    #[track_caller]
    pub fn number(&self, bot: &str, column: &str) -> f64 {
        let Ok(number) = self.cell(bot, column).parse() else {
            panic!("{bot} has no {column} in {self:?}");
        };
        number
    }

    /// Checks that `bot` has the exact figure of the built-in `twin` under the `rules`.
    #[track_caller]
    pub fn assert_exact(&self, bot: &str, twin: &str, rules: &str) {
        let grade = Self::of(&mut kyboi(&format!("grade pig bot={twin} {rules}")));
        let found = ["perfect", "perfect-margin", "cause"].map(|column| self.cell(bot, column));
        assert_eq!(found, [grade.cell(twin, "win"), "", ""], "{bot}");
    }

    /// Checks that `bot` has no figure, and that its cause has each of `parts`.
    #[track_caller]
    pub fn assert_failed(&self, bot: &str, reason: &str, parts: &[&str]) {
        let found = ["rank", "perfect", "reason"].map(|column| self.cell(bot, column));
        let cause = self.cell(bot, "cause");
        assert_eq!(found, ["", "", reason], "{bot}: {cause}");
        for part in parts {
            assert!(cause.contains(part), "{part} is not in {cause}");
        }
    }
}

fn cells(row: &str) -> Vec<String> {
    let mut cells = vec![String::new()];
    let mut is_quoted = false;
    let mut characters = row.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' if !is_quoted || characters.next_if_eq(&'"').is_none() => is_quoted = !is_quoted,
            ',' if !is_quoted => cells.push(String::new()),
            _ => cells.last_mut().unwrap().push(character),
        }
    }
    cells
}
