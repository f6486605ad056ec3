//! What an outside bot is asked about Pig, and what its sheet shows.

use super::{heat_map, rules::Pig, thresholds};
use crate::{
    base::{Error, Game, Player, Row},
    games::Examinable,
};

impl Examinable for Pig {
    const CALL_NAMES: &[&str] = &["total", "mine", "theirs", "target"];
    const CALL_MEANINGS: &[&str] = &[
        "the turn total",
        "its own score",
        "the other side's score",
        "the score that wins",
    ];

    fn call_values(&self) -> impl Iterator<Item = u16> {
        let [mine, theirs] = self.standing();
        [self.total(), mine, theirs, self.target()].into_iter()
    }

    /// The choices that the first roll of a turn can lead to.
    fn first_choices(self) -> impl Iterator<Item = Self> {
        self.turn_starts().flat_map(|start| {
            let mut choices: Vec<Pig> = start.choices_after_a_roll().collect();
            // Several throws of two dice have the same sum.
            choices.sort_by_key(Pig::total);
            choices.dedup();
            choices
        })
    }

    fn map_of(&self, bot: &mut impl Player<Self>) -> Result<Vec<Row>, Error> {
        Ok(heat_map::draw(&thresholds::lowest_holds(bot, self)?))
    }

    fn rolls_past_the_last_question(&self, who: &str) -> Option<String> {
        let total = self.last_total();
        Some(format!(
            "{who} can still roll at a turn total of {total}, the highest that it is asked about. It then rolls until it busts."
        ))
    }
}
