//! The front ends of the `kyboi` program.
//!
//! This module is public only because `main.rs` and the tests are crates of their
//! own. It is no part of the library's interface, and may change in any release.

mod bots;
mod call;
mod mode;
mod pipe;
mod prompt;
mod study;

pub use call::main;
pub use pipe::{Output, serve};
