//! The real games of two bots, in runs of equal length, and what they say once the luck is taken out.

use super::{
    matches::play_out,
    statistics::{RunMeans, mean},
};
use crate::{
    base::{Action, Error, Estimate, Odds, Seat, Seed, Solvable, Solver, watch::Watch},
    play::bot::Bot,
};

/// The most that a game's result can vary.
const WIDEST_VARIANCE: f64 = 0.25;

/// One game, as player 1 sees it.
pub(super) struct PlayedGame<G> {
    /// `None` if the game could not end.
    winner: Option<Seat>,
    /// The win chance that the dice brought, beyond the average.
    luck: f64,
    actions: usize,
    /// Each seen position in which it had a choice, and what it did there.
    pub choices: Vec<(G, Action)>,
}

/// Two bots, and all that they need in order to play.
pub(super) struct Opponents<G: Solvable> {
    pub bots: (Bot<G>, Bot<G>),
    pub starts: [G; 2],
    pub seed: Seed,
    pub solver: Solver<G>,
}

impl<G: Solvable> Opponents<G> {
    /// Plays `count` games, which follow so many `played` ones.
    pub fn play(
        &mut self,
        played: u64,
        count: u64,
        watch: &dyn Watch,
    ) -> Result<Vec<PlayedGame<G>>, Error> {
        let play = |number| watch.check().and_then(|()| self.play_game(number));
        (played..played + count).map(play).collect()
    }

    /// Plays the game with this number, which settles its dice and who starts.
    fn play_game(&mut self, number: u64) -> Result<PlayedGame<G>, Error> {
        let solver = &mut self.solver;
        let mut luck = 0.0;
        let mut choices = Vec::new();
        let review = |before: &G, played: Action, after: &G| {
            let mover = before.status().seat();
            if played == Action::Roll {
                let gain = solver.worth(after, mover) - solver.worth_after(before, mover, played);
                luck += if mover == Seat::One { gain } else { -gain };
            }
            if mover == Seat::One && before.legal().len() > 1 {
                choices.push((*before, played));
            }
        };
        let start = self.starts[number as usize % 2];
        let end = play_out(start, &mut self.bots, self.seed.of_game(number), review)?;
        Ok(PlayedGame {
            winner: end.winner.ok(),
            luck,
            actions: end.actions,
            choices,
        })
    }
}

/// Takes the luck out of results. Luck averages to zero, so any multiple of it may be taken from a
/// game's result. The multiple is fitted to the earlier games alone, which keeps the mean unbiased.
#[derive(Clone, Default)]
pub(super) struct LuckFilter {
    games: f64,
    results: f64,
    lucks: f64,
    products: f64,
    luck_squares: f64,
}

impl LuckFilter {
    /// Player 1's result in the next game, without its luck.
    pub fn next<G>(&mut self, game: &PlayedGame<G>) -> f64 {
        let result = if game.winner == Some(Seat::One) {
            1.0
        } else {
            0.0
        };
        let games = self.games.max(1.0);
        let covariance = self.products - self.results * self.lucks / games;
        let variance = self.luck_squares - self.lucks * self.lucks / games;
        // The fit begins as if there had been one game that was all luck.
        let weight = (WIDEST_VARIANCE + covariance) / (WIDEST_VARIANCE + variance);
        self.games += 1.0;
        self.results += result;
        self.lucks += game.luck;
        self.products += result * game.luck;
        self.luck_squares += game.luck * game.luck;
        result - weight * game.luck
    }
}

/// The means over the games of one run.
#[derive(Clone)]
struct Run {
    /// Player 1's chance from each start.
    wins: [f64; 2],
    unfinished: f64,
    actions: f64,
}

/// The finished runs of two bots.
#[derive(Clone, Default)]
pub(super) struct Series {
    filter: LuckFilter,
    runs: Vec<Run>,
    pub games: u64,
    /// Those of player 1.
    pub choices: usize,
}

impl Series {
    /// `games` take the two starts by turns, and are as many as in each earlier run.
    pub fn add_run<G>(&mut self, games: &[PlayedGame<G>]) {
        let results: Vec<f64> = games.iter().map(|game| self.filter.next(game)).collect();
        let unfinished = games.iter().filter(|game| game.winner.is_none()).count();
        self.runs.push(Run {
            wins: [0, 1].map(|start| mean(results[start..].iter().copied().step_by(2))),
            unfinished: unfinished as f64 / games.len() as f64,
            actions: mean(games.iter().map(|game| game.actions as f64)),
        });
        self.games += games.len() as u64;
        self.choices += games.iter().map(|game| game.choices.len()).sum::<usize>();
    }

    pub fn runs(&self) -> usize {
        self.runs.len()
    }

    /// The games of each run, once there is one.
    pub fn run_length(&self) -> Option<u64> {
        self.games.checked_div(self.runs() as u64)
    }

    /// Player 1's chance from each start.
    pub fn chances(&self) -> [f64; 2] {
        [0, 1].map(|start| mean(self.runs.iter().map(|run| run.wins[start])).clamp(0.0, 1.0))
    }

    pub fn wins(&self) -> RunMeans {
        let win = |run: &Run| run.wins[0].midpoint(run.wins[1]);
        RunMeans {
            means: self.runs.iter().map(win).collect(),
            games: self.games,
        }
    }

    /// Player 1's odds, once there is a run.
    pub fn odds(&self) -> Odds {
        let wins = self.wins();
        let unfinished = mean(self.runs.iter().map(|run| run.unfinished));
        let actions = mean(self.runs.iter().map(|run| run.actions));
        Odds {
            win: wins.mean().clamp(0.0, 1.0 - unfinished),
            actions: (unfinished == 0.0).then_some(actions),
            unfinished,
            estimate: Some(Estimate {
                games: self.games,
                margin: wins.margin(),
            }),
        }
    }
}
