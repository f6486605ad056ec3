//! Judges two bots by play: thirty runs, each with fresh processes and as many games as the first.

use super::{
    series::{LuckFilter, Opponents, PlayedGame, Series},
    statistics::{RISK, students_t},
};
use crate::{
    base::{Error, Solvable, watch::Watch},
    play::outside_player::{BudgetUsed, is_out_of_time},
};

pub(super) const RUNS: usize = 30;

/// The margin that the number of games is chosen for.
const GOAL: f64 = 0.0025;

/// The first run plays so many games, time allowing, before it trusts their spread.
const ENOUGH_TO_PLAN: usize = 100;

/// The same for each of many pairings.
const FEWEST_WANTED: usize = 8;

/// Plans leave some time over, as later games can take longer.
pub(super) const PLANNED_PART: f64 = 0.8;

/// Plays the runs in about `share` of the budget, or in as much of it as they need.
/// `visit` sees the games of each run. A bot that spends its budget fails only if it finishes no run.
pub(super) fn duel<G: Solvable>(
    mut opponents: Opponents<G>,
    share: f64,
    watch: &dyn Watch,
    mut visit: impl FnMut(&[PlayedGame<G>]),
) -> Result<Series, Error> {
    let bots = [opponents.bots.0.clone(), opponents.bots.1.clone()];
    let has_time = |games| {
        bots.iter()
            .all(|bot| has_time_for_two_more(bot.budget_used(), games as f64, share))
    };
    let mut series = Series::default();
    while series.runs() < RUNS {
        watch.reach(series.runs() as u64, RUNS as u64, "runs")?;
        let played = series.games();
        let run = match series.run_length() {
            None => first_run(&mut opponents, 1, has_time, watch),
            Some(length) => play_run(&mut opponents, played, length, watch),
        };
        let [one, two] = &bots;
        match run.and_then(|games| one.dismiss().and(two.dismiss()).map(|()| games)) {
            Ok(games) => {
                series.add_run(&games);
                visit(&games);
            }
            Err(error) if is_out_of_time(&error) && played > 0 => break,
            Err(error) => return Err(error),
        }
    }
    Ok(series)
}

/// Plays `length` games, which follow so many `played` ones.
pub(super) fn play_run<G: Solvable>(
    opponents: &mut Opponents<G>,
    played: u64,
    length: u64,
    watch: &dyn Watch,
) -> Result<Vec<PlayedGame<G>>, Error> {
    let play = |number| watch.check().and_then(|()| opponents.play(number));
    (played..played + length).map(play).collect()
}

/// Plays two games at a time, until thirty such runs would give a small margin, or `has_time` says that
/// there is none for two more than so many. The margin is that of a mean over so many `pairings` like this one.
pub(super) fn first_run<G: Solvable>(
    opponents: &mut Opponents<G>,
    pairings: usize,
    has_time: impl Fn(u64) -> bool,
    watch: &dyn Watch,
) -> Result<Vec<PlayedGame<G>>, Error> {
    let games_for_each_variance =
        (students_t(RISK, RUNS - 1) / GOAL).powi(2) / (RUNS * pairings) as f64;
    let fewest = (ENOUGH_TO_PLAN / pairings).max(FEWEST_WANTED);
    let mut games = Vec::new();
    let mut filter = LuckFilter::default();
    let mut sums = [0.0; 2];
    let mut squares = 0.0;
    loop {
        let two = play_run(opponents, games.len() as u64, 2, watch)?;
        for (sum, game) in sums.iter_mut().zip(&two) {
            let result = filter.next(game);
            *sum += result;
            squares += result * result;
        }
        games.extend(two);

        let count = games.len() as f64;
        // Each start has a mean of its own.
        let variance = (squares - 2.0 * (sums[0].powi(2) + sums[1].powi(2)) / count) / count;
        let has_enough = games.len() >= fewest && count >= variance * games_for_each_variance;
        if has_enough || !has_time(games.len() as u64) {
            return Ok(games);
        }
    }
}

fn has_time_for_two_more(used: BudgetUsed, games: f64, share: f64) -> bool {
    // A bot that is slow to start gets fewer runs, so that it does not spend all its time on starting.
    let allowed = (PLANNED_PART * share / RUNS as f64).max(2.0 * used.to_start);
    used.in_all + 2.0 * (used.in_all - used.to_start) / games <= allowed
}
