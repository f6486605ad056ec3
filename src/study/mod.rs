//! Many games at once: matches, odds, grades, leagues and policies.

mod chain;
mod flow;
mod grade;
mod league;
mod matches;
mod odds;
mod pairing;
mod pig;
mod policy;
mod rounds;
mod sample;
#[cfg(test)]
mod tests;
mod visits;

pub use flow::{Estimate, Odds};
pub use grade::{Grade, Habit, Tendency, ThemeLoss};
pub(crate) use league::League;
pub use league::Standing;
pub use matches::Tally;
pub use odds::StudyGame;
pub use pairing::Pairing;
pub use policy::Threshold;
pub(crate) use policy::policy;
