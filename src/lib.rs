//! An engine for the dice games Pig and Pente Grammai.
//!
//! - [`Engine`] speaks the line protocol of `protocol.md`, and answers with a typed [`Reply`].
//! - [`Referee`] runs a game between [`Player`]s of your own.
//! - [`game`] has the rules alone.
//!
//! ```
//! use kyboi::{Engine, game::Status, reply::Line};
//!
//! let reply = Engine::new().execute("new pente p1=greedy p2=random").unwrap();
//! let Ok([.., Line::State(end)]) = reply.outcome() else { panic!() };
//! assert!(matches!(end.position.status(), Status::Won(_)));
//! ```

// The plain solvers name the crate from outside, because the benchmark shares them.
#[cfg(test)]
extern crate self as kyboi;

mod catalog;
#[doc(hidden)]
pub mod console;
mod engine;
mod error;
pub mod game;
mod guided;
mod limits;
mod player;
mod prose;
mod record;
pub mod reply;
mod solve;
mod study;
mod syntax;
mod table;
mod terminal;
mod text;
mod wire;

pub use engine::Engine;
pub use error::{Error, ErrorCode, Refusal};
pub use player::{Lot, Player};
pub use reply::Reply;
pub use table::{DiceMode, Referee};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
