//! Why something is refused: an [`Error`] for users, and the [`Cause`] that it is made from.

mod cause;
mod code;
mod record_flaw;
mod refusal;

pub(crate) use cause::Cause;
pub use code::{BotFailure, Error, ErrorCode};
pub(crate) use record_flaw::RecordFlaw;
pub use refusal::Refusal;
