//! The one declaration of each command, which the grammar, `help`,
//! `capabilities` and Tab completion all read.

use std::{path::Path, sync::LazyLock};

use super::{
    command::{Command, InGame, Role},
    purpose::Purpose,
};
use crate::{
    base::{
        Action, Verb,
        text::{capitalised, is_named, named_enum},
    },
    games::{Position, game_names, games},
    play::command::RESIGN,
    study::options::StudyKind,
};

/// What follows a command's name.
#[derive(Clone, Copy)]
pub(crate) enum Arguments {
    None(fn() -> Command<'static>),
    /// Nothing, and the command is this action.
    Act(Action),
    Face,
    Piece,
    Game(Purpose),
    Resigner,
    All,
    Number(fn(Option<usize>) -> InGame<'static>),
    Paste,
    Learn,
    Entries,
    Strategy,
    Action,
    SeatAndPlayer,
    Bot,
    File(for<'a> fn(&'a Path) -> Command<'a>),
    Topic,
    /// It stands before a command, and these follow it.
    Prefix(&'static str),
}

/// When a stranger's text, behind `as`, may be a command.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Permission {
    Never,
    Always,
    /// For a player, on their turn.
    OnTurn,
    /// For a player, on either turn.
    Seated,
    /// Once the game is over.
    Afterwards,
}

named_enum! {
    /// Those for whom `help` has one row, with its title.
    pub(crate) enum Users {
        BotWriters = "To study bots",
        Hosts = "For hosts",
        Clients = "For programs",
        FrontEnds = "For front ends",
    }
}

#[derive(Clone)]
pub(crate) struct CommandSpec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub arguments: Arguments,
    /// Whether `--safe` allows it.
    pub safe: bool,
    pub permission: Permission,
    /// Where `help` lists it: in a row of its own, or among those for such users.
    pub users: Option<Users>,
    pub about: &'static str,
    /// More for `help NAME`, a paragraph to a line.
    pub notes: &'static str,
}

impl CommandSpec {
    const fn new(name: &'static str, arguments: Arguments, about: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            arguments,
            safe: true,
            permission: Permission::Never,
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

    const fn study(kind: StudyKind, about: &'static str) -> Self {
        Self::start(Purpose::Study(kind), about)
            .for_users(Users::BotWriters)
            .not_safe()
    }

    const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn noting(self, notes: &'static str) -> Self {
        Self { notes, ..self }
    }

    const fn for_users(mut self, users: Users) -> Self {
        self.users = Some(users);
        self
    }

    const fn open(self, permission: Permission) -> Self {
        Self { permission, ..self }
    }

    const fn not_safe(mut self) -> Self {
        self.safe = false;
        self
    }

    fn of_verb(verb: &Verb) -> Self {
        let arguments = match verb.action {
            Some(Action::Roll) => Arguments::Face,
            Some(action) => Arguments::Act(action),
            None => Arguments::Piece,
        };
        Self::new(verb.name, arguments, verb.about)
            .or(verb.aliases)
            .open(Permission::OnTurn)
    }

    /// The command that a piece's name alone is short for.
    pub fn of_move() -> &'static Self {
        Self::find(Verb::MOVE.name).expect("every verb is a command")
    }

    /// What it does, behind the names of the games that it is for unless that is all of them.
    pub fn description(&self) -> String {
        let is_for = |game: &Position| match self.arguments {
            Arguments::Game(purpose) => purpose.options(*game).is_some(),
            Arguments::Act(_) | Arguments::Piece => game.info().verbs.contains(&self.name),
            _ => self.name != MOVES || game.info().has_board,
        };
        let its_games: Vec<_> = games().filter(is_for).collect();
        if let Arguments::Game(Purpose::New) = self.arguments {
            return format!("{} of {}", self.about, game_names());
        }
        if its_games.len() == games().count() {
            return self.about.into();
        }
        let names: Vec<String> = its_games
            .iter()
            .map(|game| capitalised(game.info().name))
            .collect();
        format!("{}: {}", names.join(", "), self.about)
    }

    /// The command that `word` names, in any letter case.
    pub fn find(word: &str) -> Option<&'static Self> {
        COMMANDS
            .iter()
            .find(|spec| is_named(word, spec.name, spec.aliases))
    }

