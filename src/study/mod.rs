//! Many games at once: matches, odds, grades and leagues, and the outside bots that they judge.

mod chain;
pub mod grade;
pub mod league;
pub mod matches;
mod odds;
pub mod outside;
pub mod pairing;
mod rounds;
mod sample;
#[cfg(test)]
mod tests;
mod visits;
