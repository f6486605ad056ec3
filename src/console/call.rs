//! Reads the program's arguments and picks a front end.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use super::{
    pipe::{Output, serve},
    prompt,
};
use crate::{
    engine::Engine,
    guided::{self, Beginning},
    terminal::{failure::Failure, progress::Monitor, screen::Audience},
};

const EXAMPLES: &str = "\
Examples:
  kyboi play pig                   A guided game against the computer
  kyboi play pente p2=greedy       The same for Pente Grammai
  echo 'help' | kyboi              The commands of the protocol
  echo 'help new' | kyboi          The options of a game";

/// An engine for the dice games Pig and Pente Grammai.
/// Called alone, it reads one command a line and answers each.
#[derive(Default, Parser)]
#[command(version, after_help = EXAMPLES, verbatim_doc_comment)]
struct Call {
    #[command(subcommand)]
    mode: Option<Mode>,

    /// Write each reply as one line of JSON (not with play)
    #[arg(long, global = true)]
    json: bool,

    /// Write each input line too, making a transcript
    #[arg(long, global = true)]
    echo: bool,

    /// Stop at the first error, with exit status 1 (not with play)
    #[arg(long, global = true)]
    strict: bool,

    /// For strangers' text: no files, matches, quit or long games
    #[arg(long, global = true)]
    safe: bool,

    /// Write as if to a pipe, even on a terminal
    #[arg(long, global = true)]
    raw: bool,
}

#[derive(Subcommand)]
enum Mode {
    /// Play a guided game of pig or pente
    #[command(override_usage = "kyboi play GAME [OPTION]...\n       kyboi play --load FILE")]
    Play {
        /// pig or pente, then any options of 'new', such as p2=optimal
        #[arg(value_name = "GAME", required_unless_present = "load")]
        game: Vec<String>,

        /// Go on with a saved game
        #[arg(long, value_name = "FILE", conflicts_with = "game")]
        load: Option<PathBuf>,
    },
    /// Read the commands from a file
    Run {
        /// A script, one command a line
        file: PathBuf,
    },
}

impl Call {
    fn from_arguments() -> Result<Self, clap::Error> {
        // Building the parser is a noticeable part of a short run.
        if std::env::args_os().len() == 1 {
            return Ok(Self::default());
        }
        Self::try_parse()?.checked()
    }

    /// clap misses a conflict between flags that stand on either side of the subcommand.
    fn checked(self) -> Result<Self, clap::Error> {
        let playing = matches!(self.mode, Some(Mode::Play { .. }));
        let conflict = match self {
            Self {
                json: true,
                echo: true,
                ..
            } => "--echo cannot be used with --json",
            Self { json: true, .. } if playing => "--json cannot be used with play",
            Self { strict: true, .. } if playing => "--strict cannot be used with play",
            _ => return Ok(self),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, conflict))
    }

    fn run(self) -> Result<(), Failure> {
        let mut engine = if self.safe {
            Engine::safe()
        } else {
            Engine::new()
        };
        let on_terminal = io::stdout().is_terminal();
        // A client on a pseudo-terminal would find the bar among its replies.
        if !(on_terminal && (self.raw || self.json)) {
            engine.set_watch(Box::new(Monitor::default()));
        }
        let for_person = on_terminal && !(self.raw || self.json || self.echo || self.strict);
        let (output, audience) = match (self.json, self.echo) {
            (true, _) => (Output::Json, Audience::Pipe),
            (_, true) => (Output::Echo, Audience::Transcript),
            _ if for_person => (Output::Text, Audience::Terminal),
            _ => (Output::Text, Audience::Pipe),
        };
        let stdout = io::stdout();
        match &self.mode {
            Some(Mode::Play { game, load }) => {
                let beginning = load
                    .as_deref()
                    .map_or(Beginning::New(game), Beginning::Load);
                guided::play(engine, beginning, audience)
            }
            Some(Mode::Run { file }) => {
                let script =
                    File::open(file).map_err(|cause| Failure::Open(file.clone(), cause))?;
                serve(engine, script, stdout.lock(), output, self.strict)
            }
            None if for_person && io::stdin().is_terminal() => prompt::prompt(engine),
            None => serve(
                engine,
                io::stdin().lock(),
                stdout.lock(),
                output,
                self.strict,
            ),
        }
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let outcome = match Call::from_arguments() {
        Ok(call) => call.run(),
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        Err(help) => help.print().map_err(Failure::Write),
    };
    let Err(failure) = outcome else {
        return ExitCode::SUCCESS;
    };
    if failure.status() != 0 {
        // If stderr is gone as well, the status still tells.
        let _ = writeln!(io::stderr(), "kyboi: {failure}");
    }
    failure.status().into()
}
