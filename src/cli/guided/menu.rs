//! The menu: what to play, and against whom.

use super::{
    answer::Handled,
    console::{Console, Stop},
    game_list::ago,
    practice, series,
};
use crate::{
    base::{
        HUMAN, Kind, Level, NAMES, Names, Narrator, Seat,
        text::{number, sentence},
    },
    cli::kept_games::{KeptGame, is_unfinished},
    games::{Position, games},
    protocol::{grammar::command::Command, practice::GAMES},
};

enum Pick {
    Continue(KeptGame),
    Game(Position),
    Practice,
}

pub(crate) fn show(tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let mut picks = Vec::new();
    if let Some(kept) = unfinished(GAMES, console) {
        picks.push(("continue", description(&kept), Pick::Continue(kept)));
    }
    for game in games() {
        let text = format!("{}: {}", game.info().title, game.info().teaser);
        picks.push((game.info().name, text, Pick::Game(game)));
    }
    let practice = "Practice: your own mistakes again, and puzzles like them";
    picks.push(("practice", practice.into(), Pick::Practice));
    match choose("What would you like to play?", picks, 0, console)? {
        Pick::Continue(kept) => series::resume(&kept.path, tutor, console),
        Pick::Game(game) => set_up(game, tutor, console),
        Pick::Practice => practice::run(None, console),
    }
}

/// The latest unfinished game among so many.
pub(crate) fn unfinished(among: usize, console: &mut Console) -> Option<KeptGame> {
    let mut latest = console.kept.games(&console.engine).take(among);
    latest.find(|kept| is_unfinished(&*kept.game))
}

fn description(kept: &KeptGame) -> String {
    let setup = kept.game.setup();
    let position = kept.game.state().position;
    let scores = Narrator::of(&setup).scores(position.score());
    let title = position.info().title;
    format!("Go on with {title} from {} ({scores})", ago(kept.when))
}

fn set_up(game: Position, tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let levels = Level::ALL.iter().map(|level| level.as_str());
    let levels = levels.map(|level| (level, format!("You against the computer: {level}"), level));
    let picks = levels
        .chain([("people", "Two people".into(), HUMAN)])
        .collect();
    let opponent = choose("Who plays?", picks, Level::Fair as usize, console)?;
    let mut options = vec![(game.info().seats[1].name.into(), opponent.into())];
    if opponent == HUMAN {
        let names = [ask_name(Seat::One, console)?, ask_name(Seat::Two, console)?];
        if names != ["Player1", "Player2"] {
            options.push((NAMES.name.into(), Names.show(names).to_string()));
        }
    }
    let tutor = tutor || console.confirm("Should a tutor warn of costly mistakes")?;
    console.screen.gap()?;
    series::play(game, options, tutor, console)
}

fn ask_name(seat: Seat, console: &mut Console) -> Result<String, Stop> {
    let question = format!("Player {seat}'s name (Enter for none)? ");
    console.ask(&question, |answer, console| {
        let name = answer.words().join(" ");
        match Names::check(&name) {
            _ if name.is_empty() => Ok(Handled::Answered(format!("Player{seat}"))),
            Ok(name) => Ok(Handled::Answered(name)),
            Err(error) => console.say_and_ask_again(&sentence(&error)),
        }
    })
}

/// Lists `picks`, and takes the number of one, its word, or Enter for the `usual` one.
fn choose<T>(
    heading: &str,
    mut picks: Vec<(&str, String, T)>,
    usual: usize,
    console: &mut Console,
) -> Result<T, Stop> {
    console.screen.gap()?;
    console.say(heading)?;
    for (number, (_, text, _)) in (1..).zip(&picks) {
        console.say(&format!("  {number}  {text}"))?;
    }
    let question = format!("Your choice (1-{}, Enter for {})? ", picks.len(), usual + 1);
    let index = console.ask(&question, |answer, console| {
        let Some(word) = answer.words().first() else {
            return Ok(Handled::Answered(usual));
        };
        if let Some(Command::Help(_)) = answer.command() {
            return console.say_and_ask_again("Type one of the numbers and press Enter, or quit to leave. In a game, help gives its rules.");
        }
        let is_meant = |index: &usize| number(word) == Some(index + 1) || word.eq_ignore_ascii_case(picks[*index].0);
        Ok((0..picks.len()).find(is_meant).into())
    })?;
    console.screen.gap()?;
    Ok(picks.swap_remove(index).2)
}
