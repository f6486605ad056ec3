//! Many games between two players, on all cores.

use std::{mem, ops::Range, sync::Mutex};

use super::{pairing::Pairing, sample::Z};
use crate::{
    base::{
        Action, Cause, Error, Lot, Lots, Player, Refusal, Seat, Seed, Solvable, Status,
        limits::MAX_ACTIONS,
        text::counted,
        watch::{ROOMY_STACK, Unwatched, Watch, in_parallel, locked},
    },
    play::stall::StallDetector,
};

/// Games that one thread takes on at a time. It reports its progress after them.
const BATCH: u64 = 256;

/// A game of more actions is reported at once, as a batch of such games takes seconds.
const LONG_GAME: usize = 1000;

/// The result of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games that player 1 won, and those that player 2 won.
    pub wins: [u64; 2],
    /// The actions in all games together.
    pub actions: u64,
}

impl Tally {
    const NONE: Self = Self {
        wins: [0; 2],
        actions: 0,
    };

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    /// The share of the games that player 1 won.
    pub fn rate(&self) -> f64 {
        self.wins[0] as f64 / self.games() as f64
    }

    /// The half-width of the rate's 95% interval, by the normal approximation.
    pub fn margin(&self) -> f64 {
        Z * (self.rate() * (1.0 - self.rate()) / self.games() as f64).sqrt()
    }

    /// The ends of Wilson's 95% interval for the rate. Unlike the margin, it holds near 0 and 1.
    pub fn interval(&self) -> [f64; 2] {
        let games = self.games() as f64;
        let rate = self.rate();
        let centre = games * rate + Z * Z / 2.0;
        let reach = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        [centre - reach, centre + reach].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
    }

    /// How things stand, as the end of a sentence.
    pub(crate) fn verdict(&self) -> String {
        let [low, high] = self.interval().map(|end| 100.0 * end);
        let rate = 100.0 * self.rate();
        format!(
            "player 1 won {} of {}, which is {rate:.2}%; with 95% confidence, the true chance is {low:.2}% to {high:.2}%",
            self.wins[0],
            counted(self.games() as usize, "game")
        )
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: [0, 1].map(|side| self.wins[side] + other.wins[side]),
            actions: self.actions + other.actions,
        }
    }
}

impl<G: Solvable, A: Player<G> + Clone + Sync, B: Player<G> + Clone + Sync> Pairing<G, A, B> {
    /// Plays a match on all cores, as `match` does.
    ///
    /// Each game has a seed of its own and the sums are integers, so the way in
    /// which threads share the work cannot change the result.
    ///
    /// # Errors
    /// The code of the rule that a player breaks, `limit` for a game of over a million actions, or
    /// `bad-option` for no games.
    pub fn play(&self, games: u64, seed: u64) -> Result<Tally, Error> {
        if games == 0 {
            return Err(Cause::bad_value("games", "at least 1", "0"));
        }
        self.play_watched(games, Seed(seed), Some(ROOMY_STACK), &Unwatched)
    }

    /// Without a `stack` for threads, the games are played in order. A match that is stopped has fewer.
    pub(crate) fn play_watched(
        &self,
        games: u64,
        seed: Seed,
        stack: Option<usize>,
        watch: &dyn Watch,
    ) -> Result<Tally, Error> {
        let sum = Mutex::new(Tally::NONE);
        let add = |news: Tally| {
            let mut sum = locked(&sum);
            *sum = sum.plus(news);
            *sum
        };
        let size = stack.map_or(games, |_| BATCH);
        let play_batch = |batch: usize| {
            let mut players = self.players.clone();
            let mut news = Tally::NONE;
            let first = batch as u64 * size;
            let end = games.min(first + size);
            for game in first..end {
                let start = self.starts[(game % 2) as usize];
                let (winner, actions) =
                    play_out(start, &mut players, seed.of_game(game), |_, _, _| ())?;
                news.wins[winner.map_err(refused)?.index()] += 1;
                news.actions += actions as u64;
                if game + 1 == end || actions > LONG_GAME || stack.is_none() {
                    watch.reach(
                        add(mem::replace(&mut news, Tally::NONE)).games(),
                        games,
                        "games",
                    )?;
                }
            }
            Ok(())
        };
        let outcome: Result<(), Error> = in_parallel(
            games.div_ceil(size) as usize,
            stack.unwrap_or_default(),
            play_batch,
            |(), ()| (),
        );
        let tally = add(Tally::NONE);
        match outcome {
            Ok(()) => Ok(tally),
            Err(_) if watch.check().is_err() && tally.games() > 0 => Ok(tally),
            Err(error) => Err(error),
        }
    }
}

