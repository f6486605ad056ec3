//! Judging by play: real games, in rounds, until the margins are small or the budgets spent.

use super::{
    matches::play_out,
    pairing::Pairing,
    sample::{Outcome, Sample, margin},
};
use crate::{
    base::{
        Action, BotFailure, Error, Odds, Seat, Seed, Solvable, Solver,
        watch::{STACK, Watch, in_parallel},
    },
    play::bot::Bot,
};

/// The margin that is good enough.
const GOAL: f64 = 0.0025;

/// Bots of which some are in doubt. Each of those has one process, whose games come in a fixed order.
pub(super) struct Rounds<'a, G: Solvable> {
    pub bots: &'a [Bot<G>],
    /// The first so many are judged by their mean against each other.
    pub entrants: usize,
    /// The bots that meet, and their games so far.
    pub pairs: Vec<([usize; 2], Sample)>,
    pub starts: [G; 2],
    pub seed: Seed,
}

impl<G: Solvable> Rounds<'_, G> {
    /// Plays all that is needed, and shows `visit` each game that counts. A bot's failure is no error here.
    pub fn play(
        &mut self,
        watch: &dyn Watch,
        mut visit: impl FnMut(&Outcome<G>),
    ) -> Result<(), Error> {
        let solver = Solver::new(&self.starts[0])?;
        let size = self.bots.len();
        // Those that have failed, or spent their budgets.
        let mut out = vec![false; size];
        for round in 0.. {
            // Pairs with the same sum have no bot in common, so they can play at once.
            let mut sittings = vec![Vec::new(); size];
            let wanting = self.wanting(&out, watch)?;
            for (index, &([one, two], _)) in self.pairs.iter().enumerate() {
                if (wanting[one] || wanting[two]) && !out[one] && !out[two] {
                    sittings[(one + two) % size].push(index);
                }
            }
            let mut news = Vec::new();
            for sitting in sittings {
                let job = |job: usize| match self.meet(sitting[job], 2 + round / 8 * 2, &solver) {
                    Err(error) if error.bot_failure.is_some() => {
                        Ok(vec![(sitting[job], Vec::new())])
                    }
                    games => Ok(vec![(sitting[job], games?)]),
                };
                let merge = |a: Vec<_>, b| a.into_iter().chain(b).collect();
                news.extend(in_parallel::<_, Error>(sitting.len(), STACK, job, merge)?);
            }
            if news.is_empty() {
                break;
            }
            for (bot, out) in self.bots.iter().zip(&mut out) {
                let lapse = bot.failure().and_then(|failure| failure.bot_failure);
                // To spend the budget on a round or more is no failure.
                if let (false, 1.., Some(BotFailure::Budget), Some(it)) =
                    (*out, round, lapse, bot.program())
                {
                    it.begin(&Vec::new);
                }
                *out |= lapse.is_some();
            }
            // A round that a bot does not finish is void for it, so that all its rivals get equal games.
            for (index, games) in news {
                let ([one, two], sample) = &mut self.pairs[index];
                for game in games.iter().filter(|_| !out[*one] && !out[*two]) {
                    sample.add(game);
                    visit(game);
                }
            }
        }
        let programs = self.bots.iter().filter_map(Bot::program);
        programs.for_each(|program| drop(program.dismiss()));
        Ok(())
    }

    /// For each bot, whether it is in doubt and its margin is too wide.
    fn wanting(&self, out: &[bool], watch: &dyn Watch) -> Result<Vec<bool>, Error> {
        let mut counts: Vec<bool> = self.bots.iter().map(|it| it.failure().is_none()).collect();
        if counts[..self.entrants].iter().filter(|&&it| it).count() > 1 {
            counts[self.entrants..].fill(false);
        }
        let (mut wanting, mut done, mut total) = (vec![false; out.len()], 0, 0.0);
        for bot in (0..out.len()).filter(|&bot| !out[bot] && self.bots[bot].doubt().is_some()) {
            let mut all = Vec::new();
            let mut open = Vec::new();
            for &([one, two], ref sample) in self.pairs.iter().filter(|it| it.0.contains(&bot)) {
                let estimate = sample.odds().and_then(|odds| odds.estimate);
                all.extend(estimate.filter(|_| counts[one] && counts[two]));
                open.extend(
                    estimate.filter(|_| counts[one] && counts[two] && !out[one] && !out[two]),
                );
            }
            let games = all.iter().map(|it| it.games).sum::<u64>();
            let rivals = all.len();
            // A rival whose budget is spent can leave a margin that no more games would mend.
            let mendable = 2.0 * margin(open, rivals).unwrap_or(0.0);
            let excess = margin(all, rivals).map_or(1.0, |it| it.min(mendable)) / GOAL;
            wanting[bot] = excess > 1.0;
            (done, total) = (done + games, total + games as f64 * excess.max(1.0).powi(2));
        }
        watch.reach(done, total as u64, "games; budget allowing")?;
        Ok(wanting)
    }

    /// The next `count` games of a pair.
    fn meet(&self, index: usize, count: u64, solver: &Solver<G>) -> Result<Vec<Outcome<G>>, Error> {
        let (pair, Sample { games, .. }) = self.pairs[index];
        let mut players: (_, _) = pair.map(|bot| self.bots[bot].clone()).into();
        let mut solver = solver.clone();
        let play = |game: u64| {
            let mut luck = 0.0;
            let mut mistakes = Vec::new();
            let review = |before: &G, played: Action, after: &G| {
                let mover = before.status().seat();
                let mut ratings = solver.rate(before, mover, before.legal());
                let rating = ratings.find(|it| it.action == played).expect("it is legal");
                if played == Action::Roll {
                    luck += (solver.worth(after, mover) - rating.win) * [1.0, -1.0][mover.index()];
                }
                if mover == Seat::One && rating.cost > 0.0 {
                    mistakes.push((*before, played));
                }
            };
            let seed = self.seed.of_game(index as u64).of_game(game);
            let start = self.starts[game as usize % 2];
            let (end, actions) = play_out(start, &mut players, seed, review)?;
            Ok(Outcome {
                has_won: end.ok().map(|winner| winner == Seat::One),
                luck,
                actions,
                mistakes,
            })
        };
        (games..games + count).map(play).collect()
    }
}

/// Judges two bots by play.
pub(super) fn duel<G: Solvable>(
    bots: [Bot<G>; 2],
    starts: [G; 2],
    seed: Seed,
    watch: &dyn Watch,
    visit: impl FnMut(&Outcome<G>),
) -> Result<Sample, Error> {
    let mut rounds = Rounds {
        bots: &bots,
        entrants: 2,
        pairs: vec![([0, 1], Sample::default())],
        starts,
        seed,
    };
    rounds.play(watch, visit)?;
    match bots.iter().find_map(Bot::failure) {
        Some(failure) => Err(failure),
        None => Ok(rounds.pairs.remove(0).1),
    }
}

impl<G: Solvable> Pairing<G, Bot<G>, Bot<G>> {
    /// The odds as real games show them.
    pub(crate) fn odds_by_play(self, seed: Seed, watch: &dyn Watch) -> Result<Odds, Error> {
        let sample = duel(self.players.into(), self.starts, seed, watch, |_| ())?;
        Ok(sample.odds().expect("a round has been played"))
    }
}
