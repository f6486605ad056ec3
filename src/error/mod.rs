//! Why something is refused. Every layer above the rules shares these.

mod code;
mod fault;
mod refusal;

pub(crate) use code::Lapse;
pub use code::{Error, ErrorCode};
pub(crate) use fault::{Fault, Flaw};
pub use refusal::Refusal;
