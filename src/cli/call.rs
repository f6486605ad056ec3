//! Reads the program's arguments and picks a front end.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};

use super::{
    activity::{Activity, with_play},
    bot_flags::GivenBot,
    bots::{self, BotFlags},
    guided::console::Console,
    kept_games::Access,
    pipe::{Output, serve},
    prompt,
    sheet_files::SheetFolder,
    show,
    study::{self, StudyCall, show_sentences, write_csv},
    terminal::{Audience, ProgramError, ProgressWatch, Screen, interrupt, system},
    usage,
};
use crate::{
    base::{WIDTH, text::wrapped},
    protocol::{Engine, ReplyStyle, help},
};

const SCHEMA: &str = include_str!("../protocol/reply/schema.json");

#[derive(Default, Parser)]
#[command(version, max_term_width = 80, disable_help_subcommand = true)]
#[command(about = usage::about(), after_help = usage::examples())]
struct Call {
    #[command(subcommand)]
    mode: Option<Mode>,

    /// Write each reply as one line of JSON
    #[arg(long, global = true)]
    json: bool,

    /// Follow each line of a reply with its sentence
    #[arg(long, global = true)]
    words: bool,

    /// Write each input line too, making a transcript
    #[arg(long, global = true)]
    echo: bool,

    /// Stop at the first error, with exit status 1
    #[arg(long, global = true)]
    strict: bool,

    /// Allow no files, studies, tables, quit or long games
    #[arg(long, global = true)]
    safe: bool,

    /// Keep no game and no history
    #[arg(long, global = true)]
    no_save: bool,

    /// Write as if to a pipe, even on a terminal
    #[arg(long, global = true)]
    raw: bool,

    /// Write a table for a spreadsheet
    #[arg(long, global = true)]
    csv: bool,

    #[command(flatten)]
    bot_flags: BotFlags,

    #[arg(skip)]
    given_bots: Vec<GivenBot>,
}

#[derive(Subcommand)]
enum Mode {
    #[command(flatten)]
    Activity(Activity),
    #[command(flatten)]
    Study(StudyCall),
    /// Read the commands from a file
    Run {
        /// A script, one command a line
        file: PathBuf,
    },
    /// Print the JSON Schema of the replies
    Schema,
    /// Explain a call, a command, a bot or a game's rules
    Help {
        /// Such as play, new, bots or the name of a game
        topic: Vec<String>,
    },
}

impl Call {
    fn parser() -> clap::Command {
        // clap runs a deferred step after it has handed the global flags down.
        bots::with_flags(Self::command())
            .mut_subcommands(|call| study::with_help(call).defer(usage::with_own_flags))
    }

    fn from_words(words: &[OsString]) -> Result<Self, clap::Error> {
        let matches = Self::parser().try_get_matches_from(words)?;
        Ok(Self {
            given_bots: bots::given(&matches),
            ..Self::from_arg_matches(&matches)?
        })
    }

    fn from_arguments() -> Result<Self, clap::Error> {
        // Building the parser is a noticeable part of a short run.
        if std::env::args_os().len() == 1 {
            return Ok(Self::default());
        }
        let words: Vec<OsString> = std::env::args_os().collect();
        let parsed = with_play(words, Self::from_words);
        let call = parsed.map_err(|error| usage::with_advice(error, Self::parser()))?;
        match call.conflict() {
            Some(conflict) => Err(Self::command().error(ErrorKind::ArgumentConflict, conflict)),
            None => Ok(call),
        }
    }

