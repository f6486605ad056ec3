//! The real games of a bot that is not steady: first against `optimal`, then against the rest of the field.

use crate::{
    base::{Error, Solvable, watch::Watch},
    play::{bot::Bot, outside_player::is_out_of_time},
    study::{
        duel::{PLANNED_PART, RUNS, play_runs},
        entrant::{Conditions, Entrant},
        grade::Grade,
        series::Series,
        statistics::RunMeans,
    },
};

/// A run has at least the two starts.
const SHORTEST_RUN: u64 = 2;

/// A place takes so many games against each bot of the field.
const GAMES_FOR_A_PLACE: u64 = SHORTEST_RUN * RUNS as u64;

#[derive(Clone)]
pub(crate) struct PlayedBot<G: Solvable> {
    pub entrant: Entrant<G>,
    pub grade: Grade<G>,
    pub pace: Pace,
    pub(super) against_optimal: Series,
    /// In the order of the field. It has met all of them, or none.
    pub(super) against_others: Vec<Series>,
    /// It has had the games that a place takes.
    pub has_place: bool,
}

/// How long a bot takes, in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub to_start: f64,
    pub to_answer: f64,
}

impl<G: Solvable> PlayedBot<G> {
    /// Plays in about `share` of its budget.
    pub(super) fn meet_optimal(
        entrant: Entrant<G>,
        conditions: &Conditions<G>,
        share: f64,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let (grade, series) = entrant.play_optimal(conditions, share, watch)?;
        let used = entrant.bot.budget_used();
        let pace = Pace {
            to_start: used.budget_seconds * used.to_start,
            to_answer: used.budget_seconds * used.answering / series.choices.max(1) as f64,
        };
        Ok(Self {
            entrant,
            grade,
            pace,
            against_optimal: series,
            against_others: Vec::new(),
            has_place: false,
        })
    }

    /// Plays `rivals` in what is left of its budget, unless it is too slow for a place.
    pub(super) fn meet(
        &mut self,
        rivals: &[Bot<G>],
        conditions: &Conditions<G>,
        watch: &dyn Watch,
    ) -> Result<(), Error> {
        let games = self.against_optimal.games;
        if games < GAMES_FOR_A_PLACE || rivals.is_empty() {
            self.has_place = games >= GAMES_FOR_A_PLACE;
            return Ok(());
        }
        let used = self.entrant.bot.budget_used().in_all;
        let games_left = PLANNED_PART * (1.0 - used) / used * games as f64;
        let longest_run = (games_left / (RUNS * rivals.len()) as f64) as u64;
        if longest_run < SHORTEST_RUN {
            return Ok(());
        }
        let mut meetings = Vec::new();
        for (number, rival) in (0..).zip(rivals) {
            let mut opponents = conditions.opponents(&self.entrant.bot, rival)?;
            // With dice of its own for each rival, their luck evens out.
            opponents.seed = conditions.seed.of_game(number);
            meetings.push(opponents);
        }
        let has_time = |games| games + SHORTEST_RUN <= longest_run;
        let series = match play_runs(meetings, has_time, watch, |_| ()) {
            Err(error) if is_out_of_time(&error) => return Ok(()),
            series => series?,
        };
        self.has_place = series[0].games >= GAMES_FOR_A_PLACE;
        if self.has_place {
            self.against_others = series;
        }
        Ok(())
    }

    /// Its mean against the field in each run that it has played against all of them.
    pub(super) fn mean_of_each_run(&self, is_optimal_in_field: bool) -> Option<RunMeans> {
        let optimal = is_optimal_in_field.then_some(&self.against_optimal);
        let all = self.against_others.iter().chain(optimal);
        RunMeans::mean_of(&all.map(Series::wins).collect::<Vec<_>>())
    }
}
