//! Many games between two players, on all cores.

use std::{mem, ops::Range, sync::Mutex};

use super::{pairing::Pairing, parallel::in_parallel, statistics::Z};
use crate::{
    base::{
        Action, Cause, Dice, Error, Game, Lot, Lots, Player, Refusal, Seat, Seed, Solvable, Status,
        Step,
        limits::MAX_ACTIONS,
        watch::{Progress, Unwatched, Watch, locked},
    },
    play::{outside_player::is_out_of_time, stall::StallDetector},
};

/// For a user's code, as much as a main thread usually has.
const ROOMY_STACK: usize = 8 * 1024 * 1024;

/// Games that one thread takes on at a time. It reports its progress after them.
const BATCH: u64 = 256;

/// A game of more actions is reported at once, as a batch of such games takes seconds.
const LONG_GAME: usize = 1000;

/// A match that a command has played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayedMatch {
    /// The seed that repeats it.
    pub seed: u64,
    /// The wins and actions.
    pub tally: Tally,
    /// The match was stopped before its last game.
    pub is_partial: bool,
}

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

    /// How far the true chance may be from the rate: the distance to the further end of the [interval](Self::interval).
    pub fn margin(&self) -> f64 {
        let [low, high] = self.interval();
        (self.rate() - low).max(high - self.rate())
    }

    /// The ends of Wilson's 95% interval for the rate. It holds near 0 and 1 too.
    pub fn interval(&self) -> [f64; 2] {
        let games = self.games() as f64;
        let rate = self.rate();
        let centre = games * rate + Z * Z / 2.0;
        let reach = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        [centre - reach, centre + reach].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
    }

    /// Adds a game. One that could not end is an error.
    fn add(&mut self, end: GameEnd) -> Result<(), Error> {
        self.wins[end.winner.map_err(refused)?.index()] += 1;
        self.actions += end.actions as u64;
        Ok(())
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
        self.play_on_all_cores(games, Seed(seed), ROOMY_STACK, &Unwatched)
    }

    /// Each thread has copies of the players, and a `stack` of this size. A match that is stopped has fewer games.
    pub(crate) fn play_on_all_cores(
        &self,
        games: u64,
        seed: Seed,
        stack: usize,
        watch: &dyn Watch,
    ) -> Result<Tally, Error> {
        let sum = Mutex::new(Tally::NONE);
        let report = |news: Tally| {
            let done = {
                let mut sum = locked(&sum);
                *sum = sum.plus(news);
                sum.games()
            };
            watch.report(Progress {
                done,
                total: games,
                unit: "games",
                is_even: true,
            });
            watch.check()
        };
        let play_batch = |batch: usize| {
            let mut players = self.players.clone();
            let mut news = Tally::NONE;
            let first = batch as u64 * BATCH;
            let last = games.min(first + BATCH) - 1;
            for game in first..=last {
                let end = self.play_game(&mut players, seed, game)?;
                let is_long = end.actions > LONG_GAME;
                news.add(end)?;
                if game == last || is_long {
                    report(mem::replace(&mut news, Tally::NONE))?;
                }
            }
            Ok(())
        };
        let outcome = in_parallel(
            games.div_ceil(BATCH) as usize,
            stack,
            play_batch,
            |(), ()| (),
        );
        let tally = *locked(&sum);
        so_far(tally, outcome, watch)
    }

    /// For outside bots, which have one process each. The match also ends when one has spent its budget.
    pub(crate) fn play_in_order(
        &self,
        games: u64,
        seed: Seed,
        watch: &dyn Watch,
    ) -> Result<Tally, Error> {
        let mut players = self.players.clone();
        let mut tally = Tally::NONE;
        let outcome = (0..games).try_for_each(|game| {
            tally.add(self.play_game(&mut players, seed, game)?)?;
            watch.reach(tally.games(), games, "games")
        });
        so_far(tally, outcome, watch)
    }

    fn play_game(&self, players: &mut (A, B), seed: Seed, number: u64) -> Result<GameEnd, Error> {
        let start = self.starts[(number % 2) as usize];
        play_out(start, players, seed.of_game(number), |_, _, _| ())
    }
}

