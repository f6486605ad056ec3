//! One game after another.

use std::path::Path;

use super::{
    arguments::{self, Options},
    console::{Console, GAME_IS_KEPT},
    guide::INVITATION,
    new_game::{NextGame, seed_of},
    turns::GuidedGame,
};
use crate::{
    base::{Narrator, Presented},
    cli::terminal::{ProgramError, Shown},
    games::{Position, with_game},
    play::{record::RecordSource, setup::Setup},
    protocol::{ReplyStyle, loading},
};

/// Plays the game that `words` name, with its options, until the person has had enough.
pub(crate) fn begin(words: &[String], console: &mut Console) -> Shown {
    let (game, options) =
        arguments::read(words, &console.engine).map_err(ProgramError::WrongCall)?;
    play(game, options, console)
}

pub(super) fn play(game: Position, options: Options, console: &mut Console) -> Shown {
    let (next_game, setup) =
        NextGame::new(game, options, console).map_err(ProgramError::wrong_call)?;
    play_games(next_game, &setup, None, console)
}

/// Plays on from the game in a file, until the person has had enough.
pub(crate) fn resume(path: &Path, console: &mut Console) -> Shown {
    let mut context = console.engine.context();
    // What is wrong with a record is said in the protocol's terms, as the record is written in them.
    context.style = ReplyStyle::Plain;
    let game = loading::load(RecordSource::File(path), context).map_err(ProgramError::Refused)?;
    let setup = game.setup();
    let loaded = GuidedGame::loaded(game, path, console);
    play_games(NextGame::like(&setup), &setup, Some(loaded), console)
}

fn play_games(
    mut next_game: NextGame,
    setup: &Setup,
    mut loaded: Option<GuidedGame>,
    console: &mut Console,
) -> Shown {
    let line_up = Narrator::of(setup).line_up(setup);
    let introduction = with_game!(setup.start, start => start.introduction());
    for text in [&*introduction, &line_up, INVITATION] {
        console.say(text)?;
    }
    let mut wins = [0; 2];
    loop {
        let mut guided = match loaded.take() {
            Some(guided) => guided,
            None => GuidedGame::new(next_game.start(setup, console)?, console.wants_tutor),
        };
        next_game.move_on(seed_of(&guided.game.setup()));
        let again = guided.play(&mut wins, console);
        console.show_notices()?;
        if console.kept.can_continue(guided.kept_as, &*guided.game) {
            console.say(GAME_IS_KEPT)?;
        }
        if !again? {
            return Ok(());
        }
    }
}
