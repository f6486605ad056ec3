//! Every bot against every other, exactly.

use super::{odds::StudyGame, pairing::Pairing};
use crate::{
    error::{Error, Lapse},
    player::{Bot, OPTIMAL},
    solve::TIE,
    watch::{Watch, each_in_parallel},
};

/// A bot's place in a league.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Bots that do equally well share one.
    pub rank: usize,
    /// Its name.
    pub bot: String,
    /// Its mean chance against the others, if any of those could be worked out.
    pub win: Option<f64>,
    /// Its chance against `optimal`, if that could be worked out.
    pub perfect: Option<f64>,
}

pub(crate) struct League {
    /// Best first.
    pub standings: Vec<Standing>,
    /// Each pair of bots that did not fail, with the first one's chance.
    pub pairings: Vec<([String; 2], Option<f64>)>,
    pub failures: Vec<(String, Lapse, Error)>,
}

impl League {
    pub fn of<G: StudyGame>(
        entrants: Vec<Bot<G>>,
        rules: &G,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let optimal = Bot::named(OPTIMAL, rules)?;
        let prepare = |bot: &Bot<G>, watch: &dyn Watch| match bot.prepare(rules, watch) {
            Ok(()) => Ok(None),
            Err(error) => error
                .lapse
                .map(|lapse| Some((lapse, error.clone())))
                .ok_or(error),
        };
        let outcomes = each_in_parallel(&entrants, "bots", watch, prepare)?;
        let (mut bots, mut failures) = (Vec::new(), Vec::new());
        for (bot, failure) in entrants.into_iter().zip(outcomes) {
            match failure {
                Some((lapse, error)) => failures.push((bot.to_string(), lapse, error)),
                None => bots.push(bot),
            }
        }

        // `optimal` plays everybody, whether or not it is in the league.
        let count = bots.len();
        let perfect = bots
            .iter()
            .position(|bot| bot.name() == OPTIMAL)
            .unwrap_or_else(|| {
                bots.push(optimal);
                count
            });
        let size = bots.len();
        let pairs: Vec<[usize; 2]> = (0..size)
            .flat_map(|one| (one + 1..size).map(move |two| [one, two]))
            .collect();
        let play = |&[one, two]: &[usize; 2], watch: &dyn Watch| {
            let pairing = Pairing::alternating(*rules, bots[one].clone(), bots[two].clone())?;
            Ok(pairing.odds_within_limit(None, watch)?.map(|odds| odds.win))
        };
        let mut chances = vec![vec![Some(0.5); size]; size];
        for (&[one, two], win) in pairs
            .iter()
            .zip(each_in_parallel(&pairs, "pairings", watch, play)?)
        {
            (chances[one][two], chances[two][one]) = (win, win.map(|win| 1.0 - win));
        }

        let standing = |bot: usize| {
            let others = (0..count).filter(|&other| other != bot);
            let wins: Vec<f64> = others.filter_map(|other| chances[bot][other]).collect();
            Standing {
                rank: 0,
                bot: bots[bot].to_string(),
                win: (!wins.is_empty()).then(|| wins.iter().sum::<f64>() / wins.len() as f64),
                perfect: chances[bot][perfect],
            }
        };
        let pairing = |&pair: &[usize; 2]| {
            (
                pair.map(|bot| bots[bot].to_string()),
                chances[pair[0]][pair[1]],
            )
        };
        Ok(Self {
            standings: ranked((0..count).map(standing).collect()),
            pairings: pairs
                .iter()
                .filter(|[_, two]| *two < count)
                .map(pairing)
                .collect(),
            failures,
        })
    }
}

/// Best first. Those that tie with the best of the rest share its rank, and keep their order.
fn ranked(mut rest: Vec<Standing>) -> Vec<Standing> {
    let win = |standing: &Standing| standing.win.unwrap_or(-1.0);
    let mut ranked = Vec::new();
    while let Some(top) = rest.iter().map(win).reduce(f64::max) {
        let rank = ranked.len() + 1;
        let tied = rest.extract_if(.., |standing| top - win(standing) <= TIE);
        ranked.extend(tied.map(|standing| Standing { rank, ..standing }));
    }
    ranked
}
