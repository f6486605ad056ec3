//! `KEY=VALUE` options. Each is declared once, with its type, and that
//! declaration reads it, writes it and describes it.

mod declared;
mod form;
mod kinds;
mod names;
mod purpose;
mod settings;
mod shared;

pub(crate) use self::{
    declared::*, form::*, kinds::*, names::*, purpose::*, settings::*, shared::*,
};