fn refused(refusal: impl Into<Refusal>) -> Error {
    Cause::from(refusal.into()).into()
}

/// One game: who won or why nobody can, and its number of actions. `review` sees each action between its positions.
pub(super) fn play_out<G: Solvable>(
    mut position: G,
    players: &mut (impl Player<G>, impl Player<G>),
    seed: Seed,
    mut review: impl FnMut(&G, Action, &G),
) -> Result<(Result<Seat, Refusal>, usize), Error> {
    let mut detector = StallDetector::new(&position, 0);
    let lots = Lots::new(seed);
    let mut actions = 0;
    let end = loop {
        let stretch = actions..detector.due.clamp(actions + 1, MAX_ACTIONS);
        (position, actions) = play_on(position, players, lots, stretch, &mut review)?;
        let ask = |exit: &G| choose(players, exit.status().seat(), exit, lots.get(actions));
        if let Status::Won(winner) = position.status() {
            break Ok(winner);
        } else if actions == MAX_ACTIONS {
            break Err(Refusal::TooLong { limit: MAX_ACTIONS });
        } else if detector.sees_stall(&position, actions, ask)? {
            let score = position.score();
            break Err(Refusal::Stalled { score });
        }
    };
    players.0.end_game();
    players.1.end_game();
    Ok((end, actions))
}

/// Plays the actions with these numbers, or until a win. Nobody can undo or name a
/// die, so all that is left of refereeing is to ask the players and apply the rules.
fn play_on<G: Solvable>(
    start: G,
    players: &mut (impl Player<G>, impl Player<G>),
    lots: Lots,
    stretch: Range<usize>,
    review: &mut impl FnMut(&G, Action, &G),
) -> Result<(G, usize), Error> {
    let mut position = start;
    position.status().mover().map_err(refused)?;
    for actions in stretch.clone() {
        let (lot, throw) = lots.with_throw(actions, position.dice());
        let action = choose(players, position.status().seat(), &position, lot)?;
        let next = position
            .after(action.with_face(throw), |_| ())
            .map_err(refused)?;
        review(&position, action, &next);
        position = next;
        if let Status::Won(_) = position.status() {
            return Ok((position, actions + 1));
        }
    }
    Ok((position, stretch.end))
}

fn choose<G>(
    (one, two): &mut (impl Player<G>, impl Player<G>),
    seat: Seat,
    position: &G,
    lot: Lot,
) -> Result<Action, Error> {
    match seat {
        Seat::One => one.try_choose(position, lot),
        Seat::Two => two.try_choose(position, lot),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{base::watch::Progress, games::pig::Pig, play::bot::Bot};

    impl Watch for Mutex<Vec<u64>> {
        fn report(&self, progress: Progress) {
            self.lock().unwrap().push(progress.done);
        }
    }

    fn reports(target: u16, games: u64) -> Vec<u64> {
        let start = Pig::new(target, Seat::One, [0, 0], 0).unwrap();
        let bot = Bot::named("hold20", &start).unwrap();
        let heard = Mutex::new(Vec::new());
        Pairing::new(start, bot.clone(), bot)
            .play_watched(games, Seed(1), Some(ROOMY_STACK), &heard)
            .unwrap();
        let mut heard = heard.into_inner().unwrap();
        heard.sort();
        heard
    }

    #[test]
    fn short_games_are_reported_by_the_batch_and_long_ones_singly() {
        assert_eq!(reports(100, 2 * BATCH), [BATCH, 2 * BATCH]);
        assert_eq!(reports(10_000, 3), [1, 2, 3]);
    }
}
