//! Runs the built program on every golden transcript, and on every example in the docs.
//! With `UPDATE_TRANSCRIPTS=1` it rewrites them instead.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use assert_cmd::{Command, assert::Assert};
use libtest_mimic::{Arguments, Failed, Trial};
use predicates::str::{diff, is_empty};

const KYBOI: &str = env!("CARGO_BIN_EXE_kyboi");

type Check = fn(&str) -> Result<String, Failed>;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let fixtures = files(&root.join("fixtures"), "txt");
    let mut pages = files(&root.join("docs"), "md");
    pages.extend(["README.md", "protocol.md"].map(|name| root.join(name)));
    let trial = |path: PathBuf, check: Check| {
        let name = path.strip_prefix(root).unwrap().display().to_string();
        // The tests need nothing but Rust.
        let needs_python = path.ends_with("docs/bots.md");
        let trial = Trial::test(name, move || {
            let old = fs::read_to_string(&path)?;
            let new = check(&old)?;
            if updating() && new != old {
                fs::write(&path, new)?;
            }
            Ok(())
        });
        trial.with_ignored_flag(needs_python)
    };
    let fixtures = fixtures.into_iter().map(|path| trial(path, transcript));
    let trials = fixtures.chain(pages.into_iter().map(|path| trial(path, page)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn updating() -> bool {
    env::var_os("UPDATE_TRANSCRIPTS").is_some()
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|its| its == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Runs `command` in a folder with copies of the released records and the examples. It must
/// succeed, with nothing on stderr.
fn succeeds(command: &mut Command) -> Result<Assert, Failed> {
    let folder = tempfile::tempdir()?;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/records"))? {
        let entry = entry?;
        fs::copy(entry.path(), folder.path().join(entry.file_name()))?;
    }
    for example in files(
        Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")),
        "py",
    ) {
        fs::copy(
            &example,
            folder.path().join(example.file_name().unwrap_or_default()),
        )?;
    }
    let assert = command
        .env("KYBOI_HOME", folder.path().join("home"))
        .current_dir(&folder)
        .assert();
    Ok(assert.try_success()?.try_stderr(is_empty())?)
}

/// What `command` prints, which must be `expected` unless that is being rewritten.
fn prints(command: &mut Command, expected: &str) -> Result<String, Failed> {
    let assert = succeeds(command)?;
    let output = String::from_utf8(assert.get_output().stdout.clone())?;
    if !updating() {
        assert.try_stdout(diff(expected.to_owned()))?;
    }
    Ok(output)
}

/// Text in the form that `--echo` prints. A first line `$ kyboi ARGUMENTS` adds arguments.
fn transcript(text: &str) -> Result<String, Failed> {
    let call = text
        .split_inclusive('\n')
        .next()
        .filter(|line| line.starts_with("$ kyboi"));
    let call = call.unwrap_or_default();
    let expected = &text[call.len()..];
    // In a guided game, blank lines are the program's own.
    let copies_comments = !call.contains("play");
    let input: String = expected
        .lines()
        .filter_map(|line| match line.strip_prefix('>') {
            Some(typed) => Some(format!("{}\n", typed.trim_start())),
            None => (copies_comments && (line.is_empty() || line.starts_with('#')))
                .then(|| format!("{line}\n")),
        })
        .collect();
    if !expected.lines().any(|line| line.starts_with('>')) {
        return Err("the transcript has no '> ' line".into());
    }
    let mut command = Command::new(KYBOI);
    command
        .args(call.split_whitespace().skip(2))
        .arg("--echo")
        .write_stdin(input);
    Ok(call.to_owned() + &prints(&mut command, expected)?)
}

/// Checks the fenced blocks of a Markdown page, by their language.
fn page(text: &str) -> Result<String, Failed> {
    let mut parts: Vec<String> = text.split("```").map(String::from).collect();
    for block in parts.iter_mut().skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').ok_or("a fence has no body")?;
        let body = match language {
            "transcript" => transcript(body)?,
            "console" if cfg!(unix) => console(body)?,
            #[cfg(unix)]
            "screen" => screen(body)?,
            "sh" => calls(body)?,
            _ => continue,
        };
        *block = format!("{language}\n{body}");
    }
    Ok(parts.join("```"))
}

/// Lines of `$ COMMAND` for the shell, then what they print.
fn console(block: &str) -> Result<String, Failed> {
    let lines = block
        .split_inclusive('\n')
        .take_while(|line| line.starts_with("$ "));
    let script: String = lines.clone().map(|line| &line[2..]).collect();
    let (commands, expected) = block.split_at(lines.map(str::len).sum());
    if script.is_empty() {
        return Err("the block must begin with '$ '".into());
    }
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("kyboi() {{ \"$0\" \"$@\"; }}; {script}"),
        KYBOI,
    ]);
    Ok(commands.to_owned() + &prints(&mut shell, expected)?)
}

/// `$ kyboi ARGUMENTS`, then the end of what it shows on a terminal, with no input. `...` stands for the rest.
#[cfg(unix)]
fn screen(block: &str) -> Result<String, Failed> {
    let (line, expected) = block.split_once('\n').ok_or("the block is empty")?;
    let arguments = line
        .strip_prefix("$ kyboi ")
        .ok_or("the block must begin with '$ kyboi '")?;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("\"$0\" {arguments} </dev/null"), KYBOI]);
    // A dumb terminal gets no progress bar.
    shell
        .env("NO_COLOR", "1")
        .env("TERM", "dumb")
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples"));
    let shown = rexpect::session::spawn_command(shell, None)?.exp_eof()?;
    let mut rows: Vec<&str> = shown.lines().map(str::trim_end).collect();
    if expected.starts_with("...") {
        rows.splice(
            ..rows.len().saturating_sub(expected.lines().count() - 1),
            ["..."],
        );
    }
    let shown = rows.join("\n") + "\n";
    if shown != expected && !updating() {
        return Err(format!("{line} shows:\n{shown}").into());
    }
    Ok(format!("{line}\n{shown}"))
}

/// Commands without their output. Those that start the program must be right calls.
fn calls(block: &str) -> Result<String, Failed> {
    for line in block.lines() {
        let starts = ["cargo run --release -- ", "kyboi "];
        if let Some(arguments) = starts.iter().find_map(|start| line.strip_prefix(start)) {
            let arguments = shell_words::split(arguments)?;
            // These need a terminal, and the terminal tests go through them.
            let needs_terminal = arguments == ["play"] || arguments == ["play", "--continue"];
            // `docs/bots.md` has these with their output, in the longer run.
            let needs_python = arguments
                .iter()
                .any(|word| word.contains("examples/") || word == "--functions");
            if !needs_terminal && !needs_python {
                succeeds(Command::new(KYBOI).args(arguments))?;
            }
        }
    }
    Ok(block.to_owned())
}
