//! The screen, the keyboard and signals.

pub(crate) mod echo;
pub(crate) mod failure;
pub(crate) mod interrupt;
pub(crate) mod progress;
pub(crate) mod screen;
