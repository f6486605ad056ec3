//! One study from the shell: `kyboi odds pig p1=hold20 p2=hold25`.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, FromArgMatches, Subcommand, error::ErrorKind};

use super::{
    pipe::{Output, serve},
    show,
};
use crate::{
    cli::terminal::{
        failure::Failure,
        interrupt,
        screen::{Audience, Screen},
        system,
    },
    engine::Engine,
    error::{Error, ErrorCode},
    games::narrator::Narrator,
    reply::to_csv,
    syntax::{
        command::Purpose,
        spec::{Arguments, COMMANDS, CommandSpec},
    },
    text::{
        phrase::{capitalised, sentence},
        word::is_line_end,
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
                .about(capitalised(spec.about))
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
    pub fn run(self, mut engine: Engine, style: Style) -> Result<(), Failure> {
        if let Style::Wire(output) = style {
            return serve(engine, self.0.as_bytes(), io::stdout().lock(), output, true).map_err(
                |failure| match failure {
                    Failure::Strict { error, .. } => refused(error),
                    failure => failure,
                },
            );
        }
        if style == Style::Sentences {
            interrupt::catch().map_err(Failure::Read)?;
        }
        let lines = engine
            .execute(&self.0)
            .map_or(Ok(Vec::new()), |reply| reply.outcome);
        let mut screen = Screen::new(Audience::Terminal);
        match lines {
            Err(error) if interrupt::is_pending() => {
                screen.say(&sentence(&error))?;
                screen.flush()?;
                Err(Failure::Interrupted)
            }
            Err(_) if system::output_is_closed() => Ok(()),
            Err(error) => Err(refused(error)),
            Ok(lines) if style == Style::Csv => io::stdout()
                .write_all(to_csv(&lines).as_bytes())
                .map_err(Failure::Write),
            Ok(lines) => {
                show::reply(&lines, &Narrator::default(), &mut screen).and_then(|()| screen.flush())
            }
        }
    }
}

fn refused(error: Error) -> Failure {
    match error.code() {
        ErrorCode::Syntax => Failure::Misread(error),
        _ => Failure::Refused(error),
    }
}
