//! The screen, the keyboard and signals.

mod complete;
mod echo;
mod error;
pub(crate) mod interrupt;
mod keyboard;
mod progress;
mod screen;
#[cfg_attr(unix, path = "unix.rs")]
pub(crate) mod system;

pub(crate) use complete::{Completion, at_home};
pub(crate) use echo::tidied;
pub(crate) use error::ProgramError;
pub(crate) use keyboard::Keyboard;
pub(crate) use progress::ProgressWatch;
pub(crate) use screen::{Audience, Screen, Shown};
