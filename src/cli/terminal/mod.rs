//! The screen, the keyboard and signals.

pub(crate) mod complete;
pub(crate) mod echo;
pub(crate) mod error;
pub(crate) mod interrupt;
pub(crate) mod keyboard;
pub(crate) mod progress;
pub(crate) mod screen;
#[cfg_attr(unix, path = "unix.rs")]
pub(crate) mod system;

pub(crate) use complete::{Completion, at_home};
pub(crate) use echo::tidied;
pub(crate) use error::ProgramError;
pub(crate) use keyboard::{Keyboard, Typed};
pub(crate) use progress::ProgressWatch;
pub(crate) use screen::{Audience, Screen, Shown};