    /// clap misses a conflict between flags that stand on either side of the subcommand.
    fn conflict(&self) -> Option<&'static str> {
        let is_activity = matches!(self.mode, Some(Mode::Activity(_)));
        let is_study = matches!(self.mode, Some(Mode::Study(_)));
        if self.json && self.echo {
            Some("--echo cannot be used with --json")
        } else if self.json && is_activity {
            Some("--json cannot be used with play, practice or games")
        } else if self.strict && is_activity {
            Some("--strict cannot be used with play, practice or games")
        } else if self.csv && (self.json || self.echo) {
            Some("--csv cannot be used with --json or --echo")
        } else if self.csv && !is_study {
            Some("--csv needs a study, such as league")
        } else {
            None
        }
    }

    fn run(self) -> Result<(), ProgramError> {
        let on_terminal = io::stdout().is_terminal();
        // A client on a pseudo-terminal would find the bar among its replies.
        let is_client = self.raw || self.json || self.words;
        let watch = Arc::new(ProgressWatch::new(!(on_terminal && is_client)));
        let bots = self.bot_flags.bots(self.given_bots, watch.clone());
        let bots = bots.map_err(ProgramError::WrongCall)?;
        let mut engine = Engine::new();
        engine.config.programs = Arc::new(bots.programs);
        engine.config.watch = watch;
        if let Some(folder) = self.bot_flags.sheets {
            let files = bots.sheet_files;
            engine.config.sheet_writer = Some(Arc::new(SheetFolder { folder, files }));
        }
        engine.config.safe = self.safe;
        if self.words && !self.csv {
            engine.config.style = ReplyStyle::Words;
        }
        let for_person = on_terminal && !(is_client || self.echo || self.strict);
        let output = if self.json {
            Output::Json
        } else if self.echo {
            Output::Echo
        } else {
            Output::Text
        };
        let audience = if for_person {
            Audience::Terminal
        } else if self.echo {
            Audience::Transcript
        } else {
            Audience::Pipe
        };
        let mut stdout = io::stdout();
        let strict = self.strict;
        let access = if self.safe {
            Access::None
        } else if self.no_save {
            Access::Read
        } else {
            Access::Write
        };
        let console = |engine| Console::new(engine, audience, access);
        match self.mode {
            Some(Mode::Activity(activity)) => activity.run(&mut console(engine)?),
            Some(Mode::Study(call)) if self.csv => call.run(|line| write_csv(line, engine)),
            Some(Mode::Study(call)) if for_person => call.run(|line| show_sentences(line, engine)),
            Some(Mode::Study(call)) => {
                call.run(|line| serve(engine, line.as_bytes(), stdout.lock(), output, true))
            }
            Some(Mode::Help { topic }) => explain(&topic.join("-"), audience, &engine),
            Some(Mode::Schema) => stdout
                .write_all(SCHEMA.as_bytes())
                .map_err(ProgramError::Write),
            Some(Mode::Run { file }) => {
                let script = File::open(&file).map_err(|cause| ProgramError::Open(file, cause))?;
                serve(engine, script, stdout.lock(), output, strict)
            }
            None if for_person && io::stdin().is_terminal() => prompt::run(console(engine)?),
            None => serve(engine, io::stdin().lock(), stdout.lock(), output, strict),
        }
    }
}

/// `kyboi help TOPIC`: the engine's page, or else that of a call.
fn explain(topic: &str, audience: Audience, engine: &Engine) -> Result<(), ProgramError> {
    let mut calls = Call::parser();
    calls.build();
    if topic.is_empty() {
        return calls.print_help().map_err(ProgramError::Write);
    }
    let page = help::on(Some(topic), None, engine.context());
    match (page, calls.find_subcommand_mut(topic)) {
        (Ok(page), _) => {
            let mut screen = Screen::new(audience);
            show::help(&page, &mut screen)?;
            screen.flush()
        }
        (Err(_), Some(call)) => call.print_help().map_err(ProgramError::Write),
        (Err(error), None) => Err(ProgramError::wrong_call(error)),
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    system::survive_size_limit();
    let outcome = match Call::from_arguments() {
        Ok(call) => call.run(),
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        Err(help) => help.print().map_err(ProgramError::Write),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    if let ProgramError::Interrupted = error {
        interrupt::obey();
    }
    if error.status() != 0 {
        let mut message = format!("kyboi: {error}");
        if io::stderr().is_terminal() {
            message = wrapped(&message, WIDTH).join("\n");
        }
        for line in error.last_words() {
            message += &format!("\n{line}");
        }
        // If stderr is gone as well, the status still tells.
        let _ = writeln!(io::stderr(), "{message}");
    }
    error.status().into()
}
