//! A line that has parsed.

use std::path::Path;

use crate::base::{
    Action, BotFailure, Level, OPTIMAL, Purpose, Seat, Settings, Throw, text::is_named,
};

/// Names of games, bots and topics are still plain words.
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
    LearnPast(LearnPast<'a>),
    LearnHere(LearnHere),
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
    Moves,
    /// The moves after so many actions.
    MovesAfter(usize),
    /// After so many actions, or as it stands.
    Position(Option<usize>),
    Levels,
    Adopt,
    Board,
    History,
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

/// A step of `learn` that is about a person's past.
#[derive(Clone, Copy)]
pub(crate) enum LearnPast<'a> {
    Results,
    Game,
    Advice,
    Round {
        game: Option<&'a str>,
        seed: Option<u64>,
    },
}

/// A step of `learn` that is about the game in play.
#[derive(Clone, Copy)]
pub(crate) enum LearnHere {
    Mistakes,
    Try {
        action: Action,
        played: Option<Action>,
    },
    Prevented(Action),
}

/// A step of `strategy`. `file` and `why` are percent-encoded.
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

/// A command that can move the game on.
#[derive(Clone, Copy)]
pub(crate) enum Play<'a> {
    Act(Action),
    /// A roll that names its faces.
    Throw(Throw),
    Resign(Option<Seat>),
    Seat(Seat, &'a str),
    Go(Option<&'a str>),
}

impl Play<'_> {
    /// The action that it names, if it is one of the rules.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Act(action) => Some(action),
            Self::Throw(_) => Some(Action::Roll),
            Self::Resign(_) | Self::Seat(..) | Self::Go(_) => None,
        }
    }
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
                InGame::Play(_) | InGame::State(_) | InGame::Moves | InGame::Board | InGame::Undo,
            )
            | Self::Version => false,
            _ => true,
        }
    }

    pub const fn play(play: Play<'_>) -> Command<'_> {
        Command::Game(InGame::Play(play))
    }
}
