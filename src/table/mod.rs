//! Games in play: the referee, the dice, reviews and matches, written once for every game.

mod dice;
mod matches;
mod referee;
mod review;

pub use dice::DiceMode;
pub(crate) use dice::Seed;
pub use matches::Tally;
pub(crate) use matches::play_match;
pub(crate) use referee::MAX_ACTIONS;
pub use referee::{Referee, Refusal};
pub(crate) use review::review;
pub use review::{Chance, Mistake, Summary};
