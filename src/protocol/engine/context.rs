//! What a command runs under, and what a stranger's text may be.

use crate::{
    base::{Cause, Error, Narrator, Status, text::quote},
    play::{command::Play, setup::Setup},
    protocol::{Arguments, Command, InGame, Order, Permission, Role},
    study::outside::Programs,
};

/// Who reads the replies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ReplyStyle {
    /// A program. The sides go by their numbers, and no sentence is added.
    Plain,
    /// A front end, as with `--words`, which lays text out for itself.
    Words,
    /// A person at a terminal.
    Screen,
}

impl ReplyStyle {
    /// Errors have the players' names, a lone person is "you", and a hint has its reason.
    pub fn is_for_people(self) -> bool {
        self != Self::Plain
    }

    /// Help is wrapped, and has columns and drawings.
    pub fn is_laid_out(self) -> bool {
        self != Self::Words
    }

    /// What the sides of a game are called for `role`. Only a person at the table can be "you".
    pub fn narrator(self, role: Option<Role>, setup: &Setup) -> Narrator {
        let mut narrator = Narrator::of(setup);
        let is_reader = role.is_none() || role == narrator.you.map(Role::Player);
        if !(self.is_for_people() && is_reader) {
            narrator.you = None;
        }
        narrator
    }
}

/// All that a command in a game depends on, besides the game.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub programs: &'a Programs,
    /// The most actions that the game may come to.
    pub limit: usize,
    pub style: ReplyStyle,
    /// Gives a fresh seed.
    pub fresh: &'a dyn Fn() -> u64,
    /// `None` for the host.
    pub role: Option<Role>,
    /// The command's name as it was typed, if it was.
    pub verb: Option<&'a str>,
}

impl Context<'_> {
    pub fn narrator(&self, setup: &Setup) -> Narrator {
        self.style.narrator(self.role, setup)
    }
}

/// The command of `order`, if `role` may give it in a game that stands at `status`.
/// What is wrong with an action besides whose turn it is, the referee will say.
pub(super) fn vet(
    role: Role,
    order: Order,
    status: Option<Status>,
    narrator: impl Fn() -> Narrator,
) -> Result<Command, Error> {
    let spec = order.spec;
    let verb = order.verb;
    let refuse = |why| Err(Cause::NotAllowed(quote::word(verb), why).into());
    let command = match (order.command, role) {
        _ if spec.permission == Permission::Never => return refuse("for anyone but the host"),
        _ if !spec.is_for(Some(role)) => return refuse("for a watcher"),
        _ if spec.permission == Permission::Afterwards
            && !matches!(status, Some(Status::Won(_))) =>
        {
            return refuse("until the game is over");
        }
        (Err(_) | Ok(Command::Game(InGame::Play(Play::Throw(_)))), _)
            if matches!(spec.arguments, Arguments::Face) =>
        {
            return refuse("with anything after it");
        }
        (Ok(Command::Game(InGame::Play(Play::Resign(side)))), Role::Player(seat)) => match side {
            Some(side) if side != seat => return refuse("for the other side"),
            _ => Command::play(Play::Resign(Some(seat))),
        },
        (command, _) => command?,
    };
    match status {
        None if matches!(command, Command::Game(_)) => Err(Cause::EmptyTable.into()),
        Some(Status::Turn(mover))
            if spec.permission == Permission::OnTurn && role != Role::Player(mover) =>
        {
            Err(Cause::NotYourTurn(narrator().whose(mover)).into())
        }
        _ => Ok(command),
    }
}
