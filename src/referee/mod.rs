//! One game in play: the referee, the dice and the review, written once for every game.
mod dice;
mod history;
mod play;
mod review;

pub use dice::DiceMode;
pub(crate) use dice::{Lots, Seed};
pub use play::Referee;
pub use review::{Chance, Mistake, Review, Summary};
