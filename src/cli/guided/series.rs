//! The games of one sitting.

use std::path::Path;

use super::{
    arguments::{self, Options},
    client::{self, Client},
    console::{Console, Stop},
    guide::INVITATION,
    new_game::{Plan, seed_of},
    turns::Turns,
};
use crate::{
    base::Presented,
    cli::terminal::Failure,
    games::{Position, with_game},
    play::setup::Setup,
};

/// Plays the game that `words` name, with its options, until the person has had enough.
pub(crate) fn begin(words: &[String], tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let (game, options) = arguments::read(words, &console.engine).map_err(Failure::WrongCall)?;
    play(game, options, tutor, console)
}

pub(super) fn play(
    game: Position,
    options: Options,
    tutor: bool,
    console: &mut Console,
) -> Result<(), Stop> {
    let (plan, setup) = Plan::new(game, options, console).map_err(Failure::wrong_call)?;
    play_games(plan, &setup, None, tutor, console)
}

/// The same, from the game in a file.
pub(crate) fn resume(path: &Path, tutor: bool, console: &mut Console) -> Result<(), Stop> {
    let (mut client, history) =
        Client::open(console, |engine| engine.load_file(path)).map_err(Failure::Refused)?;
    client.slot = console.kept.slot_of(path, client.game());
    let setup = client.game().setup();
    let loaded = Turns::new(client, &history, tutor);
    play_games(Plan::like(&setup), &setup, Some(loaded), tutor, console)
}

fn play_games(
    mut plan: Plan,
    sides: &Setup,
    mut loaded: Option<Turns>,
    tutor: bool,
    console: &mut Console,
) -> Result<(), Stop> {
    let line_up = client::narrator(sides, console).line_up(sides);
    let introduction = with_game!(sides.start, start => start.introduction());
    for text in [&*introduction, &line_up, INVITATION] {
        console.say(text)?;
    }
    let mut wins = [0; 2];
    loop {
        let mut game = match loaded.take() {
            Some(game) => game,
            None => Turns::begin(plan.start(sides, console)?, tutor, console)?,
        };
        plan.move_on(seed_of(&game.client.game().setup()));
        let again = game.play(&mut wins, console);
        console.say_kept(game.client.slot.holds_unfinished(game.client.game()))?;
        if !again? {
            return Ok(());
        }
    }
}
