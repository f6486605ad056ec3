//! The flags that bring outside bots in.

use std::{sync::Arc, time::Duration};

use clap::{Arg, ArgAction, ArgMatches, Args};

use crate::{
    outside::{Patience, Program},
    watch::Watch,
};

const BOT: &str = "bot";
const HEADING: &str = "Outside bots";

#[derive(Args, Default)]
#[command(about = None, long_about = None, next_help_heading = HEADING)]
pub(super) struct Waits {
    /// How long a bot may be silent
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    bot_timeout: Duration,

    /// A bot's time for one command
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, default_value = "120")]
    bot_budget: Duration,
}

impl Waits {
    pub fn patience(&self, watch: Arc<dyn Watch>) -> Patience {
        Patience {
            timeout: self.bot_timeout,
            budget: self.bot_budget,
            watch,
        }
    }
}

/// Adds `--bot` to the program and to each of its calls. As a global flag,
/// those behind the call's name would replace those before it.
pub(super) fn with_flag(command: clap::Command) -> clap::Command {
    let flag = Arg::new(BOT)
        .long(BOT)
        .value_name("NAME=COMMAND")
        .help("Make a program a bot; it runs with your rights")
        .help_heading(HEADING)
        .action(ArgAction::Append)
        .value_parser(program);
    command.arg(flag).mut_subcommands(with_flag)
}

pub(super) fn given(matches: &ArgMatches) -> Vec<Program> {
    let own = matches.get_many(BOT).into_iter().flatten().cloned();
    own.chain(
        matches
            .subcommand()
            .into_iter()
            .flat_map(|(_, matches)| given(matches)),
    )
    .collect()
}

fn program(text: &str) -> Result<Program, String> {
    let (name, command) = text
        .split_once('=')
        .ok_or("the form is NAME=COMMAND, as in --bot mine='python3 bot.py'")?;
    // There a backslash is part of a path.
    let command = if cfg!(windows) {
        command.replace('\\', r"\\")
    } else {
        command.into()
    };
    Program::new(
        name.trim(),
        shell_words::split(&command).map_err(|cause| cause.to_string())?,
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("it takes a number of seconds above 0")
}
