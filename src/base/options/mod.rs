//! `KEY=VALUE` options. Each is declared once, with its type, and that
//! declaration reads it, writes it and describes it.

mod declared;
mod form;
mod kinds;
mod names;
mod settings;
mod shared;

pub(crate) use self::{
    declared::{Declared, Opt, PlayerOpt},
    form::{Form, Part, ValueName},
    kinds::{Domain, EncodedText, Integer, Kind, MAX_NAME, OneOf, Pair, Seeds, items},
    names::Names,
    settings::Settings,
    shared::{
        DICE, NAMES, NO_OR_YES, SEED, TURN, ThemeOpt, given_or_fresh_seed, player_option, seat_key,
    },
};
