//! The front ends of the `kyboi` program.

mod activity;
mod bot_flags;
mod bots;
mod call;
mod class;
mod command_line;
mod guided;
mod kept_games;
mod pipe;
mod prompt;
mod sheet_files;
mod show;
mod study;
mod terminal;
mod usage;

pub use call::main;
pub use pipe::{Output, serve};
