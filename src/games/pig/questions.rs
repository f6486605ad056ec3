//! What an outside bot is asked about Pig, and the map of its answers.

use std::collections::HashSet;

use super::{heat_map, policy::Threshold, rules::Pig};
use crate::base::{Action, Error, Game, Player, Row, choice_of};

/// The names that the call of a function may use, besides the counts.
pub(super) const CALL_NAMES: &[&str] = &["total", "mine", "theirs", "target"];

pub(super) fn call_values(position: &Pig) -> [u16; 4] {
    let [mine, theirs] = position.standing();
    [position.total(), mine, theirs, position.target()]
}

/// The start of a turn at each pair of scores, by the mover's score and then the other's.
fn turn_starts(rules: Pig) -> impl Iterator<Item = Pig> {
    let scores = 0..rules.target();
    scores.clone().flat_map(move |mine| {
        scores
            .clone()
            .map(move |theirs| rules.at([mine, theirs], 0))
    })
}

/// The choices that the first roll of a turn can lead to.
pub(super) fn first_choices(rules: Pig) -> impl Iterator<Item = Pig> {
    turn_starts(rules).flat_map(|start| {
        let mut choices: Vec<Pig> = start.choices_after_a_roll().collect();
        // Several throws of two dice have the same sum.
        choices.sort_by_key(Pig::total);
        choices.dedup();
        choices
    })
}

/// A map of the lowest turn total at which `bot` holds. It is asked only about totals that it can reach.
pub(super) fn map(bot: &mut impl Player<Pig>, rules: &Pig) -> Result<Vec<Row>, Error> {
    Ok(heat_map::draw(&lowest_holds(bot, rules)?))
}

pub(super) fn lowest_holds(
    bot: &mut impl Player<Pig>,
    rules: &Pig,
) -> Result<Vec<Threshold>, Error> {
    let threshold = |start: Pig| {
        Ok(Threshold {
            score: start.standing(),
            hold: lowest_hold(bot, &start)?,
            changes: Vec::new(),
        })
    };
    turn_starts(*rules).map(threshold).collect()
}

fn lowest_hold(bot: &mut impl Player<Pig>, start: &Pig) -> Result<Option<u16>, Error> {
    let mut lowest = None;
    let mut due: Vec<Pig> = start.choices_after_a_roll().collect();
    let mut visited = HashSet::new();
    while let Some(position) = due.pop() {
        let total = position.total();
        let rolls = bot.counts_rolls().then(|| position.rolls());
        if lowest.is_some_and(|lowest| total >= lowest) || !visited.insert((total, rolls)) {
            continue;
        }
        if choice_of(bot, &position, position.legal())?[0] == Action::Hold {
            lowest = Some(total);
        } else if !position.is_last_question() {
            due.extend(position.choices_after_a_roll());
        }
    }
    Ok(lowest)
}
