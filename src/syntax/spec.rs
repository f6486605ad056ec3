//! The one declaration of each command, which the grammar, `help`,
//! `capabilities` and Tab completion all read.

use std::path::Path;

use super::command::{Command, InGame, Inquiry, Play, Purpose};
use crate::{
    game::{Action, verb},
    text::word::is_named,
};

/// What follows a command's name.
#[derive(Clone, Copy)]
pub(crate) enum Arguments {
    None(fn() -> Command<'static>),
    Face,
    Piece,
    Game(Purpose),
    Resigner,
    All,
    SeatAndPlayer,
    Bot,
    File(for<'a> fn(&'a Path) -> Command<'a>),
    Topic,
}

/// Those for whom `help` has one row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Users {
    BotWriters,
    Clients,
}

pub(crate) struct CommandSpec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub arguments: Arguments,
    /// Whether `--safe` allows it.
    pub safe: bool,
    /// Where `help` lists it: in a row of its own, or among those for such users.
    pub users: Option<Users>,
    pub about: &'static str,
    /// More for `help NAME`, in lines of at most 78 characters.
    pub notes: &'static str,
}

impl CommandSpec {
    const fn new(name: &'static str, arguments: Arguments, about: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            arguments,
            safe: true,
            users: None,
            about,
            notes: "",
        }
    }

    const fn bare(name: &'static str, make: fn() -> Command<'static>, about: &'static str) -> Self {
        Self::new(name, Arguments::None(make), about)
    }

    const fn start(purpose: Purpose, about: &'static str) -> Self {
        Self::new(purpose.verb(), Arguments::Game(purpose), about)
    }

    const fn study(inquiry: Inquiry, about: &'static str) -> Self {
        Self::start(Purpose::Study(inquiry), about)
            .for_users(Users::BotWriters)
            .not_for_strangers()
    }

    const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn noting(self, notes: &'static str) -> Self {
        Self { notes, ..self }
    }

    const fn for_users(self, users: Users) -> Self {
        Self {
            users: Some(users),
            ..self
        }
    }

    const fn not_for_strangers(self) -> Self {
        Self {
            safe: false,
            ..self
        }
    }

    /// The command that `word` names, in any letter case.
    pub fn find(word: &str) -> Option<&'static Self> {
        COMMANDS
            .iter()
            .find(|spec| is_named(word, spec.name, spec.aliases))
    }

    pub fn usage(&self) -> String {
        let arguments = match self.arguments {
            Arguments::None(_) => "",
            Arguments::Face => " [FACE]",
            Arguments::Piece => " PIECE",
            Arguments::Game(_) => " GAME [OPTION...]",
            Arguments::Resigner => " [1|2]",
            Arguments::All => " [all]",
            Arguments::SeatAndPlayer => " 1|2 PLAYER",
            Arguments::Bot => " [BOT]",
            Arguments::File(_) => " FILE",
            Arguments::Topic => " [TOPIC]",
        };
        format!("{}{arguments}", self.name)
    }
}

/// A piece's name alone is short for this command.
pub(crate) const MOVE: CommandSpec = CommandSpec::new(
    verb::MOVE,
    Arguments::Piece,
    "Pente: move 1 to 5 or A to E; the piece alone will do",
);

const HINT_NOTES: &str = "\
An action's rating is your chance to win if both sides then play perfectly.
Its cost is the gap to the best action.";

const REVIEW_NOTES: &str = "\
A mistake is an action that was not the best. Its cost is the chance to win
that it gave away. Luck is what a player's rolls added to that chance, or took
from it, beyond what an average roll would have done.
With 'all', a program also gets the chance after each action.";

const FILE_NOTES: &str = "A name with spaces or # goes in double quotes. A ~ is not expanded.";

#[rustfmt::skip]
pub(crate) static COMMANDS: &[CommandSpec] = &[
    CommandSpec::start(Purpose::New, "start a game of pig or pente"),
    CommandSpec::new(verb::ROLL, Arguments::Face, "roll the die; with manual dice, name the face").or(&["r"]),
    CommandSpec::bare(verb::HOLD, || Command::play(Play::Act(Action::Hold)), "Pig: bank the turn total").or(&["h"]),
    MOVE,
    CommandSpec::bare(verb::PASS, || Command::play(Play::Act(Action::Pass)), "Pente: give up a turn that has no legal move").or(&["p", "forfeit"]),
    CommandSpec::new(verb::RESIGN, Arguments::Resigner, "give the game up"),
    CommandSpec::bare("state", || Command::Game(InGame::State), "show the setup, the position and the legal actions"),
    CommandSpec::bare("moves", || Command::Game(InGame::Moves), "Pente: show where each legal move would land"),
    CommandSpec::bare("board", || Command::Game(InGame::Board), "draw the game"),
    CommandSpec::bare("undo", || Command::Game(InGame::Undo), "go back to the last point where a person was to act"),
    CommandSpec::new("seat", Arguments::SeatAndPlayer, "hand a side to a bot, or back to a human"),
    CommandSpec::new("go", Arguments::Bot, "let a bot, by default optimal, play one action"),
    CommandSpec::bare("hint", || Command::Game(InGame::Hint), "rate every legal action, best first").noting(HINT_NOTES),
    CommandSpec::new("review", Arguments::All, "split the game so far into luck and mistakes").noting(REVIEW_NOTES),
    CommandSpec::study(Inquiry::Match, "play two bots against each other, many times"),
    CommandSpec::study(Inquiry::Odds, "work out exactly how one bot does against another"),
    CommandSpec::study(Inquiry::Grade, "find what a bot loses to perfect play, and where"),
    CommandSpec::study(Inquiry::League, "rank bots by their exact odds against each other"),
    CommandSpec::study(Inquiry::Policy, "Pig: show where a bot holds, at every score"),
    CommandSpec::bare("record", || Command::Game(InGame::Record), "show the game as a script").for_users(Users::Clients),
    CommandSpec::new("save", Arguments::File(|path| Command::Game(InGame::Save(path))), "write the game to a file").noting(FILE_NOTES).not_for_strangers(),
    CommandSpec::new("load", Arguments::File(|path| Command::Load(path)), "go on with a saved game").noting(FILE_NOTES).not_for_strangers(),
    CommandSpec::new("help", Arguments::Topic, "explain a command, a bot or a game's rules"),
    CommandSpec::bare("version", || Command::Version, "name the engine and its protocol").for_users(Users::Clients),
    CommandSpec::bare("capabilities", || Command::Capabilities, "list commands, games, options, bots and limits").for_users(Users::Clients),
    CommandSpec::bare("quit", || Command::Quit, "leave").or(&["exit"]).not_for_strangers(),
];
