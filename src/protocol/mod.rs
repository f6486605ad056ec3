//! One line in, one reply out: the grammar, the engine, and its replies.

pub mod engine;
pub mod grammar;
pub mod reply;
