//! Starts a game, from its options or from a record.

use super::{
    context::Context,
    session::{AnySession, Session},
};
use crate::{
    base::{
        Error, Seat, Settings,
        text::quote::{self, NonAscii},
    },
    games::{Position, with_game},
    play::{
        command::Play,
        record::{self, RecordSource, Replay},
        setup::{Setup, unless_human},
    },
    protocol::{Purpose, grammar::record_line},
    study::outside::Programs,
};

pub(super) fn open(
    purpose: Purpose,
    game: Position,
    settings: &Settings,
    context: Context,
) -> Result<Box<dyn AnySession>, Error> {
    let setup = match purpose {
        Purpose::Puzzle => Setup::read_puzzle(game, settings, context.fresh)?,
        _ => Setup::read(game, settings, context.fresh)?,
    };
    start(&setup, context)
}

pub(crate) fn start(setup: &Setup, context: Context) -> Result<Box<dyn AnySession>, Error> {
    with_game!(setup.start, start => Ok(Box::new(Session::open(start, setup, context)?)))
}

/// A record's bots are built-in ones, so it starts no program.
pub(crate) fn load(source: RecordSource, context: Context) -> Result<Box<dyn AnySession>, Error> {
    let programs = &Programs::default();
    let mut loading = Loading {
        context: Context {
            programs,
            ..context
        },
        game: None,
        is_named: [false; 2],
    };
    record::load(source, record_line, &mut loading)?;
    let mut game = loading.game.expect("a record has a game");
    game.settle(loading.is_named);
    Ok(game)
}

struct Loading<'a> {
    context: Context<'a>,
    game: Option<Box<dyn AnySession>>,
    /// For each side, whether a comment has said who played it.
    is_named: [bool; 2],
}

impl Replay for Loading<'_> {
    fn open(&mut self, game: Position, settings: &Settings) -> Result<(), Error> {
        self.game = Some(open(Purpose::New, game, settings, self.context)?);
        Ok(())
    }

    fn play(&mut self, play: Play, verb: &str) -> Result<(), Error> {
        let game = self.game.as_mut();
        let mut context = self.context;
        context.verb = Some(verb);
        game.map_or(Ok(()), |game| game.play(play, context))
    }

    fn adopt(&mut self) {
        if let Some(game) = &mut self.game {
            let actions = game.actions();
            game.seat_history().adopted = actions;
        }
    }

    fn name(&mut self, seat: Seat, name: &str, is_from_here: bool) {
        let was_named = std::mem::replace(&mut self.is_named[seat.index()], true);
        if let Some(game) = self.game.as_mut().filter(|_| is_from_here || !was_named) {
            let since = if is_from_here { game.actions() } else { 0 };
            let name = quote::escaped(name, NonAscii::Keep);
            game.seat_history().set(seat, since, unless_human(&name));
        }
    }
}
