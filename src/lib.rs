//! An engine for the dice games Pig and Pente Grammai.
//!
//! - [`game`] has the rules alone, and [`Solver`] knows what each position and action is worth.
//! - A [`Player`] chooses actions. Write your own, or take a built-in [`Bot`].
//! - [`Referee`] runs one game and reviews it, and a [`Pairing`] plays many on all cores.
//! - A [`Pairing`] also has exact odds, and a [`Grade`] says which of a player's choices cost most.
//! - [`Engine`] speaks the line protocol of `protocol.md`, and answers with a typed [`Reply`].
//! - [`learning`] turns a person's records into practice and advice.
//!
//! ```
//! use kyboi::game::{Game, Pente, Seat, Status};
//! use kyboi::{Bot, DiceMode, Referee};
//!
//! let start = Pente::default();
//! let mut referee = Referee::new(start, 42, DiceMode::Auto);
//! referee.seat(Seat::One, Some(Bot::named("optimal", &start)?))?;
//! referee.seat(Seat::Two, Some(Bot::named("greedy", &start)?))?;
//! assert!(matches!(referee.position().status(), Status::Won(_)));
//! assert_eq!(referee.review()?.summaries[0].mistakes, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` is the program and its terminal crates, so a
//! library user wants `default-features = false`. The library then also builds
//! for `wasm32-unknown-unknown`. There, files are `error io` and matches use one
//! thread. That target has no source of chance, so its fresh seeds would be the
//! same at every start: give it one with [`Engine::with_seeds`].

mod coach;
mod engine;
mod error;
mod fields;
pub mod game;
mod games;
pub mod learning;
mod limits;
mod outside;
mod player;
mod prose;
mod record;
mod referee;
pub mod reply;
mod solve;
mod study;
mod syntax;
mod text;
mod watch;

#[cfg(feature = "cli")]
mod cli;

/// The way into the program, for `main.rs` and the tests, which are crates of their own.
/// It is no part of the library's interface, and may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod console {
    pub use crate::cli::{Output, main, serve};
}

pub use engine::Engine;
pub use error::{Error, ErrorCode, Refusal};
pub use player::{Bot, Lot, Player};
pub use referee::{DiceMode, Referee, Review};
pub use reply::Reply;
pub use solve::Solver;
pub use study::{Grade, Pairing, StudyGame as Solved};