/// A match that was stopped or ran out of time is worth the games that it has.
fn so_far(tally: Tally, outcome: Result<(), Error>, watch: &dyn Watch) -> Result<Tally, Error> {
    match outcome {
        Err(error) if tally.games() > 0 && (is_out_of_time(&error) || watch.check().is_err()) => {
            Ok(tally)
        }
        outcome => outcome.map(|()| tally),
    }
}

fn refused(refusal: impl Into<Refusal>) -> Error {
    Cause::from(refusal.into()).into()
}

pub(super) struct GameEnd {
    /// Who won, or why nobody can.
    pub winner: Result<Seat, Refusal>,
    pub actions: usize,
}

/// Plays one game. `review` sees each action between its positions.
pub(super) fn play_out<G: Solvable>(
    mut position: G,
    players: &mut (impl Player<G>, impl Player<G>),
    seed: Seed,
    mut review: impl FnMut(&G, Action, &G),
) -> Result<GameEnd, Error> {
    let mut detector = StallDetector::new(&position, 0);
    let lots = Lots::new(seed);
    let mut actions = 0;
    let winner = loop {
        let stretch = actions..detector.due.clamp(actions + 1, MAX_ACTIONS);
        (position, actions) = match position.dice() {
            Dice::One => play_on::<G, false>(position, players, lots, stretch, &mut review)?,
            Dice::Two => play_on::<G, true>(position, players, lots, stretch, &mut review)?,
        };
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
    Ok(GameEnd { winner, actions })
}

/// Plays the actions with these numbers, or until a win. Nobody can undo or name a
/// die, so all that is left of refereeing is to ask the players and apply the rules.
///
/// It is compiled on its own for each number of dice, and for a roll apart from other actions,
/// it carries no reason for a refusal, and it draws one action ahead. Together that makes a match
/// twice as fast.
#[inline(never)]
fn play_on<G: Solvable, const TWO_DICE: bool>(
    start: G,
    players: &mut (impl Player<G>, impl Player<G>),
    lots: Lots,
    stretch: Range<usize>,
    review: &mut impl FnMut(&G, Action, &G),
) -> Result<(G, usize), Error> {
    let mut position = start;
    position.status().mover().map_err(refused)?;
    let dice = if TWO_DICE { Dice::Two } else { Dice::One };
    let mut upcoming = lots.with_throw(stretch.start, dice);
    for actions in stretch.clone() {
        let (lot, throw) = mem::replace(&mut upcoming, lots.with_throw(actions + 1, dice));
        let action = choose(players, position.status().seat(), &position, lot)?;
        let next = match action {
            Action::Roll => position.after(Step::from(throw), |_| ()).ok(),
            _ => position.after(action.with_face(throw), |_| ()).ok(),
        };
        let Some(next) = next else {
            return Err(why_refused(position, action));
        };
        review(&position, action, &next);
        position = next;
        if let Status::Won(_) = position.status() {
            return Ok((position, actions + 1));
        }
    }
    Ok((position, stretch.end))
}

#[cold]
fn why_refused(position: impl Game, action: Action) -> Error {
    refused(position.try_action(action).expect_err("it was refused"))
}

#[inline(always)]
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
    use crate::{games::pig::Pig, play::bot::Bot};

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
            .play_on_all_cores(games, Seed(1), ROOMY_STACK, &heard)
            .unwrap();
        let mut heard = heard.into_inner().unwrap();
        heard.sort();
        heard
    }

    /// The chance of each count of wins is binomial, so no game need be played.
    #[test]
    fn the_margin_covers_the_truth_near_0_too() {
        let games = 200;
        for truth in [0.0005_f64, 0.003, 0.01, 0.1, 0.5] {
            let mut chance = (1.0 - truth).powi(games as i32);
            let mut covered = 0.0;
            for wins in 0..=games {
                let tally = Tally {
                    wins: [wins, games - wins],
                    actions: 0,
                };
                if (tally.rate() - truth).abs() <= tally.margin() {
                    covered += chance;
                }
                chance *= (games - wins) as f64 / (wins + 1) as f64 * truth / (1.0 - truth);
            }
            assert!(covered > 0.93, "{truth}: {covered}");
        }
    }

    #[test]
    fn short_games_are_reported_by_the_batch_and_long_ones_singly() {
        assert_eq!(reports(100, 2 * BATCH), [BATCH, 2 * BATCH]);
        assert_eq!(reports(10_000, 3), [1, 2, 3]);
    }
}
