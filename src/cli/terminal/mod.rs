//! The screen, the keyboard and signals.

pub(crate) mod complete;
pub(crate) mod echo;
pub(crate) mod failure;
pub(crate) mod interrupt;
pub(crate) mod keyboard;
pub(crate) mod progress;
pub(crate) mod screen;
#[cfg_attr(unix, path = "unix.rs")]
pub(crate) mod system;
