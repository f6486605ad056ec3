//! What the rest of the crate needs of a bot that is not built in.

use std::sync::Arc;

use crate::base::{Action, BotFailure, Error, Game, Memo, watch::Watch};

/// A running program in one seat, or a table of a program's answers. Clones of its bot share it.
///
/// The defaults are those of a table, which has no process, takes no time and cannot fail.
pub(crate) trait OutsidePlayer<G: Game>: Send + Sync {
    /// Its action in a position where it is to move. It follows the game by these calls.
    fn choose(&self, position: &G) -> Result<Action, Error>;

    /// Finds out whether exact figures can be true of it, in games from `starts`.
    fn examine(
        self: Arc<Self>,
        starts: &[G; 2],
        scope: Scope,
        watch: &dyn Watch,
    ) -> Result<Verdict<G>, Error>;

    /// What a reader should know about the answers that it has given.
    fn warnings(&self) -> AnswerWarnings<G> {
        AnswerWarnings::default()
    }

    /// Whether exact figures must follow its count of rolls.
    fn counts_rolls(&self) -> bool {
        false
    }

    /// As for a [`Player`](crate::Player).
    fn memo(&self) -> Option<&Memo> {
        None
    }

    /// A command begins, with a fresh budget, in a game in which its side has done `past`.
    fn begin(&self, _past: &[(G, Action)]) {}

    fn end_game(&self) {}

    /// Ends its process, so that the next question starts a fresh one. An answer too many is an error.
    fn dismiss(&self) -> Result<(), Error> {
        Ok(())
    }

    /// How it has failed in this command, after which it is not asked again.
    fn failure(&self) -> Option<Error> {
        None
    }

    fn budget_used(&self) -> BudgetUsed {
        BudgetUsed::default()
    }
}

/// Whether `error` is that a bot has spent its budget. The games that it has played by then still count.
pub(crate) fn is_out_of_time(error: &Error) -> bool {
    error.bot_failure == Some(BotFailure::Budget)
}

/// Which positions a bot is asked about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// Those that its own answers let it reach within a turn.
    Reachable,
    /// The same, but once for each count of rolls by which it can get there.
    ReachableByRolls,
    Everything,
}

pub(crate) enum Verdict<G: Game> {
    /// Its answers follow from the position, and this player has them all.
    Steady(Arc<dyn OutsidePlayer<G>>),
    Unsteady(WhyPlayed),
}

/// Why a bot is judged by play.
#[derive(Clone)]
pub(crate) enum WhyPlayed {
    /// `--bot-live` was given.
    Asked,
    TooManyQuestions,
    TooSlow(Error),
    /// It failed at a question that may never come up in a game.
    Broke(Error),
    /// One process gave two answers to one question.
    Changes,
    /// Only two processes did.
    Differs,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct AnswerWarnings<G> {
    /// It has rolled at the [last question](crate::base::Game::is_last_question) of a turn.
    pub rolls_past_the_last_question: bool,
    /// Where its function first returned `None`, which was taken for a hold.
    pub first_none: Option<G>,
}

/// Times as shares of a bot's budget.
#[derive(Clone, Copy, Default)]
pub(crate) struct BudgetUsed {
    pub in_all: f64,
    /// From the start of its latest process to that one's first answer.
    pub to_start: f64,
    /// All but the starts of its processes.
    pub answering: f64,
    /// The whole budget, in seconds.
    pub budget_seconds: f64,
}