    /// Whether `role` may ever use it. The host, who has no role, may use anything.
    pub fn is_for(&self, role: Option<Role>) -> bool {
        match (role, self.permission) {
            (None, _) | (_, Permission::Always | Permission::Afterwards) => true,
            (Some(_), Permission::Never) => false,
            (Some(role), Permission::OnTurn | Permission::Seated) => role != Role::Watcher,
        }
    }

    /// Its form. A stranger, who has a `role`, may name no face and no side.
    pub fn usage(&self, role: Option<Role>) -> String {
        let arguments = match self.arguments {
            Arguments::Face | Arguments::Resigner if role.is_some() => "",
            Arguments::None(_) | Arguments::Act(_) => "",
            Arguments::Face => " [FACE]",
            Arguments::Piece => " PIECE",
            Arguments::Game(_) => " GAME [OPTION...]",
            Arguments::Resigner => " [1|2]",
            Arguments::All => " [all]",
            Arguments::Number(_) => " [N]",
            Arguments::Paste => " [more] [TEXT]",
            Arguments::Learn | Arguments::Entries | Arguments::Strategy => " STEP",
            Arguments::Action => " [ACTION]",
            Arguments::SeatAndPlayer => " 1|2 PLAYER",
            Arguments::Bot => " [BOT]",
            Arguments::File(_) => " FILE",
            Arguments::Topic => " [TOPIC]",
            Arguments::Prefix(arguments) => arguments,
        };
        format!("{}{arguments}", self.name)
    }
}

pub(crate) const TABLE: CommandSpec = CommandSpec::new(
    "table",
    Arguments::Prefix(" NAME COMMAND"),
    "run a command at one of many tables",
)
.noting("A table comes into being with its first 'new' or 'load', and 'close' drops it.")
.for_users(Users::Hosts)
.not_safe();

pub(crate) const AS: CommandSpec = CommandSpec::new(
    "as",
    Arguments::Prefix(" 1|2|watcher COMMAND"),
    "run a stranger's text, which cannot cheat",
)
.noting("It comes after any 'table NAME'. 'as 1 help' lists what it allows.")
.for_users(Users::Hosts);

const HINT_NOTES: &str = "An action's rating is your chance to win if both sides then play perfectly. \
    Its cost is the gap to the best action.";

const WHY_NOTES: &str = "ACTION is typed as it would be played, as in 'why hold' or 'why 3'. \
    Without one, the best action is compared with the next best.";

const REVIEW_NOTES: &str = "A mistake is an action that was not the best. Its cost is the chance to win \
    that it gave away. Luck is what a player's rolls added to that chance, or took from it, beyond \
    what an average roll would have done.\n\
    With 'all', a person sees every mistake, and a program gets the chance after each action.";

const LEARN_NOTES: &str = "The steps are results, game, advice, round [GAME [SEED]], mistakes, \
    try ACTION [PLAYED] and prevented ACTION. A person wants 'kyboi practice'.";

const ENTRIES_NOTES: &str =
    "The steps are wanted and list. A person wants --functions, or the lab in the page.";

const STRATEGY_NOTES: &str = "The steps are new FILE GAME [OPTION...], answer BOT LETTERS, \
    fail BOT REASON TEXT and forget BOT. A person wants --functions, or the lab in the page.";

const FILE_NOTES: &str = "A name with spaces or # goes in double quotes.";

const MOVES: &str = "moves";

/// Every command, in the order of `help`.
pub(crate) static COMMANDS: LazyLock<Vec<CommandSpec>> = LazyLock::new(|| {
    let mut commands = vec![
        CommandSpec::start(Purpose::New, "start a game"),
        CommandSpec::start(
            Purpose::Puzzle,
            "start at a position where one choice is best",
        ),
    ];
    commands.extend(Verb::ALL.iter().map(CommandSpec::of_verb));
    commands.extend_from_slice(OTHER_COMMANDS);
    commands
});

