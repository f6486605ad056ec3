//! What `--help` says, and the advice on a call that is wrong.

use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};

use super::{bots, study};
use crate::{
    base::text::{nearest, quote},
    games::{Position, game_names, games},
    protocol::Purpose,
    study::options::StudyKind,
};

/// The game that examples name.
pub(super) fn example_game() -> &'static str {
    games().next().expect("there is a game").info().name
}

pub(super) fn about() -> String {
    let titles: Vec<&str> = games().map(|game| game.info().title).collect();
    format!(
        "An engine for dice games: {}.\nCalled alone, it reads one command a line and answers each.",
        titles.join(", ")
    )
}

pub(super) fn examples() -> String {
    let row = |call: &str, meaning: &str| format!("  {call:<33}{meaning}");
    let mut rows = vec![
        "Examples:".into(),
        row("kyboi play", "Choose a game and an opponent from a menu"),
    ];
    for game in games().map(|game| game.info()) {
        let meaning = format!("{} against the computer", game.title);
        rows.push(row(&format!("kyboi {} hard", game.name), &meaning));
    }
    let game = example_game();
    rows.extend([
        format!("  kyboi grade {game} bot=mine --bot mine=\"python3 bot.py\""),
        row("", "Your own bot against perfect play"),
        row(
            &format!("kyboi help {game}"),
            "The rules; or 'help bots', or 'help new'",
        ),
        row("echo help | kyboi", "The commands of the protocol"),
    ]);
    rows.join("\n")
}

/// Leaves the flags that do nothing for `subcommand` out of its help.
/// It has them all because a flag may stand before or after a subcommand.
pub(super) fn with_own_flags(subcommand: Command) -> Command {
    let name = subcommand.get_name().to_owned();
    subcommand.mut_args(|flag| {
        let is_hidden = !takes(&name, &flag);
        flag.hide(is_hidden)
    })
}

fn takes(subcommand: &str, flag: &Arg) -> bool {
    let study = study::kind_named(subcommand);
    let is_study = study.is_some();
    let is_script = subcommand == "run";
    let asks_questions = matches!(subcommand, "play" | "practice");
    let is_for_bots = flag.get_help_heading() == Some(bots::HEADING);
    match flag.get_long() {
        Some("json" | "words") => is_study || is_script,
        Some("echo") => is_study || is_script || asks_questions,
        Some("strict") => is_script,
        Some("safe") => is_script || asks_questions,
        Some("no-save") => asks_questions,
        Some("raw") => is_study || asks_questions,
        Some("csv") => is_study,
        Some("sheets") => matches!(subcommand, "league" | "grade"),
        _ if is_for_bots && study == Some(StudyKind::Solo) => false,
        _ if is_for_bots => is_study || is_script || subcommand == "play",
        _ => true,
    }
}

/// clap knows neither the games nor their options, so its advice on those would mislead.
pub(super) fn with_advice(error: clap::Error, mut program: Command) -> clap::Error {
    let about = |kind| error.get(kind).map(ToString::to_string);
    let kind = error.kind();
    let message = match kind {
        ErrorKind::InvalidSubcommand => {
            about(ContextKind::InvalidSubcommand).map(|word| naming_the_games(&word, &program))
        }
        ErrorKind::UnknownArgument => {
            about(ContextKind::InvalidArg).and_then(|flag| meant_as_an_option(&flag))
        }
        _ => None,
    };
    message.map_or(error, |message| program.error(kind, message))
}

fn meant_as_an_option(flag: &str) -> Option<String> {
    let key = flag.strip_prefix("--")?;
    let of_game = |game: Position| Purpose::all().filter_map(move |it| it.options(game));
    let mut options = games().flat_map(of_game).flat_map(|it| it.all());
    let name = options.find(|it| it.is_named(key))?.name();
    Some(format!(
        "{} is not a flag; write {name}=VALUE, with no dashes",
        quote::word(flag)
    ))
}

fn naming_the_games(word: &str, program: &Command) -> String {
    let subcommands = program.get_subcommands().map(Command::get_name);
    let names = subcommands.chain(games().map(|game| game.info().name as &str));
    let mut message = format!(
        "{} is not a game or a command; you can play {}",
        quote::word(word),
        game_names()
    );
    if let Some(meant) = nearest(word, names) {
        message += &format!("\n\nDid you mean '{meant}'?");
    }
    message
}
