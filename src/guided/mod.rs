//! The guided games: questions and answers over the engine, with no rules of their own.

mod dialogue;
mod opening;
mod turns;
mod view;

use std::path::Path;

use crate::{
    Engine,
    console::{Audience, Failure},
    prose,
    reply::{Line, Setup, State},
    syntax::command::Command,
};
use dialogue::{Dialogue, Stop};
use opening::Series;

/// Where the first game comes from.
pub enum Beginning<'a> {
    /// The arguments of `new`.
    New(&'a [String]),
    /// A record.
    Load(&'a Path),
}

/// Plays games with the person on stdin and stdout until they have had enough.
pub fn play(mut engine: Engine, beginning: Beginning, audience: Audience) -> Result<(), Failure> {
    let mut dialogue = Dialogue::new(audience);
    match play_games(&mut engine, beginning, &mut dialogue) {
        Ok(()) | Err(Stop::Leave) => dialogue.screen.flush(),
        Err(Stop::Failed(failure)) => Err(failure),
    }
}

fn play_games(
    engine: &mut Engine,
    beginning: Beginning,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    let (mut series, loaded) = match beginning {
        Beginning::New(arguments) => (Series::from_arguments(arguments, engine)?, None),
        Beginning::Load(path) => {
            engine.run(Command::Load(path)).map_err(Failure::Load)?;
            // The state alone, as the whole game so far need not be told again.
            let lines = engine.run(Command::State).map_err(Failure::Load)?;
            (Series::after(opened(&lines).0), Some(lines))
        }
    };
    dialogue
        .screen
        .say(view::introduction(&series.sample().start))?;
    dialogue.screen.say(&prose::line_up(series.sample()))?;
    dialogue.screen.say(view::INVITATION)?;
    let mut lines = match loaded {
        Some(lines) => lines,
        None => series.open_next(engine, dialogue)?,
    };
    while turns::play(engine, dialogue, &lines)? {
        lines = series.open_next(engine, dialogue)?;
    }
    Ok(())
}

/// The two ends of a reply to `new`, `load` or `state`.
fn opened(lines: &[Line]) -> (&Setup, &State) {
    match lines {
        [Line::Game(setup), .., Line::State(state)] => (setup, state),
        _ => unreachable!("these replies begin with the game and end with its state"),
    }
}
