//! Each bot's figures and rank, from the odds of the pairs.

use super::{
    HeadToHead, League, LeagueTable, Participant, Rank, RankedBy, Standing, ranks::Interval,
};
use crate::{
    base::{Odds, Solvable},
    study::{failed_bot::FailedBot, statistics::mean},
};

impl<G: Solvable> League<G> {
    pub fn table(&self) -> LeagueTable {
        let ranked_by = self.ranked_by();
        let figures = self
            .listed()
            .filter_map(|bot| Some((bot, self.figures(bot)?)));
        let figures: Vec<(usize, Standing)> = figures.collect();
        let with_rank = |(bot, standing): &(usize, Standing)| Standing {
            rank: (!self.is_stopped).then(|| self.rank(*bot, standing, &figures, ranked_by)),
            ..standing.clone()
        };
        let mut standings: Vec<Standing> = figures.iter().map(with_rank).collect();
        // Bots that share a rank are equal, and keep their order.
        let lead = |it: &Standing| match it.rank.and_then(Rank::number) {
            Some(_) => 0.0,
            None => it.win.or(it.perfect).unwrap_or(0.0),
        };
        standings.sort_by(|a, b| order(a).cmp(&order(b)).then(lead(b).total_cmp(&lead(a))));
        LeagueTable {
            ranked_by,
            standings,
            pairings: self.pairings(&figures),
            failures: self.failures(),
        }
    }

    /// Entries that fail are counted too. So it makes no difference whether a front end can judge a bot by play.
    fn ranked_by(&self) -> RankedBy {
        let entries = self.entries;
        let steady = self.entries().iter().filter(|it| it.is_steady()).count();
        let has_figures = self.entries().iter().any(|it| it.entrant().is_some());
        if 2 * steady < entries && has_figures && !self.is_stopped {
            RankedBy::PerfectPlay { steady, entries }
        } else {
            RankedBy::Field
        }
    }

    /// The odds of `bot` against each of the field, as far as they are known.
    fn against_field(&self, bot: usize) -> Vec<Odds> {
        self.field()
            .filter_map(|rival| self.odds(bot, rival))
            .collect()
    }

    fn is_too_slow(&self, bot: usize) -> bool {
        self.participants[bot]
            .played()
            .is_some_and(|it| !it.has_place)
    }

    /// The standing of a bot that has not failed, but for its rank.
    fn figures(&self, bot: usize) -> Option<Standing> {
        let participant = &self.participants[bot];
        let odds = self.against_field(bot);
        let has_mean = !odds.is_empty() && !self.is_too_slow(bot);
        let mean_of = |figure: fn(&Odds) -> f64| has_mean.then(|| mean(odds.iter().map(figure)));
        let played = participant.played().filter(|_| has_mean);
        let runs = played.and_then(|it| it.mean_of_each_run(self.listed().contains(&self.optimal)));
        let perfect = self.odds(bot, self.optimal);
        Some(Standing {
            rank: None,
            bot: participant.entrant()?.bot.to_string(),
            name: None,
            level: None,
            win: mean_of(|it| it.win),
            unfinished: mean_of(|it| it.unfinished).unwrap_or(0.0),
            perfect: if bot == self.optimal {
                Some(0.5)
            } else {
                perfect.map(|it| it.win)
            },
            margin: runs.map(|runs| runs.margin()),
            perfect_margin: perfect.and_then(|it| Some(it.estimate?.margin())),
        })
    }

    fn rank(
        &self,
        bot: usize,
        own: &Standing,
        all: &[(usize, Standing)],
        ranked_by: RankedBy,
    ) -> Rank {
        if bot >= self.entries {
            return Rank::Yardstick;
        }
        if self.is_too_slow(bot) {
            return Rank::TooSlow;
        }
        let others = all.iter().filter(|&&(other, _)| {
            other != bot && other < self.entries && !self.is_too_slow(other)
        });
        if ranked_by != RankedBy::Field {
            return rank_by_perfect_play(own, others.map(|(_, standing)| standing));
        }
        let steady = others.filter(|(other, _)| self.participants[*other].is_steady());
        let win = |standing: &Standing| Interval::new(standing.win, standing.margin);
        if self.participants[bot].is_steady() {
            let others: Vec<Interval> = steady.map(|(_, standing)| win(standing)).collect();
            return Rank::At(win(own).rank(&others));
        }
        let others: Vec<Interval> = steady
            .map(|&(other, _)| self.mean_if_joined(other, bot))
            .collect();
        let [best, worst] = win(own).range(&others);
        Rank::Between { best, worst }
    }

    /// What the mean of a `steady` bot would be if `newcomer` were in the field.
    /// The newcomer's own mean has that bot in it, so only then do the two compare.
    fn mean_if_joined(&self, steady: usize, newcomer: usize) -> Interval {
        let mut odds = self.against_field(steady);
        odds.extend(self.odds(steady, newcomer));
        Interval {
            centre: mean(odds.iter().map(|it| it.win)),
            margin: mean(
                odds.iter()
                    .map(|it| it.estimate.map_or(0.0, |it| it.margin())),
            ),
        }
    }

    fn pairings(&self, all: &[(usize, Standing)]) -> Vec<HeadToHead> {
        let mut pairings = Vec::new();
        for (index, (one, first)) in all.iter().enumerate() {
            for (two, second) in &all[index + 1..] {
                pairings.extend(self.odds.get(&[*one, *two]).map(|&odds| HeadToHead {
                    bots: [first.bot.clone(), second.bot.clone()],
                    odds,
                }));
            }
        }
        pairings
    }

    fn failures(&self) -> Vec<FailedBot> {
        let failure = |participant: &Participant<G>| match participant {
            Participant::Failed(failed) => Some(failed.clone()),
            _ => None,
        };
        self.participants.iter().filter_map(failure).collect()
    }
}

fn rank_by_perfect_play<'a>(own: &Standing, others: impl Iterator<Item = &'a Standing>) -> Rank {
    let perfect = |standing: &Standing| Interval::new(standing.perfect, standing.perfect_margin);
    let others: Vec<Interval> = others.map(perfect).collect();
    let rank = perfect(own).rank(&others);
    match perfect(own).range(&others) {
        [best, worst] if best < worst => Rank::Likely { rank, best, worst },
        _ => Rank::At(rank),
    }
}

/// The kind of its rank, and its number if it has one.
fn order(standing: &Standing) -> (u8, usize) {
    match standing.rank {
        None => (0, 0),
        Some(Rank::At(rank) | Rank::Likely { rank, .. }) => (0, rank),
        Some(Rank::Between { .. }) => (1, 0),
        Some(Rank::TooSlow) => (2, 0),
        Some(Rank::Yardstick) => (3, 0),
    }
}
