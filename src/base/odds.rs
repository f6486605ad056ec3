//! What the exact methods share. Each pours one game's worth of chance in at the start,
//! and follows it until all has come out as a win for one side.

use super::{
    action::{Action, Actions},
    error::{Cause, Error},
    game::Game,
    player::Player,
    seat::Seat,
    seed::{Lots, Seed},
    watch::Watch,
};

/// What two players can expect of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Player 1's chance to win.
    pub win: f64,
    /// The mean number of actions in a game. `None` if one can be unfinished.
    pub actions: Option<f64>,
    /// The chance of a game that cannot end, which is a win for neither side.
    pub unfinished: f64,
    /// `None` if the figures are exact, as those of [`Pairing::odds`](crate::Pairing::odds) are.
    pub estimate: Option<Estimate>,
}

impl Odds {
    /// The same odds with the players the other way round.
    pub(crate) fn reversed(self) -> Self {
        let win = (1.0 - self.win - self.unfinished).max(0.0);
        Self { win, ..self }
    }
}

/// How far to trust a figure that rests on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// How many games were played.
    pub games: u64,
    pub(crate) margin: f64,
}

impl Estimate {
    /// The half-width of the figure's 95% interval.
    pub fn margin(&self) -> f64 {
        self.margin
    }
}

/// Hears of a choice of player 1: the position as seen, the actions that it takes
/// there, each as often as the others, and how often a game gets there on average.
pub type Visitor<'a, G> = &'a mut dyn FnMut(&G, &[Action], f64);

/// One pairing to work out.
pub struct Flow<'a, G, A, B> {
    /// Each begins half of the games.
    pub(crate) starts: [G; 2],
    pub(crate) players: (A, B),
    pub(crate) visitor: Option<Visitor<'a, G>>,
    pub(crate) watch: &'a dyn Watch,
}

impl<G: Game, A: Player<G>, B: Player<G>> Flow<'_, G, A, B> {
    /// Those of the `legal` actions that `side` takes in a seen position, each as often as the others.
    pub(crate) fn choice(
        &mut self,
        side: Seat,
        position: &G,
        legal: Actions,
    ) -> Result<Actions, Error> {
        match side {
            Seat::One => choice_of(&mut self.players.0, position, legal),
            Seat::Two => choice_of(&mut self.players.1, position, legal),
        }
    }
}

pub(crate) fn choice_of<G: Game>(
    player: &mut impl Player<G>,
    position: &G,
    legal: Actions,
) -> Result<Actions, Error> {
    if legal.len() == 1 || player.chooses_evenly() {
        return Ok(legal);
    }
    // Exact figures number positions, and not actions.
    let action = player.try_choose(position, Lots::new(Seed(0)).get(position.key()))?;
    if !legal.contains(&action)
        && let Err(cause) = position.try_action(action)
    {
        return Err(Cause::Refused(cause.into()).into());
    }
    Ok(Actions::NONE.and(action))
}
