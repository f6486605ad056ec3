//! Each game as the protocol sees it: its options, fields, rules text and drawing.

pub(crate) mod info;
pub(crate) mod list;
pub(crate) mod narrator;
pub(crate) mod options;
mod pente;
mod pente_board;
pub(crate) mod pig;
pub(crate) mod setup;
