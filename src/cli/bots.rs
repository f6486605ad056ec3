//! The flags that bring outside bots in.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use clap::{Arg, ArgAction, ArgMatches, Args};

use super::{
    bot_flags::{self, GivenBot},
    class::{self, Launches},
    sheet_files::SheetFile,
};
use crate::{
    base::{BotFailure, HUMAN, OPTIMAL, text::quote, watch::Watch},
    study::outside::{
        Origin, OutsideBot, Programs,
        function_facts::FunctionFailure,
        hand_ins::{Skipped, TakenNames},
        running::{Launch, Log, PrivateFolder, Program, Terms},
        strategy::Strategy,
    },
};

const BOT: &str = "bot";
const BOTS: &str = "bots";
const FUNCTIONS: &str = "functions";
pub(super) const HEADING: &str = "Outside bots";

#[derive(Args, Default)]
#[command(about = None, long_about = None, next_help_heading = HEADING)]
pub(super) struct BotFlags {
    /// How long a bot may be silent
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    bot_timeout: Duration,

    /// A bot's time for one command
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, default_value = "120")]
    bot_budget: Duration,

    /// Judge every outside bot by play
    #[arg(long, global = true)]
    bot_live: bool,

    /// Keep each bot's stderr, up to 1 MiB
    #[arg(long, global = true, value_name = "FOLDER", value_parser = folder)]
    bot_log: Option<PathBuf>,

    /// Write a sheet for each bot of a league or grade
    #[arg(long, global = true, value_name = "FOLDER", value_parser = folder)]
    pub sheets: Option<PathBuf>,
}

/// The outside bots of one run.
#[derive(Default)]
pub(super) struct Bots {
    pub programs: Programs,
    /// For each bot of a class, by its name.
    pub sheet_files: HashMap<String, SheetFile>,
    /// What has been unpacked for them. It is removed when it is dropped.
    pub folders: Vec<PrivateFolder>,
}

impl BotFlags {
    pub fn bots(
        &self,
        mut given_bots: Vec<GivenBot>,
        watch: Arc<dyn Watch>,
    ) -> Result<Bots, String> {
        let terms = Terms {
            timeout: self.bot_timeout,
            budget: self.bot_budget,
            is_live: self.bot_live,
            watch,
        };
        let outputs = self.sheets.iter().chain(&self.bot_log);
        let outputs: Vec<&Path> = outputs.map(PathBuf::as_path).collect();
        let mut names = TakenNames::default();
        names.take(HUMAN);
        names.take(OPTIMAL);
        let mut bots = Bots::default();
        // A name that was typed comes first, so that it is a file that has to give way.
        given_bots.sort_by_key(|given| !matches!(given, GivenBot::Named { .. }));
        for given in given_bots {
            let class = match given {
                GivenBot::Named { name, launch } => {
                    if !names.take(&name) {
                        return Err(format!("the name '{name}' is taken; give each bot its own"));
                    }
                    bots.programs.bots.push(OutsideBot {
                        origin: self.program(&name, launch, &terms),
                        name,
                        pupil: None,
                        file: None,
                        caveats: Vec::new(),
                    });
                    continue;
                }
                GivenBot::Programs { path, command } => {
                    class::of_programs(&path, &command, &outputs)
                        .map_err(|why| refusal(BOTS, &path, &why))?
                }
                GivenBot::Functions { path, call } => {
                    class::of_functions(&path, &call, &outputs)
                        .map_err(|why| refusal(FUNCTIONS, &path, &why))?
                }
            };
            self.add_class(class, &mut bots, &mut names, &terms);
        }
        Ok(bots)
    }

    fn add_class(&self, class: Launches, bots: &mut Bots, names: &mut TakenNames, terms: &Terms) {
        for (entry, launch) in class.entries {
            let taken = names.take_for(&entry.pupil);
            let mut caveats = Vec::from_iter(entry.caveat);
            if let Launch::Function(function) = &launch {
                caveats.extend(function.caveat.clone());
            }
            let origin = match entry.flaw {
                Some(flaw) => {
                    let error =
                        FunctionFailure::new(BotFailure::Start, &flaw, "").error(&taken.bot);
                    Origin::Strategy(Strategy::Failed(error), Vec::new())
                }
                None => self.program(&taken.bot, launch, terms),
            };
            bots.programs.bots.push(OutsideBot {
                name: taken.bot.clone(),
                pupil: Some(entry.pupil.display_name()),
                file: Some(entry.file),
                caveats,
                origin,
            });
            let sheet_file = SheetFile {
                stem: taken.sheet,
                owner: entry.pupil.key,
            };
            bots.sheet_files.insert(taken.bot, sheet_file);
        }
        let sentences = class.skipped.iter().map(Skipped::sentence);
        bots.programs.skipped.extend(sentences);
        bots.folders.extend(class.folders);
    }

    fn program(&self, name: &str, launch: Launch, terms: &Terms) -> Origin {
        let log = |folder: &PathBuf| Arc::new(Log::new(folder.join(format!("{name}.log"))));
        let program = Program {
            name: name.into(),
            launch,
            terms: terms.clone(),
            log: self.bot_log.as_ref().map(log),
        };
        Origin::Program(Arc::new(program))
    }
}

fn refusal(flag: &str, path: &Path, why: &str) -> String {
    format!("--{flag} {}: {why}", quote::path(path))
}

/// Adds the flags that name bots to the program and to each of its calls. As global flags,
/// those behind the call's name would replace those before it.
pub(super) fn with_flags(command: clap::Command) -> clap::Command {
    let flag = |name| {
        Arg::new(name)
            .long(name)
            .action(ArgAction::Append)
            .help_heading(HEADING)
    };
    let flags = [
        flag(BOT)
            .value_name("NAME=COMMAND")
            .help("Make a program a bot; it runs with your rights")
            .value_parser(bot_flags::program),
        flag(BOTS)
            .value_name("PATH=COMMAND")
            .help("Make each program in a folder or zip a bot; {} is its path")
            .value_parser(bot_flags::programs),
        flag(FUNCTIONS)
            .value_name("PATH=CALL")
            .help("Make each Python function in a folder or zip a bot")
            .value_parser(bot_flags::functions),
    ];
    command.args(flags).mut_subcommands(with_flags)
}

pub(super) fn given(matches: &ArgMatches) -> Vec<GivenBot> {
    let mut given_bots = Vec::new();
    for flag in [BOT, BOTS, FUNCTIONS] {
        given_bots.extend(matches.get_many(flag).unwrap_or_default().cloned());
    }
    if let Some((_, behind)) = matches.subcommand() {
        given_bots.extend(given(behind));
    }
    given_bots
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = Duration::try_from_secs_f64(text.parse().unwrap_or(0.0)).ok();
    time.filter(|time| !time.is_zero())
        .ok_or("it takes a number of seconds above 0")
}

/// A folder that is there, or could be made. Nothing is made yet.
fn folder(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    match path.ancestors().find(|it| it.exists()) {
        Some(nearest) if !nearest.is_dir() => Err("it takes a folder, and a file is in the way"),
        _ => Ok(path),
    }
}
