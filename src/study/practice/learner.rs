//! What a person's records and results come to.

use std::collections::{HashMap, HashSet};

use super::{
    exercise::{Exercise, Outcome},
    past_game::{OwnMistake, PastGame, Performance, Report},
};
use crate::base::Action;

/// How many of the latest games are worth giving to a [`Learner`].
pub const GAMES: usize = 100;

/// A prevented mistake counts for as long as it is among so many of the latest results.
const RECENT_RESULTS: usize = 200;

/// A person's past. Only what they chose against the computer counts.
///
/// Two records with the same seed are taken as one game that went on in two ways. A mistake that
/// both have counts once, and only the later of them counts towards a trend.
#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub(super) mistakes: Vec<OwnMistake>,
    /// By an exercise's command.
    pub(super) results: HashMap<String, LatestResult>,
    /// The latest first.
    pub(super) performances: Vec<Performance>,
    counted_choices: HashSet<PlayedAction>,
    /// The name and seed of each game that has a performance.
    counted_games: HashSet<(&'static str, Option<u64>)>,
}

/// How an exercise went the last time.
#[derive(Clone, Debug)]
pub(super) struct LatestResult {
    /// Its place among all results, from the oldest.
    pub place: usize,
    pub outcome: Outcome,
    pub exercise: Exercise,
}

/// One action of one game, which is the same in every record of that game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PlayedAction {
    seed: Option<u64>,
    number: usize,
    position: String,
    played: Option<Action>,
}

impl Learner {
    /// A person with these results, oldest first.
    pub(crate) fn with_results(results: Vec<(Outcome, Exercise)>) -> Self {
        let mut learner = Self::default();
        let first_recent = results.len().saturating_sub(RECENT_RESULTS);
        for (place, (outcome, exercise)) in results.into_iter().enumerate() {
            if outcome == Outcome::Prevented && place >= first_recent {
                learner.mistakes.extend(prevented_mistake(&exercise));
            }
            let command = exercise.command.clone();
            let result = LatestResult {
                place,
                outcome,
                exercise,
            };
            learner.results.insert(command, result);
        }
        learner
    }

    /// Takes in a game that is older than those before it.
    pub(crate) fn take_in(&mut self, game: &PastGame) -> Report {
        let seed = game.setup.seed;
        for (number, mistake) in game.own_mistakes() {
            let action = PlayedAction {
                seed,
                number,
                position: mistake.exercise.command.clone(),
                played: mistake.exercise.played,
            };
            if self.counted_choices.insert(action) {
                self.mistakes.push(mistake);
            }
        }
        if let Some(performance) = game.performance()
            && self.counted_games.insert((performance.game, seed))
        {
            self.performances.push(performance);
        }
        game.report()
    }

    /// How `exercise` went the last time, if the person has met it.
    pub(super) fn outcome_of(&self, exercise: &Exercise) -> Option<Outcome> {
        Some(self.results.get(&exercise.command)?.outcome)
    }
}

/// What the action that a tutor stopped would have cost, if anything.
fn prevented_mistake(exercise: &Exercise) -> Option<OwnMistake> {
    let played = exercise.played?;
    let reason = exercise.why(played).ok()?.reason;
    let rating = reason.other.filter(|other| other.action == played)?;
    Some(OwnMistake {
        exercise: exercise.clone(),
        cost: rating.cost,
        theme: reason.theme?,
    })
}
