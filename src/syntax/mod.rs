//! From bytes to a `Command`. It knows no game's options.

pub(crate) mod command;
pub(crate) mod grammar;
pub(crate) mod lines;
pub(crate) mod options;
pub(crate) mod spec;
#[cfg(feature = "cli")]
pub(crate) mod typed;

pub(crate) use command::{Command, InGame, Play, Purpose, Role, StudyKind};
pub(crate) use lines::{KEPT, Lines};
pub(crate) use options::{
    Choice, Declared, Description, Domain, Integer, Kind, MAX_NAME, Names, Opt, Pair, PlayerOpt,
    Seeds, Settings, items,
};
pub(crate) use spec::{AS, Arguments, COMMANDS, CommandSpec, Permission, TABLE, Users};

#[cfg(feature = "cli")]
pub(crate) use lines::is_too_long;
