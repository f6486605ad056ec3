//! Many games between two players, on all cores.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{
    pairing::Pairing,
    watch::{Progress, Unwatched, Watch, in_parallel},
};
use crate::{
    error::{Error, Fault, Refusal},
    game::{Action, Game, Seat, Status},
    limits::MAX_ACTIONS,
    player::Player,
    table::{Lots, Seed},
};

/// Games that one thread takes on at a time. It reports its progress after them.
const BATCH: u64 = 256;

/// A game of more actions is reported at once, as a batch of such games takes seconds.
const LONG_GAME: usize = 1000;

/// The result of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games that player 1 won, and those that player 2 won.
    pub wins: [u64; 2],
    /// The actions in all games together.
    pub actions: u64,
}

impl Tally {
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
        1.96 * (self.rate() * (1.0 - self.rate()) / self.games() as f64).sqrt()
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: [0, 1].map(|side| self.wins[side] + other.wins[side]),
            actions: self.actions + other.actions,
        }
    }
}

impl<G: Game, A: Player<G> + Clone + Sync, B: Player<G> + Clone + Sync> Pairing<G, A, B> {
    /// Plays a match on all cores, as `match` does.
    ///
    /// Each game has a seed of its own and the sums are integers, so the way in
    /// which threads share the work cannot change the result.
    ///
    /// # Errors
    /// The code of the rule that a player breaks, or `limit` for a game of over a million actions.
    pub fn play(&self, games: u64, seed: u64) -> Result<Tally, Error> {
        self.play_watched(games, Seed(seed), &Unwatched)
    }

    pub(crate) fn play_watched(
        &self,
        games: u64,
        seed: Seed,
        watch: &dyn Watch,
    ) -> Result<Tally, Error> {
        let done = AtomicU64::new(0);
        let play_batch = |batch: usize| {
            let mut players = self.players.clone();
            let mut tally = Tally::default();
            let first = batch as u64 * BATCH;
            let (mut reported, end) = (first, games.min(first + BATCH));
            for game in first..end {
                let start = self.starts[(game % 2) as usize];
                let (winner, actions) =
                    play_out(start, &mut players, seed.of_game(game)).map_err(Fault::from)?;
                tally.wins[winner.index()] += 1;
                tally.actions += actions as u64;
                if game + 1 == end || actions > LONG_GAME {
                    let news = game + 1 - reported;
                    reported += news;
                    let done = done.fetch_add(news, Ordering::Relaxed) + news;
                    watch.report(Progress {
                        done,
                        total: games,
                        unit: "games",
                    });
                    watch.check()?;
                }
            }
            Ok(tally)
        };
        in_parallel(games.div_ceil(BATCH) as usize, play_batch, Tally::plus)
    }
}

/// One game, and its number of actions. Nobody can look on, undo or name a die,
/// so all that is left of refereeing is to ask the players and apply the rules.
#[inline(never)]
fn play_out<G: Game>(
    start: G,
    (one, two): &mut (impl Player<G>, impl Player<G>),
    seed: Seed,
) -> Result<(Seat, usize), Refusal> {
    let (mut position, lots) = (start, Lots::new(seed));
    for actions in 0..MAX_ACTIONS {
        let (lot, face) = lots.with_face(actions);
        let action = match position.status().mover()? {
            Seat::One => one.choose(&position, lot),
            Seat::Two => two.choose(&position, lot),
        };
        position = match action {
            // Spelt out, so that the common case is compiled on its own.
            Action::Roll => position.after(Action::Roll.with_face(face), |_| ())?,
            _ => position.after(action.with_face(face), |_| ())?,
        };
        if let Status::Won(winner) = position.status() {
            return Ok((winner, actions + 1));
        }
    }
    Err(Refusal::TooLong { limit: MAX_ACTIONS })
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::{game::Pig, player::Bot};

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
            .play_watched(games, Seed(1), &heard)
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
