//! The exact odds of a pairing.

use super::{chain, pairing::Pairing};
use crate::base::{
    Cause, Error, Flow, IllegalAction, Odds, Player, Solvable, Status, Visitor,
    watch::{Unwatched, Watch},
};

impl<G: Solvable, A: Player<G> + Clone, B: Player<G> + Clone> Pairing<G, A, B> {
    /// The exact odds, as by `odds`. [`Player`] says how the players are asked.
    ///
    /// ```
    /// use kyboi::{Bot, Pairing, game::Pig};
    ///
    /// let start = Pig::default();
    /// let twenty = Bot::named("hold20", &start)?;
    /// let more = Bot::named("hold25", &start)?;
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
            .ok_or(Cause::MuchWork)?)
    }

    pub(super) fn odds_within_limit<'a>(
        &self,
        visitor: Option<Visitor<'a, G>>,
        watch: &'a dyn Watch,
    ) -> Result<Option<Odds>, Error> {
        if let Status::Won(winner) = self.starts[0].status() {
            return Err(Cause::Refused(IllegalAction::GameOver { winner }.into()).into());
        }
        let mut flow = Flow {
            starts: self.starts,
            players: self.players.clone(),
            visitor,
            watch,
        };
        match G::own_odds(&mut flow) {
            Some(odds) => odds.map(Some),
            None => chain::work_out(flow),
        }
    }
}
