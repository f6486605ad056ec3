mod dice;
mod referee;
mod review;

pub use dice::DiceMode;
pub(crate) use dice::{Lots, Seed};
pub use referee::Referee;
pub(crate) use review::review;
pub use review::{Chance, Mistake, Summary};
