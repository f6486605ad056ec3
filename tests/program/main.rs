//! Tests of the built program.

mod calls;
mod guided;
#[cfg(unix)]
mod learning;
mod ordinary_input;
mod schema;
mod support;

#[cfg(unix)]
mod bad_input;
#[cfg(unix)]
mod dialogue;
#[cfg(unix)]
mod kept_games;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod two_dice;
