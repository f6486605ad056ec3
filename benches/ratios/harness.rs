//! Runs programs, times work side by side and prints the rows.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    time::Instant,
};

pub fn kyboi() -> Command {
    Command::new(env!("CARGO_BIN_EXE_kyboi"))
}

/// A program that is installed, on the path or where Debian puts games.
pub fn peer(name: &str) -> Option<impl Fn() -> Command + use<>> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    let found = folders
        .map(|folder| folder.join(name))
        .find(|file| file.is_file());
    if found.is_none() {
        println!("  skipped: {name} is not installed");
    }
    found.map(|file| move || Command::new(&file))
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The median of each measurement. They take turns, so that a busy machine affects all alike.
pub fn medians<const N: usize>(
    rounds: usize,
    mut measure: [&mut dyn FnMut() -> f64; N],
) -> [f64; N] {
    let samples: Vec<[f64; N]> = (0..rounds)
        .map(|_| measure.each_mut().map(|measure| measure()))
        .collect();
    std::array::from_fn(|index| {
        let mut column: Vec<f64> = samples.iter().map(|sample| sample[index]).collect();
        column.sort_by(f64::total_cmp);
        column[rounds / 2]
    })
}

pub fn row(work: &str, ours: String, against: String, ratio: f64) {
    println!("  {work:<34}{ours:>14}  {against:<30}{ratio:>8.2} x");
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.2} us", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    }
}

pub fn rate(per_second: f64) -> String {
    format!("{per_second:.0}/s")
}

/// A running program with pipes on both ends.
pub struct Live {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Live {
    pub fn start(command: &mut Command) -> Self {
        // Cargo sets this, and it would send every program on a search for its libraries.
        command.env_remove("LD_LIBRARY_PATH");
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn().expect("the program starts");
        Self {
            input: child.stdin.take().expect("it is piped"),
            output: BufReader::with_capacity(1 << 16, child.stdout.take().expect("it is piped")),
            child,
        }
    }

    /// Sends `text`, and reads until a line begins with `last`.
    pub fn ask(&mut self, text: &str, last: &str) {
        self.input
            .write_all(text.as_bytes())
            .expect("the program reads");
        read_until(&mut self.output, last);
    }

    /// Like [`Self::ask`], for a script that is too long to send before reading.
    pub fn stream(&mut self, script: &str, last: &str) {
        std::thread::scope(|scope| {
            scope.spawn(|| {
                self.input
                    .write_all(script.as_bytes())
                    .expect("the program reads")
            });
            read_until(&mut self.output, last);
        });
    }

    /// Sends `script` and the end of the input, and drains the output until the program exits.
    pub fn finish(self, script: &str) {
        let Self {
            mut child,
            mut input,
            mut output,
        } = self;
        std::thread::scope(|scope| {
            scope.spawn(move || {
                input
                    .write_all(script.as_bytes())
                    .expect("the program reads")
            });
            while let Some(bytes) = output
                .fill_buf()
                .ok()
                .map(<[u8]>::len)
                .filter(|&bytes| bytes > 0)
            {
                output.consume(bytes);
            }
        });
        assert!(child.wait().expect("it was started").success());
    }

    /// The most memory that the program has held, where Linux says so.
    pub fn peak_mib(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let kib = |status: String| {
            status
                .split("VmHWM:")
                .nth(1)?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        };
        status.ok().and_then(kib).unwrap_or(f64::NAN) / 1024.0
    }
}

fn read_until(output: &mut impl BufRead, last: &str) {
    let mut line = String::new();
    while line.is_empty() || !line.starts_with(last) {
        line.clear();
        output
            .read_line(&mut line)
            .expect("the program writes text");
        assert!(!line.is_empty() && !line.starts_with("error"), "{line}");
    }
}

/// The seconds from starting a program on a short script to its exit. The output must have `expected`.
pub fn whole_run(command: &mut Command, script: &str, expected: &str) -> f64 {
    seconds(|| {
        let mut live = Live::start(command);
        live.input
            .write_all(script.as_bytes())
            .expect("the program reads");
        drop(live.input);
        let output = io::read_to_string(live.output).expect("the program writes text");
        assert!(live.child.wait().expect("it was started").success());
        assert!(output.contains(expected), "{output}");
    })
}
