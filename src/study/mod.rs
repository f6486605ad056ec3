//! Many games at once: matches, odds, grades and leagues, and the outside bots that they judge.

mod chain;
#[cfg(test)]
mod coverage_tests;
mod duel;
pub mod entrant;
pub mod exam;
pub mod grade;
pub mod league;
pub mod matches;
pub mod mistakes;
mod odds;
pub mod outside;
pub mod pairing;
mod ranks;
mod series;
mod statistics;
#[cfg(test)]
mod tests;
mod visits;
