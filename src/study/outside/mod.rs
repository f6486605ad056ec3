//! Other people's programs as bots. Only the flags `--bot` and `--bots` name one.

mod answers;
mod bot;
mod interview;
mod process;
mod program;
mod programs;
mod stderr;
mod steady;

pub(crate) use programs::Programs;
#[cfg(feature = "cli")]
pub(crate) use {
    program::{Program, Terms},
    stderr::Log,
};
