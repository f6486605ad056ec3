//! Many games between two players, on all cores.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::{ThreadPoolBuilder, prelude::*};

use crate::{
    error::Refusal,
    game::{Action, Game, Seat, Status},
    limits::MAX_ACTIONS,
    player::Player,
    table::{Lots, Seed},
};

/// Games that one thread takes on at a time. It reports its progress after them.
const BATCH: u64 = 256;

/// A game of more actions is reported at once, as a batch of such games takes seconds.
const LONG_GAME: usize = 1000;

/// A game needs little stack, and the usual 2 MiB for each of many cores would strain a memory limit.
const STACK: usize = 128 * 1024;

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
    const EMPTY: Self = Self {
        wins: [0, 0],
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
        1.96 * (self.rate() * (1.0 - self.rate()) / self.games() as f64).sqrt()
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: [0, 1].map(|side| self.wins[side] + other.wins[side]),
            actions: self.actions + other.actions,
        }
    }
}

/// Plays `games` games, from each of `starts` by turns. `progress` hears how many
/// are done, and can stop the match with an error.
///
/// Each game has a seed of its own and the sums are integers, so the way in
/// which threads share the work cannot change the result.
pub(crate) fn play_match<G: Game, P: Player<G> + Clone + Sync, E: From<Refusal> + Send>(
    starts: [G; 2],
    players: &[P; 2],
    seed: Seed,
    games: u64,
    progress: &(dyn Fn(u64) -> Result<(), E> + Sync),
) -> Result<Tally, E> {
    let done = AtomicU64::new(0);
    let play_batch = |batch: u64| {
        let mut players = players.clone();
        let mut tally = Tally::EMPTY;
        let (mut reported, end) = (batch * BATCH, games.min((batch + 1) * BATCH));
        for game in batch * BATCH..end {
            let (winner, actions) = play_out(
                starts[(game % 2) as usize],
                &mut players,
                seed.of_game(game),
            )?;
            tally.wins[winner.index()] += 1;
            tally.actions += actions as u64;
            if game + 1 == end || actions > LONG_GAME {
                let news = game + 1 - reported;
                reported += news;
                progress(done.fetch_add(news, Ordering::Relaxed) + news)?;
            }
        }
        Ok(tally)
    };
    let batches = 0..games.div_ceil(BATCH);
    let pool = (games > BATCH).then(|| ThreadPoolBuilder::new().stack_size(STACK).build());
    match pool {
        Some(Ok(pool)) => pool.install(|| {
            let tallies = batches.into_par_iter().map(play_batch);
            tallies.try_reduce(|| Tally::EMPTY, |a, b| Ok(a.plus(b)))
        }),
        // There is nothing to share, or the system has no threads to spare.
        None | Some(Err(_)) => batches
            .map(play_batch)
            .try_fold(Tally::EMPTY, |a, b| Ok(a.plus(b?))),
    }
}

/// One game, and its number of actions. Nobody can look on, undo or name a die,
/// so all that is left of refereeing is to ask the players and apply the rules.
#[inline(never)]
fn play_out<G: Game, P: Player<G>>(
    start: G,
    players: &mut [P; 2],
    seed: Seed,
) -> Result<(Seat, usize), Refusal> {
    let (mut position, lots) = (start, Lots::new(seed));
    for actions in 0..MAX_ACTIONS {
        let (lot, face) = lots.with_face(actions);
        let action = players[position.status().mover()?.index()].choose(&position, lot);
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

    fn reports(target: u16, games: u64) -> Vec<u64> {
        let start = Pig::new(target, Seat::One, [0, 0], 0).unwrap();
        let players = ["hold20"; 2].map(|name| Bot::hire(name, &start).ok().unwrap());
        let heard = Mutex::new(Vec::new());
        let hear = |done| {
            heard.lock().unwrap().push(done);
            Ok::<(), Refusal>(())
        };
        play_match([start; 2], &players, Seed(1), games, &hear).unwrap();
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
