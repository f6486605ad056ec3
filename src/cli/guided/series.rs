//! One game after another.

use std::path::Path;

use super::{
    arguments::{self, Options},
    client::{self, Client},
    console::{Console, GAME_IS_KEPT, Stop},
    guide::INVITATION,
    new_game::{NextGame, seed_of},
    turns::GuidedGame,
};
use crate::{
    base::Presented,
    cli::terminal::ProgramError,
    games::{Position, with_game},
    play::setup::Setup,
};

/// Plays the game that `words` name, with its options, until the person has had enough.
pub(crate) fn begin(words: &[String], tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let (game, options) =
        arguments::read(words, &console.engine).map_err(ProgramError::WrongCall)?;
    play(game, options, tutor, console)
}

pub(super) fn play(
    game: Position,
    options: Options,
    tutor: bool,
    console: &mut Console,
) -> Result<(), Stop> {
    let (next_game, setup) =
        NextGame::new(game, options, console).map_err(ProgramError::wrong_call)?;
    play_games(next_game, &setup, None, tutor, console)
}

/// Plays on from the game in a file, until the person has had enough.
pub(crate) fn resume(path: &Path, tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let (mut client, history) =
        Client::open(console, |engine| engine.load_file(path)).map_err(ProgramError::Refused)?;
    if !console.kept.is_in_folder(path) {
        // It may be a friend's game, whose mistakes are not this person's to practise.
        client.send("adopt").map_err(ProgramError::Refused)?;
    }
    client.kept_as = console.kept.reopen(path, client.game());
    let setup = client.game().setup();
    let loaded = GuidedGame::new(client, &history.events, tutor);
    play_games(NextGame::like(&setup), &setup, Some(loaded), tutor, console)
}

fn play_games(
    mut next_game: NextGame,
    setup: &Setup,
    mut loaded: Option<GuidedGame>,
    tutor: bool,
    console: &mut Console,
) -> Result<(), Stop> {
    let line_up = client::narrator(setup, console).line_up(setup);
    let introduction = with_game!(setup.start, start => start.introduction());
    for text in [&*introduction, &line_up, INVITATION] {
        console.say(text)?;
    }
    let mut wins = [0; 2];
    loop {
        let mut game = match loaded.take() {
            Some(game) => game,
            None => GuidedGame::begin(next_game.start(setup, console)?, tutor, console)?,
        };
        next_game.move_on(seed_of(&game.client.game().setup()));
        let again = game.play(&mut wins, console);
        console.show_notices()?;
        if game.client.can_be_continued(&console.kept) {
            console.say(GAME_IS_KEPT)?;
        }
        if !again? {
            return Ok(());
        }
    }
}
