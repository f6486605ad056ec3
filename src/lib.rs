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

// Without the program, what only it uses is left over. The usual build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod base;
#[cfg(feature = "cli")]
mod cli;
mod games;
mod play;
mod protocol;
mod study;

pub use base::{DiceMode, Error, ErrorCode, Lot, Player, Refusal, Solvable, Solver};
pub use play::{bot::Bot, referee::Referee, review::Review};
pub use protocol::{Engine, Reply};
pub use study::{grade::Grade, pairing::Pairing, practice as learning};

pub mod game {
    //! The rules of every game, behind one trait.
    //!
    //! A position is a small `Copy` value. The rules do no I/O and hold no
    //! generator: a roll arrives with its face already known.
    //!
    //! ```
    //! use kyboi::game::{Die, Game, Pig, Seat, Status, Step};
    //!
    //! let start = Pig::new(6, Seat::One, [0, 0], 0)?;
    //! let six = Die::new(6).unwrap();
    //! let end = start.after(Step::Roll(six), |event| println!("{event:?}"))?;
    //! assert_eq!(end.status(), Status::Won(Seat::One));
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```
    //!
    //! In Pente Grammai, player 2 opens with a 3 and moves a piece onto the goal line:
    //!
    //! ```
    //! use kyboi::game::{Board, Game, Pente, Seat, Step, Variant};
    //!
    //! let rolled = Pente::new(Variant::STANDARD, Board::START, Seat::Two, Some("3".parse()?))?;
    //! for action in &rolled.legal() {
    //!     assert_eq!(action.to_string(), "move E");
    //! }
    //! let moved = rolled.after(Step::Move("E".parse()?), |_| ())?;
    //! assert_eq!(moved.board().place("E".parse()?), "7+1".parse()?);
    //! assert_eq!(moved.score(), [0, 1]);
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use crate::base::{
        Action, Actions, BadPosition, Dice, Die, Event, Game, IllegalAction, Move, Piece, Place,
        Seat, Status, Step, Throw, Weighted, text::Misspelt,
    };
    pub use crate::games::{
        pente::{Board, Extra, Pente, Variant},
        pig::{Finish, Pig, Rules},
    };
}

pub mod reply {
    //! What the engine answers, as typed values.

    pub use crate::{
        base::{
            BotFailure, Estimate, Landing, MainCause, Odds, PlainLine, Rating, Row, RulesInWords,
        },
        games::Position,
        play::{
            reason::{Reason, Why},
            review::{Chance, GameReview, Mistake, Summary, ThemedMistake},
            setup::Setup,
        },
        protocol::{Answer, Help, Hint, Reply, State, Story, Table},
        study::{
            failed_bot::FailedBot,
            grade::{Tendency, ThemeLoss},
            league::{HeadToHead, LeagueTable, Rank, RankedBy, Standing},
            matches::PlayedMatch,
            matches::Tally,
            mistakes::Habit,
            report::{Figures, GradedBot, Note, Sheets, StudyReport, Subject},
            sheet::Sheet,
        },
    };
}

/// The way into the program, for `main.rs` and the tests, which are crates of their own.
/// It is no part of the library's interface, and may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod console {
    pub use crate::cli::{Output, main, serve};
}
