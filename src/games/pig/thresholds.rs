//! Where a Pig bot holds, for each pair of scores.

use super::{rules::Pig, turn::Follower};
use crate::base::{Action, Error, Game, Player, choice_of, watch::Watch};

/// How a Pig bot plays a turn at one pair of scores.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Threshold {
    /// Its own score, then the other side's.
    pub score: [u16; 2],
    /// The lowest turn total at which it holds, if there is one.
    pub hold: Option<u16>,
    /// The higher totals at which its choice flips.
    pub changes: Vec<u16>,
}

impl Threshold {
    fn of(bot: &mut impl Player<Pig>, rules: &Pig, score: [u16; 2]) -> Result<Self, Error> {
        let mut last = Action::Roll;
        let mut flips = Vec::new();
        for total in rules.at(score, 0).totals() {
            let position = rules.at(score, total);
            let action = choice_of(bot, &position, position.legal())?[0];
            if action != last {
                flips.push(total);
            }
            last = action;
        }
        let mut flips = flips.into_iter();
        Ok(Self {
            score,
            hold: flips.next(),
            changes: flips.collect(),
        })
    }
}

/// One for each pair of scores, by the bot's own score and then the other's.
pub(super) fn thresholds(
    bot: &mut impl Player<Pig>,
    rules: &Pig,
    watch: &dyn Watch,
) -> Result<Vec<Threshold>, Error> {
    let target = rules.target();
    let mut thresholds = Vec::new();
    for mine in 0..target {
        watch.reach(mine.into(), target.into(), "scores")?;
        for theirs in 0..target {
            thresholds.push(Threshold::of(bot, rules, [mine, theirs])?);
        }
    }
    Ok(thresholds)
}

/// The lowest turn total at which `bot` holds, for each pair of scores. It is asked only about totals that it can reach.
pub(super) fn lowest_holds(
    bot: &mut impl Player<Pig>,
    rules: &Pig,
) -> Result<Vec<Threshold>, Error> {
    let mut follower = Follower::default();
    let threshold = |start: Pig| {
        follower.follow(&start, bot.counts_rolls(&start), |position| {
            choice_of(bot, position, position.legal())
        })?;
        let first_hold = follower
            .choices()
            .find(|&(_, action, _)| action == Action::Hold);
        Ok(Threshold {
            score: start.standing(),
            hold: first_hold.map(|(total, ..)| total),
            changes: Vec::new(),
        })
    };
    rules.turn_starts().map(threshold).collect()
}
