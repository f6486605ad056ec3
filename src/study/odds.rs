//! The exact odds of a pairing.

use super::{
    chain,
    flow::{Flow, Odds, Visitor},
    pairing::Pairing,
    pig,
};
use crate::{
    coach::CoachGame,
    error::{Error, Fault},
    game::{Action, Illegal, Pente, Pig, Status},
    player::Player,
    watch::{Unwatched, Watch},
};

/// A game that has a [`Solver`](crate::Solver), built-in [`Bot`](crate::Bot)s and exact odds.
/// Both games do. Use it as the bound of code that is to work for either.
pub trait StudyGame: CoachGame {
    /// The actions whose mistakes a grade sums.
    #[doc(hidden)]
    const TENDENCIES: &[Action] = &[];

    /// Works a pairing out. `None` if that is more work than the limit allows.
    #[doc(hidden)]
    fn work_out(
        flow: Flow<Self, impl Player<Self>, impl Player<Self>>,
    ) -> Result<Option<Odds>, Error> {
        chain::work_out(flow)
    }
}

impl StudyGame for Pente {}

impl StudyGame for Pig {
    const TENDENCIES: &[Action] = &[Action::Roll, Action::Hold];

    fn work_out(
        flow: Flow<Self, impl Player<Self>, impl Player<Self>>,
    ) -> Result<Option<Odds>, Error> {
        pig::work_out(flow).map(Some)
    }
}

impl<G: StudyGame, A: Player<G> + Clone, B: Player<G> + Clone> Pairing<G, A, B> {
    /// The exact odds, as by `odds`. [`Player`] says how the players are asked.
    ///
    /// ```
    /// use kyboi::{Bot, Pairing, game::Pig};
    ///
    /// let start = Pig::default();
    /// let (twenty, more) = (Bot::named("hold20", &start)?, Bot::named("hold25", &start)?);
    /// let odds = Pairing::alternating(start, twenty, more)?.odds()?;
    /// assert_eq!(format!("{:.4}", odds.win), "0.4883");
    /// # Ok::<(), kyboi::Error>(())
    /// ```
    ///
    /// # Errors
    /// The code of the rule that a player breaks, or `limit` for too much work.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.odds_watched(None, &Unwatched)
    }

    pub(crate) fn odds_watched<'a>(
        &self,
        visitor: Option<Visitor<'a, G>>,
        watch: &'a dyn Watch,
    ) -> Result<Odds, Error> {
        Ok(self
            .odds_within_limit(visitor, watch)?
            .ok_or(Fault::MuchWork)?)
    }

    pub(super) fn odds_within_limit<'a>(
        &self,
        visitor: Option<Visitor<'a, G>>,
        watch: &'a dyn Watch,
    ) -> Result<Option<Odds>, Error> {
        if let Status::Won(winner) = self.starts[0].status() {
            return Err(Fault::Refused(Illegal::GameOver { winner }.into()).into());
        }
        G::work_out(Flow {
            starts: self.starts,
            players: self.players.clone(),
            visitor,
            watch,
        })
    }
}
