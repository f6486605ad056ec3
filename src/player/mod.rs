//! Players: they see a position and return an action.

mod bot;
mod choice;
mod counts;
mod level;
mod outsider;
mod pente;
mod pig;
mod stall;

pub use bot::Bot;
pub(crate) use bot::{BotSpec, OPTIMAL, PlayerGame};
pub use choice::{Lot, Player};
pub(crate) use counts::{Count, Found};
pub(crate) use level::Level;
pub(crate) use outsider::{Doubt, Outsider};
pub(crate) use stall::Lookout;
