//! The flags that bring outside bots in.

use std::{collections::HashSet, fs, path::PathBuf, sync::Arc, time::Duration};

use clap::{Arg, ArgAction, ArgMatches, Args};

use super::entrant::Entrant;
use crate::{
    base::{
        HUMAN, OPTIMAL,
        text::{cause_of, quote},
        watch::Watch,
    },
    study::outside::{Log, Program, Programs, Terms},
};

const BOT: &str = "bot";
const BOTS: &str = "bots";
const HEADING: &str = "Outside bots";

#[derive(Args, Default)]
#[command(about = None, long_about = None, next_help_heading = HEADING)]
pub(super) struct BotFlags {
    /// How long a bot may be silent
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    bot_timeout: Duration,

    /// A bot's time for one command
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, default_value = "120")]
    bot_budget: Duration,

    /// Judge bots by play, and tell them more
    #[arg(long, global = true)]
    bot_live: bool,

    /// Keep each bot's stderr, up to 1 MiB
    #[arg(long, global = true, value_name = "FOLDER")]
    bot_log: Option<PathBuf>,
}

impl BotFlags {
    /// A file whose name is taken gets a number behind it.
    pub fn programs(
        &self,
        mut entrants: Vec<Entrant>,
        watch: Arc<dyn Watch>,
    ) -> Result<Programs, String> {
        let mut taken = HashSet::from([HUMAN, OPTIMAL].map(String::from));
        let mut programs = Programs::default();
        entrants.sort_by_key(|entrant| entrant.file.is_some());
        for entrant in entrants {
            let mut name = entrant.name.clone();
            let mut number = 1;
            while !taken.insert(name.to_lowercase()) {
                if entrant.file.is_none() {
                    return Err(format!("the name '{name}' is taken; give each bot its own"));
                }
                number += 1;
                name = format!("{}-{number}", entrant.name);
            }
            let log = |folder: &PathBuf| {
                let path = folder.join(format!("{name}.log"));
                let log = fs::create_dir_all(folder).and_then(|()| Log::create(path.clone()));
                log.map_err(|cause| {
                    format!("cannot write {}: {}", quote::path(&path), cause_of(&cause))
                })
            };
            programs.0.push(Arc::new(Program {
                words: entrant.words,
                file: entrant.file,
                wants_shell: entrant.wants_shell,
                terms: Terms {
                    is_live: self.bot_live,
                    log: self.bot_log.as_ref().map(log).transpose()?.map(Arc::new),
                    timeout: self.bot_timeout,
                    budget: self.bot_budget,
                    watch: Arc::clone(&watch),
                },
                name,
            }));
        }
        Ok(programs)
    }
}

/// Adds `--bot` and `--bots` to the program and to each of its calls. As global flags,
/// those behind the call's name would replace those before it.
pub(super) fn with_flags(command: clap::Command) -> clap::Command {
    let flag = |name| Arg::new(name).long(name).action(ArgAction::Append);
    let one = flag(BOT)
        .value_name("NAME=COMMAND")
        .help("Make a program a bot; it runs with your rights")
        .value_parser(|text: &str| Entrant::named(text).map(|it| vec![it]));
    let many = flag(BOTS)
        .value_name("FOLDER=COMMAND")
        .help("Make each file a bot; {} is its path")
        .value_parser(Entrant::of_folder);
    let flags = [one, many].map(|flag| flag.help_heading(HEADING));
    command.args(flags).mut_subcommands(with_flags)
}

pub(super) fn given(matches: &ArgMatches) -> Vec<Entrant> {
    let own = [BOT, BOTS].map(|flag| matches.get_many::<Vec<Entrant>>(flag));
    let own = own.into_iter().flatten().flatten().flatten().cloned();
    let behind = matches.subcommand().map(|call| given(call.1));
    own.chain(behind.unwrap_or_default()).collect()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = Duration::try_from_secs_f64(text.parse().unwrap_or(0.0)).ok();
    time.filter(|time| !time.is_zero())
        .ok_or("it takes a number of seconds above 0")
}
