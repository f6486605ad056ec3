//! What an outside bot is asked about Pig.

use super::rules::Pig;
use crate::base::Game;

/// The names that the call of a function may use, besides the counts.
pub(super) const CALL_NAMES: &[&str] = &["total", "mine", "theirs", "target"];

pub(super) const CALL_MEANINGS: &[&str] = &[
    "the turn total",
    "its own score",
    "the other side's score",
    "the score that wins",
];

pub(super) fn call_values(position: &Pig) -> [u16; 4] {
    let [mine, theirs] = position.standing();
    [position.total(), mine, theirs, position.target()]
}

/// The start of a turn at each pair of scores, by the mover's score and then the other's.
pub(super) fn turn_starts(rules: Pig) -> impl Iterator<Item = Pig> {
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
