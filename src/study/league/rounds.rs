//! The real games of a league, after each bot that is judged by play has met `optimal`.
//!
//! In each of thirty rounds, every such bot has one fresh process, which meets all its rivals.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Field, Participant, results::Meeting};
use crate::{
    base::{Error, Seat, Solvable, limits::STACK, watch::Watch},
    play::{bot::Bot, outside_player::is_out_of_time},
    study::{
        duel::{PLANNED_PART, RUNS, first_run, play_run},
        entrant::Conditions,
        parallel::in_parallel,
        series::{PlayedGame, Series},
        statistics::RISK,
    },
};

/// A bot whose margin against `optimal` is wider counts in nobody else's mean or rank.
const CLOSE: f64 = 0.005;

/// The two starts.
const FEWEST: u64 = 2;

pub(super) fn is_close(series: &Series) -> bool {
    series.runs() == RUNS && series.wins(Seat::One).margin(RISK) <= CLOSE
}

/// Two bots that are to play, and their runs so far.
struct Fixture {
    pair: [usize; 2],
    /// What both have time for in a round.
    most_games: u64,
    series: Series,
}

pub(super) fn play<G: Solvable>(
    field: &mut Field<G>,
    conditions: &Conditions<G>,
    watch: &dyn Watch,
) -> Result<(), Error> {
    for number in 0..field.named {
        let is_too_slow = affordable_games(field, number).is_some_and(|games| games < FEWEST);
        if let Participant::Played { is_close, .. } = &mut field.entries[number] {
            *is_close &= !is_too_slow;
        }
    }
    let mut sessions = schedule(field);
    let mut is_out = vec![false; field.entries.len()];
    for round in 0..RUNS {
        sessions.retain(|session| !session.is_empty());
        if sessions.is_empty() {
            break;
        }
        watch.reach(round as u64, RUNS as u64, "rounds of real games")?;
        let mut runs = Vec::new();
        for session in &sessions {
            runs.extend(play_session(field, session, conditions, watch)?);
        }
        end_round(field, &mut is_out)?;
        // A round that a bot does not finish is void for it, so that all its rivals get equal games.
        for (fixture, games) in sessions.iter_mut().flatten().zip(runs) {
            if fixture.pair.iter().all(|&number| !is_out[number]) {
                fixture.series.add_run(&games);
                field
                    .results
                    .insert(fixture.pair, Meeting::Played(fixture.series.clone()));
            }
        }
        for session in &mut sessions {
            session.retain(|fixture| fixture.pair.iter().all(|&number| !is_out[number]));
        }
    }
    Ok(())
}

/// How many games a bot has time for against each rival in a round. `None` if it is not judged by play.
fn affordable_games<G: Solvable>(field: &Field<G>, number: usize) -> Option<u64> {
    let Participant::Played { entrant, .. } = &field.entries[number] else {
        return None;
    };
    let played = field.results.runs(number, field.optimal)?.games;
    let used = entrant.bot.budget_used().in_all;
    let games_left = PLANNED_PART * (1.0 - used) / used * played as f64;
    let rivals = field.rivals(number).filter(|&other| other != field.optimal);
    Some((games_left / (RUNS * rivals.count()) as f64) as u64)
}

/// The fixtures of a round, in sessions. No bot plays twice in a session, so its fixtures can run at once.
///
/// The bots that count meet first, and as if the others were not there.
fn schedule<G: Solvable>(field: &Field<G>) -> Vec<Vec<Fixture>> {
    let (counted, rough): (Vec<usize>, Vec<usize>) =
        field.sound().partition(|&it| field.entries[it].counts());
    let affordable: Vec<_> = (0..field.named)
        .map(|number| affordable_games(field, number))
        .collect();
    let fixture = |pair: [usize; 2]| {
        let most_games = pair.iter().filter_map(|&number| affordable[number]).min()?;
        (!field.results.have_met(pair[0], pair[1])).then(|| Fixture {
            pair,
            most_games,
            series: Series::default(),
        })
    };
    let empty_sessions = |count| {
        std::iter::repeat_with(Vec::new)
            .take(count)
            .collect::<Vec<_>>()
    };
    let mut among_counted = empty_sessions(counted.len());
    let mut with_rough = empty_sessions(counted.len().max(rough.len()));
    for (place, &bot) in counted.iter().enumerate() {
        // Pairs whose places have the same sum have no bot in common.
        for (other_place, &other) in counted.iter().enumerate().skip(place + 1) {
            among_counted[(place + other_place) % counted.len()].extend(fixture([bot, other]));
        }
        for (other_place, &other) in rough.iter().enumerate() {
            let session = (place + other_place) % with_rough.len();
            with_rough[session].extend(fixture([other, bot]));
        }
    }
    among_counted.into_iter().chain(with_rough).collect()
}

/// The games of each fixture. Where a bot fails there are none, and the bot knows why.
fn play_session<G: Solvable>(
    field: &Field<G>,
    session: &[Fixture],
    conditions: &Conditions<G>,
    watch: &dyn Watch,
) -> Result<Vec<Vec<PlayedGame<G>>>, Error> {
    let play_fixture = |index: usize| {
        let fixture = &session[index];
        let entrant = |number: usize| field.entries[number].entrant().expect("it has not failed");
        let [one, two] = fixture.pair.map(|number| &entrant(number).bot);
        let mut opponents = conditions.opponents(one, two)?;
        opponents.seed = conditions.seed.of_game(hash_of_names(one, two));
        let played = fixture.series.games();
        let pairings = field.rivals(fixture.pair[0]).count().max(1);
        let has_time = |games| games + FEWEST <= fixture.most_games;
        let run = match played.checked_div(fixture.series.runs() as u64) {
            None => first_run(&mut opponents, pairings, has_time, watch),
            Some(length) => play_run(&mut opponents, played, length, watch),
        };
        match run {
            Ok(mut games) => {
                // Only a grade needs the choices, and a round of a large league has millions.
                games.iter_mut().for_each(|game| game.choices = Vec::new());
                Ok(vec![games])
            }
            Err(error) if error.bot_failure.is_some() => Ok(vec![Vec::new()]),
            Err(error) => Err(error),
        }
    };
    in_parallel(session.len(), STACK, play_fixture, |mut all, more| {
        all.extend(more);
        all
    })
}

/// By this, a pair's dice do not depend on who else is in the league.
fn hash_of_names<G: Solvable>(one: &Bot<G>, two: &Bot<G>) -> u64 {
    let mut hasher = DefaultHasher::new();
    (one.name(), two.name()).hash(&mut hasher);
    hasher.finish()
}

/// Ends every process, and marks the bots that have failed or spent their budgets.
fn end_round<G: Solvable>(field: &mut Field<G>, is_out: &mut [bool]) -> Result<(), Error> {
    for (entry, is_out) in field.entries.iter_mut().zip(is_out) {
        let Participant::Played {
            entrant, is_close, ..
        } = entry
        else {
            continue;
        };
        let Some(error) = entrant
            .bot
            .dismiss()
            .err()
            .or_else(|| entrant.bot.failure())
        else {
            continue;
        };
        *is_out = true;
        if is_out_of_time(&error) {
            *is_close = false;
        } else if error.bot_failure.is_some() {
            *entry = Participant::Failed(error);
        } else {
            return Err(error);
        }
    }
    Ok(())
}
