//! Where a Pig bot holds, for each pair of scores.

use std::mem;

use super::flow::choice;
use crate::{
    error::{Error, Fault},
    game::{Action, Game, Pig},
    limits::MAX_POLICY_TARGET,
    player::{Bot, Doubt},
    watch::Watch,
};

/// How a Pig bot plays a turn at one pair of scores.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Threshold {
    /// Its own score, then the other side's.
    pub score: [u16; 2],
    /// The lowest turn total at which it holds, if there is one.
    pub hold: Option<u16>,
    /// The higher totals at which its choice flips.
    pub changes: Vec<u16>,
}

pub(crate) fn policy(
    mut bot: Bot<Pig>,
    rules: &Pig,
    watch: &dyn Watch,
) -> Result<Vec<Threshold>, Error> {
    let target = rules.target();
    if target > MAX_POLICY_TARGET {
        return Err(Fault::LargePolicy.into());
    }
    bot.examine(rules, watch)?;
    match bot.doubt() {
        None => {}
        Some(Doubt::Broke(error)) => return Err(error.clone()),
        Some(_) => return Err(Fault::Unsteady(bot.to_string()).into()),
    }
    let mut thresholds = Vec::new();
    for mine in 0..target {
        watch.reach(mine.into(), target.into(), "scores")?;
        for score in (0..target).map(|theirs| [mine, theirs]) {
            let (mut last, mut flips) = (Action::Roll, Vec::new());
            for total in rules.at(score, 0).totals() {
                let position = rules.at(score, total);
                let action =
                    choice(&mut bot, &position, position.legal()).map_err(|error| *error)?[0];
                if mem::replace(&mut last, action) != action {
                    flips.push(total);
                }
            }
            let mut flips = flips.into_iter();
            thresholds.push(Threshold {
                score,
                hold: flips.next(),
                changes: flips.collect(),
            });
        }
    }
    Ok(thresholds)
}
