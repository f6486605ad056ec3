//! Practice, advice and trends, worked out from a person's records and results.
//! A front end only stores those, and shows what comes back.
//!
//! ```
//! use kyboi::learning::Learner;
//!
//! let record = "new pig seed=42 p2=human\nroll\nhold\nresign\nseat 2 hold20";
//! let mut learner = Learner::new("");
//! learner.add(record)?;
//! let mistake = &learner.round(None, 1)?.exercises[0];
//! let attempt = mistake.judge("roll")?;
//! assert!(attempt.is_solved);
//!
//! let mut learner = Learner::new(&attempt.result);
//! learner.add(record)?;
//! assert_ne!(learner.round(None, 2)?.exercises[0].command, mistake.command);
//! # Ok::<(), kyboi::Error>(())
//! ```

mod advice;
mod exercise;
mod learner;
mod past_game;
mod round;

pub use advice::Advice;
pub(crate) use exercise::Outcome;
pub use exercise::{Attempt, Exercise};
pub use learner::{GAMES, Learner};
pub(crate) use past_game::PastGame;
pub use past_game::Report;
pub use round::Round;
