//! `KEY=VALUE` options. Each is declared once, with its type, and that
//! declaration reads it, writes it and describes it.

mod declared;
mod kinds;
mod settings;

pub(crate) use declared::{Declared, Description, Opt, PlayerOpt};
pub(crate) use kinds::{Choice, Domain, Integer, Kind, MAX_NAME, Names, Pair, Seeds, items};
pub(crate) use settings::Settings;
