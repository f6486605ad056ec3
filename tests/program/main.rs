//! Tests of the built program.

mod calls;
mod guided;
mod ordinary_input;
mod support;

#[cfg(unix)]
mod bad_input;
#[cfg(unix)]
mod terminal;
