//! What the engine answers, as typed values. The text and JSON forms are both written from these.

pub mod answer;
pub mod csv;
pub mod encode;
mod fields;
pub mod line;
mod study_fields;
