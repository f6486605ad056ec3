//! The games of one sitting.

use std::path::Path;

use super::{
    arguments,
    desk::{Desk, Stop},
    help::INVITATION,
    opening::Plan,
    shelf::Slot,
    telling::Teller,
    turns,
};
use crate::{
    catalog::list::with_game,
    engine::session::{AnySession, Session},
    prose::words::Words,
    terminal::failure::Failure,
};

/// Plays the game that `text` names, with its options, until the person has had enough.
pub(crate) fn begin(text: &str, tutor: bool, desk: &mut Desk) -> Result<(), Stop> {
    fn begin_as<G: Words>(
        game: G,
        options: &str,
        tutor: bool,
        desk: &mut Desk,
    ) -> Result<(), Stop> {
        let settings = arguments::settings::<G>(options).map_err(Failure::WrongCall)?;
        let plan = Plan::read(game, &settings, &desk.engine)
            .map_err(|error| Failure::WrongCall(arguments::explained::<G>(&error, &settings)))?;
        play_games(plan, None, tutor, desk)
    }
    let (game, options) = arguments::game_and_rest(text).map_err(Failure::WrongCall)?;
    with_game!(game, game => begin_as(game, options, tutor, desk))
}

/// The same, from a game that was loaded from `path`.
pub(crate) fn resume(
    session: Box<dyn AnySession>,
    path: &Path,
    tutor: bool,
    desk: &mut Desk,
) -> Result<(), Stop> {
    let (setup, slot) = (session.setup(), desk.shelf.slot_of(path, &*session));
    with_game!(setup.start, start => {
        let session = Session::typed(session, &start);
        play_games(Plan::after(start, setup), Some((session, slot)), tutor, desk)
    })
}

pub(super) fn play_games<G: Words>(
    mut plan: Plan<G>,
    mut loaded: Option<(Session<G>, Slot)>,
    tutor: bool,
    desk: &mut Desk,
) -> Result<(), Stop> {
    let narrator = plan.narrator(&desk.screen);
    desk.screen.say(G::INTRODUCTION)?;
    desk.screen.say(&narrator.line_up(&plan.setup))?;
    desk.screen.say(INVITATION)?;
    let mut wins = [0; 2];
    loop {
        // A loaded game need not be told again.
        let (told, (session, slot)) = match loaded.take() {
            Some(loaded) => (loaded.0.referee.actions(), loaded),
            None => (0, (plan.open_next(desk)?, Slot::default())),
        };
        let game = turns::Turns::new(session, slot, Teller::new(narrator.clone(), told), tutor);
        if !game.play(&mut wins, desk)? {
            return Ok(());
        }
    }
}
