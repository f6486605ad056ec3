//! The front door: what to play, and against whom.

use super::{
    answer::Verdict,
    console::{Console, Stop},
    game_list::ago,
    kept_games::{Kept, is_unfinished},
    new_game::Plan,
    practice, series,
};
use crate::{
    cli::terminal::failure::Failure,
    game::Seat,
    games::{
        list::{Position, games, with_game},
        narrator::Narrator,
        options::HUMAN,
    },
    prose::words::ProseGame,
    syntax::{
        command::Command,
        options::{MAX_NAME, Names, Settings},
    },
    text::word::number,
};

/// How many of the latest games the menu looks through for an unfinished one.
const RECENT: usize = 100;

enum Pick {
    Continue(Kept),
    Game(Position),
    Practice,
}

pub(crate) fn show(tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let mut picks = Vec::new();
    if let Some(kept) = unfinished(RECENT, console) {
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
        Pick::Continue(kept) => series::resume(kept.session, &kept.path, tutor, console),
        Pick::Game(game) => with_game!(game, game => set_up(game, tutor, console)),
        Pick::Practice => practice::run(None, console),
    }
}

/// The latest unfinished game among so many.
pub(crate) fn unfinished(among: usize, console: &mut Console) -> Option<Kept> {
    let mut latest = console.kept.games(&console.engine).take(among);
    latest.find(|kept| is_unfinished(&*kept.session))
}

fn description(kept: &Kept) -> String {
    let (setup, position) = (kept.session.setup(), kept.session.state().position);
    let scores = Narrator::of(&setup).scores(position.score());
    format!(
        "{} from {} ({scores})",
        position.info().title,
        ago(kept.when)
    )
}

fn set_up<G: ProseGame>(game: G, tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let levels = G::LEVELS
        .iter()
        .map(|&(level, bot)| (level, format!("You against the computer: {level}"), bot));
    let picks = levels
        .chain([("people", "Two people".into(), HUMAN)])
        .collect();
    let opponent = choose("Who plays?", picks, 1, console)?;
    let settings = Settings(vec![(G::INFO.seats[1].name, opponent)]);
    let mut plan = Plan::read(game, &settings, &console.engine).map_err(Failure::Refused)?;
    if opponent == HUMAN {
        let names = [ask_name(Seat::One, console)?, ask_name(Seat::Two, console)?];
        if names != [None, None] {
            plan.setup.names = Some(Seat::BOTH.map(|seat| {
                names[seat.index()]
                    .clone()
                    .unwrap_or(format!("Player{seat}"))
            }));
        }
    }
    let tutor = tutor || console.confirm("Should a tutor warn of costly mistakes")?;
    console.screen.gap()?;
    series::play_games(plan, None, tutor, console)
}

fn ask_name(seat: Seat, console: &mut Console) -> Result<Option<String>, Stop> {
    console.ask(
        &format!("Player {seat}'s name (Enter for none)? "),
        |answer, console| {
            let name = answer.words().join("_").replace('’', "'");
            if name.is_empty() || Names::allows(&name) {
                return Ok(Verdict::Settled(Some(name).filter(|name| !name.is_empty())));
            }
            console.screen.say(&format!(
                "A name is up to {MAX_NAME} letters, digits or any of _ - . '"
            ))?;
            Ok(Verdict::Aside)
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
