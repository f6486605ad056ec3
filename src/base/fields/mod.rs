//! What data lines are made of: values and rows, and their text and JSON forms.

mod drawing;
mod json;
mod layout;
mod plain_line;
mod text;
mod value;

pub use drawing::Row;
pub(crate) use drawing::{Ink, beside};
pub(crate) use json::write_json;
pub(crate) use layout::{WIDTH, illustrated, tabulated};
pub use plain_line::PlainLine;
pub(crate) use text::Text;
pub(crate) use value::{FieldList, Fields, LineSink, SPACE, Value};
