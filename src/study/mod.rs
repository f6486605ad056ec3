//! Many games at once: matches, odds, grades and leagues, and the outside bots that they judge.

pub mod block;
mod chain;
#[cfg(test)]
mod coverage_tests;
mod duel;
pub mod entrant;
pub mod exam;
pub mod failed_bot;
pub mod grade;
pub mod grade_tables;
pub mod league;
pub mod matches;
pub mod mistakes;
pub mod options;
pub mod outside;
pub mod pairing;
pub mod parallel;
pub mod practice;
pub mod report;
mod series;
pub mod sheet;
mod statistics;
#[cfg(test)]
mod tests;
mod visits;
pub mod words;
