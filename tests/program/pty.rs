//! Runs the program on a pseudo-terminal, with a home of its own.

use std::{fs, path::PathBuf, process::Command};

use rexpect::{
    process::{PtyProcess, WaitStatus},
    reader::Options,
    session::PtySession,
};

use crate::support::{KYBOI, PATIENCE};

pub const PROMPT: &str = "kyboi> ";

/// The home folder and the working one. Games are kept in `kept` within it.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The text of each kept game.
    pub fn games(&self) -> Vec<String> {
        let paths = fs::read_dir(self.path("kept"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|its| its == "kyboi"))
            .map(|path| fs::read_to_string(path).unwrap())
            .collect()
    }

    /// A shell script, in which `$0` is the program, on a terminal that nobody reads yet.
    /// A blank line comes before its output.
    pub fn spawn(&self, script: &str) -> PtyProcess {
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", &format!("echo; {script}"), KYBOI])
            .env_clear()
            .current_dir(&self.0);
        command
            .env("PATH", "/usr/bin:/bin")
            .env("TERM", "xterm")
            .env("NO_COLOR", "1");
        command
            .env("HOME", self.0.path())
            .env("KYBOI_HOME", self.path("kept"));
        PtyProcess::new(command).unwrap()
    }

    /// A script on a terminal that does not echo what is typed.
    ///
    /// rexpect turns the echo off in the child, while the test goes on. The blank
    /// line says that this has happened, and typing may begin.
    pub fn script(&self, script: &str) -> PtySession {
        let mut terminal = watch(self.spawn(script));
        assert_eq!(terminal.read_line().unwrap(), "");
        terminal
    }

    pub fn start(&self, arguments: &str) -> PtySession {
        self.script(&format!("exec \"$0\" {arguments}"))
    }

    /// The prompt, once it is ready for keys.
    pub fn prompt(&self) -> PtySession {
        let mut terminal = self.start("");
        press(&mut terminal, "", "'new pig'");
        terminal
    }
}

pub fn watch(process: PtyProcess) -> PtySession {
    let options = Options::new().timeout_ms(Some(PATIENCE.as_millis() as u64));
    PtySession::new(process, options).unwrap()
}

/// Presses `keys`, and returns what is shown up to `last`.
pub fn answer(terminal: &mut PtySession, keys: &str, last: &str) -> String {
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
    terminal.exp_string(last).unwrap()
}

/// The same at the prompt, which is then ready again.
pub fn press(terminal: &mut PtySession, keys: &str, last: &str) -> String {
    let shown = answer(terminal, keys, last);
    terminal.exp_string(PROMPT).unwrap();
    shown
}

/// Returns the rest of the output.
pub fn assert_leaves(mut terminal: PtySession) -> String {
    let rest = terminal.exp_eof().unwrap();
    assert!(matches!(
        terminal.process().wait().unwrap(),
        WaitStatus::Exited(_, 0)
    ));
    rest
}

/// rexpect takes each byte for a character. This reads them as UTF-8.
pub fn decoded(shown: &str) -> String {
    String::from_utf8(shown.chars().map(|byte| byte as u8).collect()).unwrap()
}

/// What a screen says, wherever its lines were broken.
pub fn unwrapped(shown: &str) -> String {
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}
