//! Many games at once.

mod matches;

pub use matches::Tally;
pub(crate) use matches::play_match;
