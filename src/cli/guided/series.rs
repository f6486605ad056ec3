//! The games of one sitting.

use std::path::Path;

use super::{
    arguments,
    console::{Console, Stop},
    help::INVITATION,
    kept_games::Slot,
    new_game::Plan,
    telling::Teller,
    turns,
};
use crate::{
    cli::terminal::failure::Failure,
    engine::session::{AnySession, Session},
    games::list::with_game,
    prose::words::ProseGame,
};

/// Plays the game that `text` names, with its options, until the person has had enough.
pub(crate) fn begin(text: &str, tutor: bool, console: &mut Console) -> Result<(), Stop> {
    fn begin_as<G: ProseGame>(
        game: G,
        options: &str,
        tutor: bool,
        console: &mut Console,
    ) -> Result<(), Stop> {
        let settings = arguments::settings::<G>(options).map_err(Failure::WrongCall)?;
        let plan = Plan::read(game, &settings, &console.engine)
            .map_err(|error| Failure::WrongCall(arguments::explained::<G>(&error, &settings)))?;
        play_games(plan, None, tutor, console)
    }
    let (game, options) = arguments::game_and_rest(text).map_err(Failure::WrongCall)?;
    with_game!(game, game => begin_as(game, options, tutor, console))
}

/// The same, from a game that was loaded from `path`.
pub(crate) fn resume(
    session: Box<dyn AnySession>,
    path: &Path,
    tutor: bool,
    console: &mut Console,
) -> Result<(), Stop> {
    let (setup, slot) = (session.setup(), console.kept.slot_of(path, &*session));
    with_game!(setup.start, start => {
        let session = Session::typed(session, &start);
        play_games(Plan::after(start, setup), Some((session, slot)), tutor, console)
    })
}

pub(super) fn play_games<G: ProseGame>(
    mut plan: Plan<G>,
    mut loaded: Option<(Session<G>, Slot)>,
    tutor: bool,
    console: &mut Console,
) -> Result<(), Stop> {
    let narrator = plan.narrator(&console.screen);
    console.screen.say(G::INTRODUCTION)?;
    console.screen.say(&narrator.line_up(&plan.setup))?;
    console.screen.say(INVITATION)?;
    let mut wins = [0; 2];
    loop {
        // A loaded game need not be told again.
        let (told, (session, slot)) = match loaded.take() {
            Some(loaded) => (loaded.0.referee.actions(), loaded),
            None => (0, (plan.open_next(console)?, Slot::default())),
        };
        let game = turns::Turns::new(session, slot, Teller::new(narrator.clone(), told), tutor);
        if !game.play(&mut wins, console)? {
            return Ok(());
        }
    }
}
