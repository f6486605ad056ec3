//! A line that has parsed.

use std::path::Path;

use super::purpose::Purpose;
use crate::base::{Action, BotFailure, Level, OPTIMAL, Seat, Settings, text::is_named};
use crate::play::command::Play;

/// Names of games, bots and topics are still plain words.
#[derive(Clone)]
pub(crate) enum Command<'a> {
    Start(Purpose, &'a str, Settings<'a>),
    Game(InGame<'a>),
    Load(&'a Path),
    /// A percent-encoded piece, which begins the pasted text unless it `is_more`.
    Paste {
        piece: &'a str,
        is_more: bool,
    },
    Open,
    Learn(LearnStep<'a>),
    Entries(EntriesStep),
    Strategy(StrategyStep<'a>),
    Tables,
    Close,
    Help(Option<&'a str>),
    Version,
    Capabilities,
    Quit,
}

/// A command that needs a game in play.
#[derive(Clone, Copy)]
pub(crate) enum InGame<'a> {
    Play(Play<'a>),
    /// After so many actions, or as it stands.
    State(Option<usize>),
    /// After so many actions, or as it stands.
    Moves(Option<usize>),
    /// After so many actions, or as it stands.
    Position(Option<usize>),
    Levels,
    Adopt,
    Board,
    /// From its start, or after so many actions.
    History(Option<usize>),
    Undo,
    Hint,
    Why(Option<Action>),
    /// With `all`, the win chance after each action too.
    Review {
        all: bool,
    },
    Record,
    Save(&'a Path),
}

/// A step of `learn`.
#[derive(Clone, Copy)]
pub(crate) enum LearnStep<'a> {
    Results,
    Game,
    Advice,
    Round {
        game: Option<&'a str>,
        seed: Option<u64>,
    },
    Mistakes,
    Try {
        action: Action,
        played: Option<Action>,
    },
    Prevented(Action),
}

/// What `entries` does with the pasted list of a class's files.
#[derive(Clone, Copy)]
pub(crate) enum EntriesStep {
    Wanted,
    List,
}

/// A step of `strategy`. `file` and `why` are percent-encoded.
#[derive(Clone)]
pub(crate) enum StrategyStep<'a> {
    New {
        file: &'a str,
        game: &'a str,
        settings: Settings<'a>,
    },
    Answer {
        bot: &'a str,
        letters: &'a str,
    },
    Fail {
        bot: &'a str,
        reason: BotFailure,
        why: &'a str,
        /// Empty if none is given.
        code: &'a str,
    },
    Forget(&'a str),
}

/// Whose text a line is, after `as`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Player(Seat),
    Watcher,
}

impl Role {
    pub const WATCHER: &str = "watcher";
}

impl Command<'_> {
    /// Whether earlier replies should go out first, because this one may take a while.
    pub fn may_be_slow(&self) -> bool {
        let solves = |player: &str| is_named(player, OPTIMAL, &[Level::Perfect.as_str()]);
        match self {
            Self::Start(Purpose::New, _, settings) => {
                settings.0.iter().any(|(_, value)| solves(value))
            }
            Self::Game(InGame::Play(Play::Seat(_, player))) => solves(player),
            Self::Game(InGame::Play(Play::Go(bot))) => bot.is_none_or(solves),
            Self::Game(
                InGame::Play(_)
                | InGame::State(_)
                | InGame::Moves(_)
                | InGame::Board
                | InGame::Undo,
            )
            | Self::Version => false,
            _ => true,
        }
    }

    pub const fn play(play: Play<'_>) -> Command<'_> {
        Command::Game(InGame::Play(play))
    }
}
