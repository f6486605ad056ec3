//! Other people's programs as bots. Only the program's `--bot` flag names one.

mod answers;
mod bot;
mod process;
mod programs;

pub(crate) use bot::Patience;
pub(crate) use programs::{Program, Programs};
