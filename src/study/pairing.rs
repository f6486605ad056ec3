//! Two players, and their exact odds. `matches.rs` has them play.

use super::chain;
use crate::base::{
    Cause, Error, Flow, Game, IllegalAction, Odds, Player, Seat, Solvable, Status, Visitor,
    watch::{Unwatched, Watch},
};

/// Two players, and where their games start.
///
/// ```
/// use kyboi::{Bot, Pairing, game::Pente};
///
/// let start = Pente::default();
/// let greedy = Bot::named("greedy", &start)?;
/// let random = Bot::named("random", &start)?;
/// let tally = Pairing::alternating(start, greedy, random)?.play(1000, 42)?;
/// assert!(tally.rate() > 0.9);
/// # Ok::<(), kyboi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pairing<G, A, B> {
    /// Of the odd games, and of the even ones.
    pub(crate) starts: [G; 2],
    pub(crate) players: (A, B),
}

impl<G: Game, A: Player<G>, B: Player<G>> Pairing<G, A, B> {
    /// `one` as player 1 against `two`, with every game from `start`.
    pub fn new(start: G, one: A, two: B) -> Self {
        Self {
            starts: [start; 2],
            players: (one, two),
        }
    }

    /// The same, but player 1 and player 2 are the side to move in `start` by turns.
    ///
    /// # Errors
    /// `bad-position`, if that would make either side the winner already.
    pub fn alternating(start: G, one: A, two: B) -> Result<Self, Error> {
        let starts = [start.with_mover(Seat::One)?, start.with_mover(Seat::Two)?];
        let players = (one, two);
        Ok(Self { starts, players })
    }
}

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
