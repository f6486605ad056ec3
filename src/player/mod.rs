//! Players: they see a position and return an action.

mod bot;
mod choice;
mod counts;
mod level;
mod pente;
mod pig;

pub use bot::Bot;
pub(crate) use bot::{BotSpec, OPTIMAL, Outsider, PlayerGame};
pub use choice::{Lot, Player};
pub(crate) use counts::{Count, Found};
pub(crate) use level::Level;
