//! Why something is refused. Every layer above the rules shares these.

mod code;
mod fault;
mod refusal;

pub use code::{Error, ErrorCode, Lapse};
pub(crate) use fault::{Fault, Flaw};
pub use refusal::Refusal;
