//! Many games at once.

mod matches;
mod pairing;
mod watch;

pub use matches::Tally;
pub use pairing::Pairing;
pub(crate) use watch::{Progress, Unwatched, Watch};
