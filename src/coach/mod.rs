//! Why one action is better than another, and positions that teach it.

mod pente;
mod pig;
mod puzzle;
mod reason;

pub use pente::Difference;
pub use pig::Stakes;
pub(crate) use puzzle::puzzle;
pub use reason::Reason;
pub(crate) use reason::{CoachGame, Theme, come_to_the_same};
