//! Reads the records and results that practice works from. Both are written in the protocol's commands.

use super::{dispatch::Engine, loading::load, session::AnySession};
use crate::{
    base::{BadPosition, Error, text::tokens::words},
    games::Position,
    play::{record::RecordSource, setup::Setup},
    protocol::{Command, Purpose, grammar},
    study::practice::{Exercise, Learner, Outcome, PastGame, Report},
};

impl Learner {
    /// A person with these results, one to a line and oldest first. A line that cannot be read is skipped.
    pub fn new(results: &str) -> Self {
        let lines = results.split(['\n', '\r']);
        Self::with_results(lines.filter_map(Exercise::read_result).collect())
    }

    /// Takes in the record of a game that is older than those before it.
    ///
    /// # Errors
    /// Those of `load`. Nothing has then been taken in.
    pub fn add(&mut self, record: &str) -> Result<Report, Error> {
        let mut game = load(RecordSource::Text(record), Engine::new().context())?;
        Ok(self.add_game(&mut *game))
    }

    pub(crate) fn add_game(&mut self, game: &mut dyn AnySession) -> Report {
        self.take_in(&PastGame {
            setup: game.setup(),
            status: game.state().position.status(),
            actions: game.actions(),
            review: game.review().ok(),
            seat_history: game.seat_history(),
        })
    }
}

impl Exercise {
    /// The position that a `new` line sets up.
    ///
    /// # Errors
    /// Those of the line, or `bad-position` if there is no choice to make.
    pub fn at(command: &str) -> Result<Self, Error> {
        let not_new = || BadPosition("an exercise is a 'new' line that sets up a choice".into());
        let order = grammar::parse(command).ok_or_else(not_new)?.order?;
        let Command::Start(Purpose::New, game, settings) = order.command? else {
            return Err(not_new().into());
        };
        let setup = Setup::read(Position::named(game)?, &settings, &|| 0)?;
        Self::with_choice(setup.start)
    }

    /// The result in a stored line, unless that is damaged.
    fn read_result(line: &str) -> Option<(Outcome, Self)> {
        let [outcome, action, ref command @ ..] = words(line)[..] else {
            return None;
        };
        let is_named = |known: &&Outcome| known.as_str().eq_ignore_ascii_case(outcome);
        let outcome = Outcome::ALL.iter().find(is_named)?;
        let mut exercise = Self::at(&command.join(" ")).ok()?;
        exercise.played = Some(exercise.action(action).ok()?);
        Some((*outcome, exercise.as_player_one()))
    }
}
