//! Gives records to a [`Learner`], which cannot replay them itself.

use super::{dispatch::Engine, learn, session::AnySession};
use crate::{
    base::Error,
    protocol::{
        practice::{Learner, Report},
        record::Source,
    },
};

impl Learner {
    /// Takes in the record of a game that is older than those before it.
    ///
    /// # Errors
    /// Those of `load`. Nothing has then been taken in.
    pub fn add(&mut self, record: &str) -> Result<Report, Error> {
        let mut game = Engine::new().read(Source::Text(record))?;
        Ok(self.add_game(&mut *game))
    }

    pub(crate) fn add_game(&mut self, game: &mut dyn AnySession) -> Report {
        learn::take_in(self, game, Engine::new().config.context(None, None))
    }
}
