//! Judges bots by play: thirty runs, each with fresh processes and as many games as the first.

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

/// Plays the runs in about `share` of the budget, or in as much of it as they need. `visit` sees the games of each.
pub(super) fn duel<G: Solvable>(
    opponents: Opponents<G>,
    share: f64,
    watch: &dyn Watch,
    visit: impl FnMut(&[PlayedGame<G>]),
) -> Result<Series, Error> {
    let bots = [opponents.bots.0.clone(), opponents.bots.1.clone()];
    let has_time = |games| {
        bots.iter()
            .all(|bot| has_time_for_two_more(bot.budget_used(), games as f64, share))
    };
    Ok(play_runs(vec![opponents], has_time, watch, visit)?.swap_remove(0))
}

/// The series of each of the `meetings`. In a run, one fresh process of a bot plays all those that it is in.
/// `visit` sees the games of each meeting in each run.
///
/// A run that spends a budget is void, so that all get equal games. That is an error only in the first.
pub(super) fn play_runs<G: Solvable>(
    mut meetings: Vec<Opponents<G>>,
    has_time: impl Fn(u64) -> bool,
    watch: &dyn Watch,
    mut visit: impl FnMut(&[PlayedGame<G>]),
) -> Result<Vec<Series>, Error> {
    let mut all_series = vec![Series::default(); meetings.len()];
    for finished in 0..RUNS {
        watch.reach(finished as u64, RUNS as u64, "runs")?;
        let run = match play_run(&mut meetings, &all_series, &has_time, watch) {
            Err(error) if is_out_of_time(&error) && finished > 0 => break,
            run => run?,
        };
        for (series, games) in all_series.iter_mut().zip(run) {
            series.add_run(&games);
            visit(&games);
        }
    }
    Ok(all_series)
}

/// The games of each meeting in the next run, after which the processes end.
fn play_run<G: Solvable>(
    meetings: &mut [Opponents<G>],
    all_series: &[Series],
    has_time: impl Fn(u64) -> bool,
    watch: &dyn Watch,
) -> Result<Vec<Vec<PlayedGame<G>>>, Error> {
    let mut run = Vec::new();
    for (opponents, series) in meetings.iter_mut().zip(all_series) {
        run.push(match series.run_length() {
            None => first_run(opponents, all_series.len(), &has_time, watch)?,
            Some(length) => opponents.play(series.games, length, watch)?,
        });
    }
    for Opponents { bots, .. } in meetings {
        bots.0.dismiss().and(bots.1.dismiss())?;
    }
    Ok(run)
}

/// Plays two games at a time, until thirty such runs would give a small margin, or `has_time` says that
/// there is none for two more than so many. The margin is that of a mean over so many `pairings` like this one.
fn first_run<G: Solvable>(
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
        let two = opponents.play(games.len() as u64, 2, watch)?;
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
