//! Ways to run the program.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Stdio},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use assert_cmd::Command;

pub const KYBOI: &str = env!("CARGO_BIN_EXE_kyboi");

/// Turns a hang into a failure. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Keeps tests away from the real folder of games. Nothing can be written below a file.
const NO_HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml/home");

pub fn kyboi(arguments: &str) -> Command {
    let mut command = Command::new(KYBOI);
    command
        .args(arguments.split_whitespace())
        .env("KYBOI_HOME", NO_HOME)
        .timeout(PATIENCE);
    command
}

/// A shell script in which `$0` is the program.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", script, KYBOI])
        .env("KYBOI_HOME", NO_HOME)
        .timeout(PATIENCE);
    command
}

/// The output of a run that must succeed, with nothing on stderr.
pub fn output(command: &mut Command, input: impl Into<Vec<u8>>) -> String {
    let assert = command.write_stdin(input).assert().success().stderr("");
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// The program on a live pipe.
pub struct Live {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Live {
    pub fn start(arguments: &str) -> Self {
        Self::of(std::process::Command::new(KYBOI).args(arguments.split_whitespace()))
    }

    pub fn of(command: &mut std::process::Command) -> Self {
        command
            .env("KYBOI_HOME", NO_HOME)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let input = child.stdin.take().unwrap();
        Self {
            child,
            input,
            lines,
        }
    }

    /// Sends `bytes`, and waits for the lines up to one that begins with any of `last`.
    pub fn ask_until(&mut self, bytes: &[u8], last: &[&str]) -> String {
        self.input.write_all(bytes).unwrap();
        let mut reply = String::new();
        loop {
            let line = self
                .lines
                .recv_timeout(PATIENCE)
                .expect("the reply was not sent");
            reply.extend([&line, "\n"]);
            if last.iter().any(|start| line.starts_with(start)) {
                return reply;
            }
        }
    }

    pub fn ask(&mut self, bytes: impl AsRef<[u8]>) -> String {
        self.ask_until(bytes.as_ref(), &["ok", "error ", "{"])
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
