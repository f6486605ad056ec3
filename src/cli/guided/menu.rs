//! The front door: what to play, and against whom.

use super::{
    answer::Verdict,
    console::{Console, Stop},
    game_list::ago,
    practice, series,
};
use crate::{
    cli::kept_games::{Kept, is_unfinished},
    game::Seat,
    games::{
        list::{Position, games, with_game},
        narrator::Narrator,
        options::{HUMAN, NAMES},
    },
    learning::GAMES,
    player::Level,
    prose::game::ProseGame,
    syntax::{command::Command, options::Names},
    text::{phrase::sentence, word::number},
};

enum Pick {
    Continue(Kept),
    Game(Position),
    Practice,
}

pub(crate) fn show(tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let mut picks = Vec::new();
    if let Some(kept) = unfinished(GAMES, console) {
        picks.push((
            "continue",
            format!("Go on with {}", description(&kept)),
            Pick::Continue(kept),
        ));
    }
    for game in games() {
        fn teaser<G: ProseGame>(_: G) -> &'static str {
            G::TEASER
        }
        let text = format!(
            "{}: {}",
            game.info().title,
            with_game!(game, game => teaser(game))
        );
        picks.push((game.info().name, text, Pick::Game(game)));
    }
    picks.push((
        "practice",
        "Practice: find the best move, where you once missed it".into(),
        Pick::Practice,
    ));
    match choose("What would you like to play?", picks, 0, console)? {
        Pick::Continue(kept) => series::resume(&kept.path, tutor, console),
        Pick::Game(game) => set_up(game, tutor, console),
        Pick::Practice => practice::run(None, console),
    }
}

/// The latest unfinished game among so many.
pub(crate) fn unfinished(among: usize, console: &mut Console) -> Option<Kept> {
    let mut latest = console.kept.games(&console.engine).take(among);
    latest.find(|kept| is_unfinished(&*kept.game))
}

fn description(kept: &Kept) -> String {
    let (setup, position) = (kept.game.setup(), kept.game.state().position);
    let scores = Narrator::of(&setup).scores(position.score());
    format!(
        "{} from {} ({scores})",
        position.info().title,
        ago(kept.when)
    )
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
        let [one, two] = [ask_name(Seat::One, console)?, ask_name(Seat::Two, console)?];
        if one.is_some() || two.is_some() {
            let names = [
                one.unwrap_or("Player1".into()),
                two.unwrap_or("Player2".into()),
            ];
            options.push((NAMES.name.into(), names.join(",")));
        }
    }
    let tutor = tutor || console.confirm("Should a tutor warn of costly mistakes", false)?;
    console.screen.gap()?;
    series::play(game, options, tutor, console)
}

fn ask_name(seat: Seat, console: &mut Console) -> Result<Option<String>, Stop> {
    console.ask(
        &format!("Player {seat}'s name (Enter for none)? "),
        |answer, console| {
            let name = answer.words().join("_").replace('’', "'");
            match (!name.is_empty()).then(|| Names::check(&name)).transpose() {
                Ok(name) => Ok(Verdict::Settled(name)),
                Err(error) => Ok(console
                    .screen
                    .say(&sentence(&error))
                    .map(|()| Verdict::Aside)?),
            }
        },
    )
}

/// Lists `picks`, and takes the number of one, its word, or Enter for the `usual` one.
fn choose<T>(
    heading: &str,
    mut picks: Vec<(&str, String, T)>,
    usual: usize,
    console: &mut Console,
) -> Result<T, Stop> {
    console.screen.gap()?;
    console.screen.say(heading)?;
    for (number, (_, text, _)) in (1..).zip(&picks) {
        console.screen.say(&format!("  {number}  {text}"))?;
    }
    let question = format!("Your choice (1-{}, Enter for {})? ", picks.len(), usual + 1);
    let index = console.ask(&question, |answer, console| {
        let Some(word) = answer.words().first() else {
            return Ok(Verdict::Settled(usual));
        };
        if let Some(Command::Help(_)) = answer.command() {
            console.screen.say("Type one of the numbers and press Enter, or quit to leave. In a game, help gives its rules.")?;
            return Ok(Verdict::Aside);
        }
        let is_meant = |index: &usize| number(word) == Some(index + 1) || word.eq_ignore_ascii_case(picks[*index].0);
        Ok((0..picks.len()).find(is_meant).into())
    })?;
    console.screen.gap()?;
    Ok(picks.swap_remove(index).2)
}
