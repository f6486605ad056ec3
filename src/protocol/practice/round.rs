//! Chooses a round of practice.

use super::{
    exercise::{Exercise, Outcome},
    learner::Learner,
};
use crate::{
    base::{Action, Error, Seed, Theme, text::counted},
    games::{Listed, Position, games, with_game},
    play::puzzle::puzzle,
};

/// The positions in a round.
const LENGTH: usize = 10;

/// The most of them that have the same answer. In Pig a theme has only one, which would soon be guessed.
const ALIKE: usize = 7;

/// The most that were missed in earlier rounds.
const RETURNING: usize = 4;

/// A smaller slip is not worth setting.
const LEAST_COST: f64 = 0.002;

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

    /// Adds `exercise` if it fits in, and says whether it did.
    fn offer(&mut self, exercise: &Exercise) -> bool {
        let is_set = |other: &Exercise| other.command == exercise.command;
        if self.exercises.len() == LENGTH || self.exercises.iter().any(is_set) {
            return false;
        }
        let Ok((reason, _)) = exercise.reason(exercise.position.legal()[0]) else {
            return false;
        };
        let alike = self.answers.iter().filter(|&&it| it == reason.best.action);
        let fits = alike.count() < ALIKE;
        if fits {
            self.exercises.push(exercise.clone());
            self.answers.push(reason.best.action);
        }
        fits
    }
}

impl Learner {
    /// The next round, of the `game` with that name or of all. It has the person's dearest mistakes that are
    /// yet to be tried, then those missed longest ago, then fresh puzzles, which follow from `seed`.
    ///
    /// # Errors
    /// `unknown-game`.
    pub fn round(&self, game: Option<&str>, seed: u64) -> Result<Round, Error> {
        fn fresh<G: Listed>(_: G, theme: Option<&Theme>, seed: Seed) -> Result<Exercise, Error> {
            Ok(Exercise::new(puzzle::<G>(theme, seed)?.position(), None))
        }
        let games: Vec<Position> = game.map_or(Ok(games().collect()), |name| {
            Position::named(name).map(|game| vec![game])
        })?;
        let is_wanted = |exercise: &&Exercise| games.iter().any(|&game| exercise.is_of(game));
        let outcome = |exercise: &Exercise| Some(self.results.get(&exercise.command)?.1);
        let mut round = Round::default();

        let mut results = Vec::from_iter(self.results.values());
        results.sort_by_key(|(place, ..)| place);
        results.retain(|(_, outcome, it)| *outcome == Outcome::Missed && is_wanted(&it));
        let missed = results
            .iter()
            .map(|(.., it)| Exercise::new(it.position, None));
        let returning = missed.take(RETURNING).filter(|it| round.offer(it)).count();

        let mut slips = Vec::from_iter(self.mistakes.iter().filter(|it| it.cost >= LEAST_COST));
        slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        slips.retain(|slip| matches!(outcome(&slip.exercise), None | Some(Outcome::Prevented)));
        let untried = slips.iter().map(|slip| &slip.exercise).filter(is_wanted);
        let own = untried.filter(|exercise| round.offer(exercise)).count();
        round.exercises.rotate_left(returning);

        let dearest = games
            .iter()
            .filter_map(|&game| Some((game, self.dearest(game)?)));
        let dearest = dearest.max_by(|(_, (_, a)), (_, (_, b))| a.total_cmp(b));
        for draw in 0..20 * LENGTH {
            let game = dearest.map_or(games[draw % games.len()], |(game, _)| game);
            // The later draws are of any theme, for the other answer and for when a theme has few puzzles left.
            let theme = dearest
                .map(|(_, (theme, _))| theme)
                .filter(|_| draw < 2 * LENGTH);
            if round.exercises.len() == LENGTH {
                break;
            }
            let exercise =
                with_game!(game, game => fresh(game, theme, Seed(seed).of_game(draw as u64)))?;
            if outcome(&exercise).is_none() {
                round.offer(&exercise);
            }
        }
        // The order of the puzzles must not give their answers away.
        let mut draws = (0..).map(|draw| Seed(!seed).of_game(draw).0);
        round.exercises[own + returning..].sort_by_cached_key(|_| draws.next());

        let puzzles = dearest.map_or("fresh puzzles".into(), |(_, (theme, _))| {
            format!("fresh puzzles, mostly on {}", theme.about)
        });
        round.introduction = match own + returning {
            0 => format!("No mistakes of yours are waiting, so these are {puzzles}."),
            LENGTH => "These are positions in which you went wrong.".into(),
            _ => format!("First come positions in which you went wrong, and then {puzzles}."),
        };
        Ok(round)
    }
}
