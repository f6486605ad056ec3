//! `kyboi practice`: positions in which the person went wrong, set again.

use super::{
    answer::Verdict,
    console::{Console, Stop},
    kept_games::Kept,
};
use crate::{
    cli::terminal::failure::Failure,
    engine::session::Session,
    game::Seat,
    games::{
        info::Scene,
        list::{Position, games, with_game},
        narrator::Narrator,
    },
    player::{Bot, Player},
    prose::{
        coach::{cost, hint},
        words::ProseGame,
    },
    referee::{DiceMode, Mistake, Referee, Seed},
    solve::{Rating, Solver},
    syntax::command::{Command, InGame, Play},
    text::phrase::counted,
};

/// How many of the latest games are searched for mistakes.
const SEARCHED: usize = 100;
/// The positions in one round.
const ROUND: usize = 10;
/// A smaller slip is not worth setting.
const LEAST_COST: f64 = 0.002;

/// A mistake, and where it was made.
type Lesson = (Mistake, Position);

/// Sets a round of positions, of one `game` or of any.
pub(crate) fn run(game: Option<Position>, console: &mut Console) -> Result<(), Stop> {
    let is_wanted =
        |other: &Position| game.is_none_or(|game| game.info().name == other.info().name);
    let kept = console.kept.games(&console.engine).take(SEARCHED);
    let mut lessons: Vec<Lesson> = kept
        .filter(|kept| is_wanted(&kept.session.setup().start))
        .flat_map(own_mistakes)
        .collect();
    let are_own = !lessons.is_empty();
    if !are_own {
        lessons = games()
            .filter(is_wanted)
            .flat_map(|game| with_game!(game, game => telling(game)))
            .collect();
    }
    lessons.sort_by(|(a, _), (b, _)| b.cost.total_cmp(&a.cost));
    lessons.dedup_by_key(|(_, position)| *position);
    lessons.truncate(ROUND);
    console.screen.say(match are_own {
        true => "These are positions in which you went wrong, the dearest first. Find the best choice, or type quit to leave.",
        false => "No mistakes of yours are kept, so these are positions that fool a fair player. Find the best choice, or type quit to leave.",
    })?;
    let mut found = 0;
    for (number, (mistake, position)) in (1..).zip(&lessons) {
        console.screen.gap()?;
        console.screen.say(&format!(
            "Position {number} of {}, {}.",
            lessons.len(),
            position.info().title
        ))?;
        found += usize::from(
            with_game!(position, position => set(position, mistake, are_own, console))?,
        );
    }
    console.screen.gap()?;
    Ok(console.screen.say(&format!(
        "You found the best choice in {found} of {}.",
        counted(lessons.len(), "position")
    ))?)
}

fn own_mistakes(kept: Kept) -> Vec<Lesson> {
    let setup = kept.setup();
    let mut lessons =
        with_game!(setup.start, start => mistakes(&Session::typed(kept.session, &start).referee));
    lessons.retain(|(mistake, _)| setup.bot(mistake.player).is_none());
    lessons
}

fn mistakes<G: ProseGame>(referee: &Referee<G, impl Player<G>>) -> Vec<Lesson> {
    let mistakes = referee
        .review()
        .map(|review| review.mistakes)
        .unwrap_or_default()
        .into_iter();
    mistakes
        .filter(|(mistake, _)| mistake.cost >= LEAST_COST)
        .map(|(mistake, position)| (mistake, position.position()))
        .collect()
}

/// The dearest mistake in each of some fresh games of the usual opponent against itself.
fn telling<G: ProseGame>(start: G) -> Vec<Lesson> {
    let dearest = |_| {
        let mut referee = Referee::new(start, Seed::fresh().0, DiceMode::Auto);
        for seat in Seat::BOTH {
            referee
                .seat(seat, Bot::named(G::LEVELS[1].1, &start).ok())
                .ok()?;
        }
        mistakes(&referee)
            .into_iter()
            .max_by(|(a, _), (b, _)| a.cost.total_cmp(&b.cost))
    };
    (0..10 * ROUND).filter_map(dearest).take(ROUND).collect()
}

/// Sets one position. True if the person finds the best choice.
fn set<G: ProseGame>(
    position: &G,
    mistake: &Mistake,
    is_own: bool,
    console: &mut Console,
) -> Result<bool, Stop> {
    let narrator = &Narrator {
        you: Some(mistake.player),
        ..Narrator::default()
    };
    let ratings = Solver::new(position).and_then(|mut solver| solver.ratings(position));
    let ratings: Vec<Rating> = ratings.map_err(Failure::Refused)?.collect();
    position.situation(
        Scene {
            past: None,
            narrator,
            captioned: false,
        },
        &mut console.screen,
    )?;
    let chosen = console.ask(
        &narrator.addressed(mistake.player, &position.question()),
        |answer, console| match answer.command() {
            Some(Command::Help(None)) => {
                narrator.tell(
                    &crate::engine::help::rules(position, narrator, false),
                    &mut console.screen,
                )?;
                Ok(Verdict::Aside)
            }
            Some(Command::Game(InGame::Play(Play::Act(action)))) => {
                Ok(ratings.iter().find(|rating| rating.action == action).into())
            }
            _ => Ok(Verdict::Nonsense),
        },
    )?;
    let is_best = chosen.cost == 0.0;
    let verdict = if is_best {
        "Right!".into()
    } else {
        format!("That gives away {}.", cost(chosen.cost))
    };
    console
        .screen
        .say(&format!("{verdict} {}", hint(ratings.iter().copied())))?;
    if is_own {
        console
            .screen
            .say(&format!("In the game, you chose to {}.", mistake.played))?;
    }
    Ok(is_best)
}
