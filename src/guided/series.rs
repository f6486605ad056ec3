//! The games of one sitting.

use std::{any::Any, path::Path};

use super::{
    dialogue::{Dialogue, Stop},
    help::INVITATION,
    opening::Plan,
    turns,
};
use crate::{
    catalog::list::{Position, with_game},
    engine::{Engine, session::Session},
    prose::{tell::line_up, words::Words},
    syntax::grammar,
    terminal::{failure::Failure, screen::Audience},
};

/// Where the first game comes from.
pub(crate) enum Beginning<'a> {
    /// The arguments of `new`.
    New(&'a [String]),
    /// A record.
    Load(&'a Path),
}

/// Plays games with the person on stdin and stdout until they have had enough.
pub(crate) fn play(
    engine: Engine,
    beginning: Beginning,
    audience: Audience,
) -> Result<(), Failure> {
    let mut dialogue = Dialogue::new(audience);
    match begin(&engine, beginning, &mut dialogue) {
        Ok(()) | Err(Stop::Leave) => dialogue.screen.flush(),
        Err(Stop::Failed(failure)) => Err(failure),
    }
}

fn begin(engine: &Engine, beginning: Beginning, dialogue: &mut Dialogue) -> Result<(), Stop> {
    match beginning {
        Beginning::New(arguments) => {
            let text = arguments.join(" ");
            let (game, options) = text.trim().split_once(' ').unwrap_or((&text, ""));
            let settings = grammar::options(options).map_err(Failure::WrongCall)?;
            with_game!(Position::named(game).map_err(Failure::WrongCall)?, game => {
                let plan = Plan::read(game, &settings, engine).map_err(Failure::WrongCall)?;
                play_games(engine, plan, None, dialogue)
            })
        }
        Beginning::Load(path) => {
            let session = engine.load(path).map_err(Failure::Load)?;
            let setup = session.setup();
            with_game!(setup.start, start => {
                let loaded = (session as Box<dyn Any>).downcast().expect("the setup names its game");
                play_games(engine, Plan::after(start, setup), Some(*loaded), dialogue)
            })
        }
    }
}

fn play_games<G: Words>(
    engine: &Engine,
    mut plan: Plan<G>,
    mut loaded: Option<Session<G>>,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    dialogue.screen.say(G::INTRODUCTION)?;
    dialogue.screen.say(&line_up(&plan.setup))?;
    dialogue.screen.say(INVITATION)?;
    loop {
        // A loaded game need not be told again.
        let (session, told) = match loaded.take() {
            Some(session) => {
                let told = session.referee.actions();
                (session, told)
            }
            None => (plan.open_next(engine, dialogue)?, 0),
        };
        if !turns::play(engine, session, told, dialogue)? {
            return Ok(());
        }
    }
}
