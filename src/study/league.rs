//! Every bot against every other: exactly where that can be, and otherwise by play.

use std::{collections::BTreeMap, sync::Mutex};

use super::{
    pairing::Pairing,
    rounds::Rounds,
    sample::{Sample, margin},
};
use crate::{
    base::{
        Error, OPTIMAL, Odds, Seed, Solvable, TIE,
        watch::{Watch, each_in_parallel, locked},
    },
    play::bot::Bot,
};

/// A bot's place in a league.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1, or 0 in a league that was stopped. Bots that cannot be told apart share one.
    pub rank: usize,
    /// Its name.
    pub bot: String,
    /// The level by which it was named.
    pub(crate) level: Option<&'static str>,
    /// Its mean chance against the others, if any of those could be worked out.
    pub win: Option<f64>,
    /// Its chance against `optimal`, if that could be worked out.
    pub perfect: Option<f64>,
    /// The margin of `win`, if that rests on play.
    pub margin: Option<f64>,
    /// The margin of `perfect`, if that rests on play.
    pub perfect_margin: Option<f64>,
}

/// Bots go by their numbers. Those that have failed know it themselves.
pub(crate) struct League {
    /// Best first.
    pub standings: Vec<Standing>,
    /// Each pair of entrants that has met, and of which neither has failed. `None` is for too much work.
    pub pairings: Vec<([usize; 2], Option<Odds>)>,
    /// If the league was stopped, how many bots were still to be examined.
    pub missing: Option<usize>,
}

impl League {
    /// `levels` says by which level each entrant was named.
    pub fn of<G: Solvable>(
        entrants: &[Bot<G>],
        levels: &[Option<&'static str>],
        starts: [G; 2],
        seed: Seed,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        // `optimal` plays everybody, whether or not it is in the league.
        let mut bots = entrants.to_vec();
        let entrants = entrants.len();
        let optimal = bots.iter().position(|bot| bot.name() == OPTIMAL);
        if optimal.is_none() {
            bots.push(Bot::named(OPTIMAL, &starts[0])?);
        }
        let optimal = optimal.unwrap_or(entrants);
        let bots = &bots;
        let (outside, ready): (Vec<_>, Vec<_>) =
            (0..bots.len()).partition(|&bot| bots[bot].program().is_some());
        let due = pairs(&ready);
        let met = Mutex::new(BTreeMap::new());
        let ready = Mutex::new(ready);
        let is_exact = |pair: &[usize; 2]| pair.iter().all(|&bot| bots[bot].doubt().is_none());
        let work_out = |&pair: &[usize; 2], watch: &dyn Watch| {
            let players = pair.map(|bot| bots[bot].clone()).into();
            let odds = Pairing { starts, players }.odds_within_limit(None, watch)?;
            locked(&met).insert(pair, odds);
            Ok(())
        };
        // Each bot meets those before it at once, so that a league that is stopped has something to show.
        let admit = |&bot: &usize, watch: &dyn Watch| {
            if let Err(error) = bots[bot].examine(&starts[0], watch) {
                return error.bot_failure.map(drop).ok_or(error);
            }
            let mut ready = locked(&ready);
            let its = ready.iter().map(|&other| [other.min(bot), other.max(bot)]);
            let due: Vec<_> = its.filter(is_exact).collect();
            ready.push(bot);
            drop(ready);
            due.iter().try_for_each(|pair| work_out(pair, watch))
        };
        let worked = each_in_parallel(&due, "pairings", watch, work_out)
            .and_then(|_| each_in_parallel(&outside, "bots", watch, admit));

        let mut ready = locked(&ready);
        let mut met = locked(&met);
        ready.sort_unstable();
        let played = pairs(&ready).into_iter().filter(|pair| !is_exact(pair));
        let pairs = played.map(|pair| (pair, Sample::default())).collect();
        let mut rounds = Rounds {
            bots,
            entrants,
            pairs,
            starts,
            seed,
        };
        let is_stopped = match worked.and_then(|_| rounds.play(watch, |_| ())) {
            Err(error) if watch.check().is_ok() => return Err(error),
            outcome => outcome.is_err(),
        };
        let sampled = rounds.pairs.iter().filter(|it| it.1.games > 0);
        met.extend(sampled.map(|(pair, sample)| (*pair, sample.odds())));

        let is_sound = |&bot: &usize| bot < entrants && bots[bot].failure().is_none();
        ready.retain(is_sound);
        let standing = |&bot: &usize| {
            let against = |&other: &usize| {
                let Odds { win, estimate, .. } = (*met.get(&[bot.min(other), bot.max(other)])?)?;
                Some((if bot < other { win } else { 1.0 - win }, estimate))
            };
            let (wins, estimates): (Vec<f64>, Vec<_>) = ready.iter().filter_map(against).unzip();
            let (perfect, estimate) = against(&optimal).unzip();
            Standing {
                rank: 0,
                bot: bots[bot].to_string(),
                level: levels[bot],
                win: (!wins.is_empty()).then(|| wins.iter().sum::<f64>() / wins.len() as f64),
                perfect: perfect.or((bot == optimal).then_some(0.5)),
                margin: margin(estimates.into_iter().flatten(), wins.len()),
                perfect_margin: estimate.flatten().map(|it| it.margin()),
            }
        };
        let standings = ranked(ready.iter().map(standing).collect(), is_stopped);
        met.retain(|pair, _| pair.iter().all(|bot| ready.contains(bot)));
        Ok(Self {
            standings,
            pairings: met.clone().into_iter().collect(),
            missing: is_stopped.then(|| (0..entrants).filter(is_sound).count() - ready.len()),
        })
    }
}

/// Each two of `bots`, in their order.
fn pairs(bots: &[usize]) -> Vec<[usize; 2]> {
    let with_later = |at: usize| bots[at + 1..].iter().map(move |&two| [bots[at], two]);
    (0..bots.len()).flat_map(with_later).collect()
}

/// Best first, with ties in their order. Those that follow the best of the rest within both margins share its rank.
fn ranked(mut rest: Vec<Standing>, is_stopped: bool) -> Vec<Standing> {
    let win = |standing: &Standing| standing.win.unwrap_or(-1.0);
    let margin = |standing: &Standing| standing.margin.unwrap_or(0.0);
    let mut ranked = Vec::new();
    let mut rank = 0;
    let mut low = f64::INFINITY;
    while let Some(top) = rest.iter().map(win).reduce(f64::max) {
        for standing in rest.extract_if(.., |standing| top - win(standing) <= TIE) {
            if top + margin(&standing) < low && !is_stopped {
                (rank, low) = (ranked.len() + 1, top - margin(&standing));
            }
            ranked.push(Standing { rank, ..standing });
        }
    }
    ranked
}
