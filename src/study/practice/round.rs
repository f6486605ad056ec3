//! Chooses a round of practice.

use super::{
    advice::Weakness,
    exercise::{Exercise, Outcome},
    learner::Learner,
};
use crate::{
    base::{Action, Error, Seed, text::counted},
    games::{Position, games},
    play::puzzle::puzzle,
};

/// The positions in a round.
const LENGTH: usize = 10;

/// The most of them that have the same answer. In Pig a theme has only one, which would soon be guessed.
const MOST_ALIKE: usize = 7;

/// The most that were missed in earlier rounds.
const MOST_MISSED: usize = 4;

/// A smaller mistake is not worth setting.
const LEAST_COST: f64 = 0.002;

/// The most puzzles that are drawn on the person's weakness. Later ones are on any theme, which brings in
/// the other answer, and fills the round when the weakness has few puzzles left.
const DRAWS_ON_WEAKNESS: usize = 2 * LENGTH;

/// How many are drawn at most.
const MOST_DRAWS: usize = 20 * LENGTH;

/// Positions to set, one after the other.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// Where they come from, in a sentence.
    pub introduction: String,
    /// No two are the same, and the person is player 1 in each.
    pub exercises: Vec<Exercise>,
    answers: Vec<Action>,
}

impl Round {
    /// The sentence for its end, when so many have been solved.
    pub fn closing(&self, solved: usize) -> String {
        format!(
            "You found the best choice in {solved} of {}.",
            counted(self.exercises.len(), "position")
        )
    }

    fn is_full(&self) -> bool {
        self.exercises.len() == LENGTH
    }

    fn has_near_copy(&self, exercise: &Exercise) -> bool {
        self.exercises.iter().any(|it| it.is_near_copy_of(exercise))
    }

    /// Adds `exercise`, unless the round has it already, or too many with its answer. True if it did.
    fn offer(&mut self, exercise: Exercise) -> bool {
        // A result may name a game that is too large to solve.
        let Ok(answer) = exercise.answer() else {
            return false;
        };
        let is_new = self
            .exercises
            .iter()
            .all(|it| it.command != exercise.command);
        let alike = self.answers.iter().filter(|&&other| other == answer);
        let fits = is_new && alike.count() < MOST_ALIKE;
        if fits {
            self.exercises.push(exercise);
            self.answers.push(answer);
        }
        fits
    }
}

impl Learner {
    /// The next round, of the `game` with that name or of all. It has the person's costliest mistakes that are
    /// yet to be tried, then those missed longest ago, then fresh puzzles, which follow from `seed`.
    ///
    /// # Errors
    /// `unknown-game`.
    pub fn round(&self, game: Option<&str>, seed: u64) -> Result<Round, Error> {
        let games = match game {
            Some(name) => vec![Position::named(name)?],
            None => games().collect(),
        };
        self.round_of(&games, seed)
    }

    /// The next round of one game, under the rules of `start` alone.
    pub(crate) fn round_under(&self, start: Position, seed: u64) -> Result<Round, Error> {
        let fits = |exercise: &Exercise| exercise.puzzle_start() == start;
        let mut learner = self.clone();
        learner.mistakes.retain(|mistake| fits(&mistake.exercise));
        learner.results.retain(|_, result| fits(&result.exercise));
        learner.round_of(&[start], seed)
    }

    fn round_of(&self, games: &[Position], seed: u64) -> Result<Round, Error> {
        let is_wanted = |exercise: &Exercise| games.iter().any(|&game| exercise.is_of(game));
        let mut round = Round::default();

        // The missed ones get their places first, or new mistakes would always crowd them out.
        let missed = self.missed().filter(is_wanted).filter(Exercise::teaches);
        for exercise in missed.take(MOST_MISSED) {
            // What was played there was a try in practice, and is not recalled.
            round.offer(Exercise::new(exercise.position, None));
        }
        let missed = round.exercises.len();
        let untried = self.untried().filter(is_wanted).filter(Exercise::teaches);
        for exercise in untried {
            if round.is_full() {
                break;
            }
            round.offer(exercise);
        }
        round.exercises.rotate_left(missed);
        let own = round.exercises.len();

        let weakness = self.costliest_weakness(games);
        self.fill_with_puzzles(&mut round, games, weakness, Seed(seed))?;
        // The order in which they were drawn would give their answers away.
        let mut random_keys = (0..).map(|draw| Seed(!seed).of_game(draw).0);
        round.exercises[own..].sort_by_cached_key(|_| random_keys.next());

        round.introduction = introduction(own, weakness);
        Ok(round)
    }

    /// The positions that were missed the last time, the longest ago first.
    fn missed(&self) -> impl Iterator<Item = Exercise> {
        let mut results: Vec<_> = self.results.values().collect();
        results.retain(|result| result.outcome == Outcome::Missed);
        results.sort_by_key(|result| result.place);
        results.into_iter().map(|it| it.exercise.clone())
    }

    /// The mistakes that have not been set yet, the costliest first.
    fn untried(&self) -> impl Iterator<Item = Exercise> {
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.retain(|mistake| {
            let outcome = self.outcome_of(&mistake.exercise);
            mistake.cost >= LEAST_COST && matches!(outcome, None | Some(Outcome::Prevented))
        });
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes.into_iter().map(|it| it.exercise.clone())
    }

    fn fill_with_puzzles(
        &self,
        round: &mut Round,
        games: &[Position],
        weakness: Option<Weakness>,
        seed: Seed,
    ) -> Result<(), Error> {
        let mut theme = weakness.map(|weakness| weakness.theme);
        for draw in 0..MOST_DRAWS {
            if round.is_full() {
                break;
            }
            let game = weakness.map_or(games[draw % games.len()], |weakness| weakness.game);
            let seed = seed.of_game(draw as u64);
            let is_wanted = |it: &Exercise| {
                self.outcome_of(it).is_none() && !round.has_near_copy(it) && it.teaches()
            };
            let fresh = |position| Exercise::new(position, None);
            let exercise = fresh(puzzle(game, theme, seed, |it| is_wanted(&fresh(it)))?);
            let has_enough_alike = is_wanted(&exercise) && !round.offer(exercise);
            if has_enough_alike || draw + 1 == DRAWS_ON_WEAKNESS {
                theme = None;
            }
        }
        Ok(())
    }
}

/// For a round that begins with so many of the person's `own` positions.
fn introduction(own: usize, weakness: Option<Weakness>) -> String {
    let puzzles = match weakness {
        Some(weakness) => format!("fresh puzzles, mostly on {}", weakness.theme.about),
        None => "fresh puzzles".into(),
    };
    match own {
        0 => format!("No mistakes of yours are waiting, so these are {puzzles}."),
        LENGTH => "These are positions in which you went wrong.".into(),
        _ => format!("First come positions in which you went wrong, and then {puzzles}."),
    }
}
