//! What a game may add for outside bots.

use crate::base::{Error, Player, Presented, Row};

/// How an outside bot is asked about a game, and what its sheet shows. Every part has a default.
pub(crate) trait Examinable: Presented {
    /// The names that the call of a Python function may use. With none, a function cannot play.
    const CALL_NAMES: &[&str] = &[];

    /// What each of those names means, for the author of the function.
    const CALL_MEANINGS: &[&str] = &[];

    /// The value of each of those names in this seen position.
    fn call_values(&self) -> impl Iterator<Item = u16> {
        std::iter::empty()
    }

    /// The choices that an outside bot is asked about first, under these rules. It is asked
    /// about any other only where its own answers have it roll on to that.
    fn first_choices(self) -> impl Iterator<Item = Self> {
        self.choices()
    }

    /// A picture of how a steady bot plays under these rules, if the game has one.
    fn map_of(&self, _bot: &mut impl Player<Self>) -> Result<Vec<Row>, Error> {
        Ok(Vec::new())
    }

    /// What to say of a bot that rolls on at the [last question](crate::base::Game::is_last_question) of a turn.
    fn rolls_past_the_last_question(&self, _who: &str) -> Option<String> {
        None
    }
}
