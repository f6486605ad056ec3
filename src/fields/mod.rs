//! What data lines are made of: kinds, values and rows, and their text and JSON forms.

mod capability;
mod drawing;
mod json;
mod kind;
mod spelling;
mod text;
mod value;

pub use capability::Capability;
pub(crate) use drawing::Ink;
pub use drawing::Row;
pub(crate) use json::{Json, push_string};
pub(crate) use kind::LineKind;
pub(crate) use text::Text;
pub(crate) use value::{Fields, LineSink, Value};
