//! From a line to a [`Command`](command::Command). It knows no game's options.

pub mod command;
mod parse;
pub mod purpose;
mod record_line;
pub mod spec;
pub mod typed;

pub(crate) use parse::{Head, Order, Request, parse, table_name, unknown};
pub(crate) use record_line::record_line;
