pub(crate) mod dice;
mod referee;
mod review;

pub use dice::DiceMode;
pub(crate) use dice::Seed;
pub(crate) use referee::MAX_ACTIONS;
pub use referee::{Referee, Refusal};
pub(crate) use review::review;
pub use review::{Chance, Mistake, Summary};
