//! Why something is refused: an [`Error`] for users, and the [`Cause`] that it is made from.

pub(super) mod cause;
pub(super) mod code;
pub(super) mod refusal;

pub(crate) use cause::{Cause, RecordFlaw};
pub use code::{BotFailure, Error, ErrorCode};
pub use refusal::Refusal;