#[rustfmt::skip]
const OTHER_COMMANDS: &[CommandSpec] = &[
    CommandSpec::new(RESIGN, Arguments::Resigner, "give the game up").open(Permission::Seated),
    CommandSpec::new("state", Arguments::Number(InGame::State), "show the position, now or after N actions").for_users(Users::Clients).open(Permission::Always),
    CommandSpec::new(MOVES, Arguments::Number(InGame::Moves), "show where each legal move would land").open(Permission::Always),
    CommandSpec::bare("board", || Command::Game(InGame::Board), "draw the game").open(Permission::Always),
    CommandSpec::bare("undo", || Command::Game(InGame::Undo), "go back to the last point where a person was to act"),
    CommandSpec::new("seat", Arguments::SeatAndPlayer, "hand a side to a bot, or back to a human").for_users(Users::Hosts),
    CommandSpec::new("go", Arguments::Bot, "let a bot, by default optimal, play one action"),
    CommandSpec::bare("hint", || Command::Game(InGame::Hint), "rate every legal action, best first").noting(HINT_NOTES),
    CommandSpec::new("why", Arguments::Action, "say why the best action beats another").noting(WHY_NOTES).open(Permission::Afterwards),
    CommandSpec::new("review", Arguments::All, "split the game so far into luck and mistakes").noting(REVIEW_NOTES).open(Permission::Afterwards),
    CommandSpec::study(StudyKind::Match, "play two bots against each other, many times"),
    CommandSpec::study(StudyKind::Odds, "work out exactly how one bot does against another"),
    CommandSpec::study(StudyKind::Grade, "find what a bot loses to perfect play, and where"),
    CommandSpec::study(StudyKind::League, "rank bots by their exact odds against each other"),
    CommandSpec::study(StudyKind::Policy, "show where a bot holds, at every score"),
    CommandSpec::study(StudyKind::Solo, "work out what a stop rule scores in rounds alone"),
    TABLE,
    CommandSpec::bare("tables", || Command::Tables, "list the named tables").for_users(Users::Hosts).not_safe(),
    CommandSpec::bare("close", || Command::Close, "drop a table, or the game in play").for_users(Users::Hosts).not_safe(),
    AS,
    CommandSpec::new("history", Arguments::Number(InGame::History), "tell all that has happened, or all after N actions").for_users(Users::Hosts).open(Permission::Always),
    CommandSpec::bare("record", || Command::Game(InGame::Record), "show the game as a script").for_users(Users::Clients).open(Permission::Afterwards),
    CommandSpec::new("save", Arguments::File(|path| Command::Game(InGame::Save(path))), "write the game to a file").noting(FILE_NOTES).not_safe(),
    CommandSpec::new("load", Arguments::File(|path| Command::Load(path)), "go on with a saved game").noting(FILE_NOTES).not_safe(),
    CommandSpec::new("position", Arguments::Number(InGame::Position), "spell the position, now or after N actions, for 'new'").for_users(Users::Clients),
    CommandSpec::bare("levels", || Command::Game(InGame::Levels), "name each level's bot under the rules in play").for_users(Users::FrontEnds),
    CommandSpec::new("paste", Arguments::Paste, "take a piece of a long, percent-encoded text").for_users(Users::FrontEnds).not_safe(),
    CommandSpec::bare("open", || Command::Open, "go on with the record that has been pasted").for_users(Users::FrontEnds).not_safe(),
    CommandSpec::bare("adopt", || Command::Game(InGame::Adopt), "keep the actions so far, a friend's, out of your practice").for_users(Users::FrontEnds),
    CommandSpec::new("learn", Arguments::Learn, "work out advice and practice for a front end").noting(LEARN_NOTES).for_users(Users::FrontEnds).not_safe(),
    CommandSpec::new("entries", Arguments::Entries, "sort the pasted list of a class's files").noting(ENTRIES_NOTES).for_users(Users::FrontEnds).not_safe(),
    CommandSpec::new("strategy", Arguments::Strategy, "make a bot of a front end's own answers").noting(STRATEGY_NOTES).for_users(Users::FrontEnds).not_safe(),
    CommandSpec::new("help", Arguments::Topic, "explain a command, a bot or a game's rules").open(Permission::Always),
    CommandSpec::bare("version", || Command::Version, "name the engine and its protocol").for_users(Users::Clients).open(Permission::Always),
    CommandSpec::bare("capabilities", || Command::Capabilities, "list commands, games, options, bots and limits").for_users(Users::Clients),
    CommandSpec::bare("quit", || Command::Quit, "leave").or(&["exit"]).not_safe(),
];
