//! The front ends of the `kyboi` program.
//!
//! This module is public only because `main.rs` and the tests are crates of their
//! own. It is no part of the library's interface, and may change in any release.

mod call;
mod mode;
mod pipe;
mod prompt;

pub use call::main;
pub use pipe::{Output, serve};
