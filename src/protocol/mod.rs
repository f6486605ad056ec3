//! One line in, one reply out: the grammar, the engine, replies and their sentences. Records and
//! practice are here too, as both are written in the protocol's own lines.

pub mod engine;
pub mod grammar;
pub mod practice;
pub mod record;
pub mod reply;
pub mod words;
