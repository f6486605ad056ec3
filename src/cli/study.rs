//! One study from the shell: `kyboi odds pig p1=hold20 p2=hold25`.

use std::io::{self, IsTerminal, Write};

use clap::{Arg, ArgMatches, FromArgMatches, Subcommand, error::ErrorKind};

use super::{
    pipe::{Output, serve},
    show,
    terminal::{Audience, Failure, Screen, interrupt, system},
};
use crate::{
    base::{
        Error, ErrorCode, Narrator, Purpose,
        text::{capitalised, is_line_end, sentence},
    },
    protocol::{
        engine::{context::Voice, dispatch::Engine},
        grammar::spec::{Arguments, COMMANDS, CommandSpec},
        reply::{csv::to_csv, line::Line},
    },
};

const WORDS: &str = "game";

/// The line of the protocol that the call stands for.
pub(super) struct StudyCall(String);

/// How the reply is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Sentences,
    Csv,
    Wire(Output),
}

fn specs() -> impl Iterator<Item = &'static CommandSpec> {
    COMMANDS
        .iter()
        .filter(|spec| matches!(spec.arguments, Arguments::Game(Purpose::Study(_))))
}

impl Subcommand for StudyCall {
    fn augment_subcommands(command: clap::Command) -> clap::Command {
        command.subcommands(specs().map(|spec| {
            let help = format!(
                "pig or pente, then the options that 'kyboi help {}' lists",
                spec.name
            );
            let words = Arg::new(WORDS)
                .value_name("GAME")
                .required(true)
                .num_args(1..)
                .help(help);
            clap::Command::new(spec.name)
                .about(capitalised(&spec.description()))
                .arg(words)
        }))
    }

    fn augment_subcommands_for_update(command: clap::Command) -> clap::Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        specs().any(|spec| spec.name == name)
    }
}

impl FromArgMatches for StudyCall {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (verb, matches) = matches
            .subcommand()
            .ok_or(clap::Error::new(ErrorKind::MissingSubcommand))?;
        let words = matches.get_many::<String>(WORDS).into_iter().flatten();
        Ok(Self(words.fold(verb.into(), |line, word| {
            line + " " + &word.replace(is_line_end, " ")
        })))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|call| *self = call)
    }
}

impl StudyCall {
    /// After Ctrl-C, it shows what has been finished, and fails.
    pub fn run(self, engine: Engine, style: Style) -> Result<(), Failure> {
        interrupt::catch().map_err(Failure::Read)?;
        let shown = match style {
            Style::Wire(output) => {
                serve(engine, self.0.as_bytes(), io::stdout().lock(), output, true)
            }
            _ => self.show(engine, style),
        };
        match shown {
            _ if interrupt::is_pending() => Err(Failure::Interrupted),
            Err(_) if system::output_is_closed() => Ok(()),
            Err(Failure::Strict { error, .. }) => Err(refused(error)),
            shown => shown,
        }
    }

    fn show(self, mut engine: Engine, style: Style) -> Result<(), Failure> {
        if style == Style::Sentences {
            engine.config.voice = Voice::SCREEN;
        }
        let reply = engine.execute(&self.0);
        let mut screen = Screen::new(Audience::Terminal);
        match reply.map_or(Ok(Vec::new()), |reply| reply.outcome) {
            Ok(lines) if style == Style::Csv => {
                let file_of = |bot: &str| engine.config.programs.named(bot)?.file.clone();
                let table = to_csv(&lines, file_of);
                // A table has no place for what is said of the bots.
                for line in lines.iter().filter(|_| io::stderr().is_terminal()) {
                    if let Line::Text(text) = line {
                        let _ = writeln!(io::stderr(), "{text}");
                    }
                }
                return io::stdout()
                    .write_all(table.as_bytes())
                    .map_err(Failure::Write);
            }
            Ok(lines) => show::reply(&lines, &Narrator::default(), &mut screen)?,
            Err(error) if interrupt::is_pending() && style != Style::Csv => {
                screen.say(&sentence(&error))?
            }
            Err(error) => return Err(refused(error)),
        }
        screen.flush()
    }
}

fn refused(error: Error) -> Failure {
    match error.code() {
        ErrorCode::Syntax => Failure::Misread(error),
        _ => Failure::Refused(error),
    }
}
