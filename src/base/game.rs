//! The first of a game's three traits: its rules.

use std::{fmt::Debug, hash::Hash};

use super::{
    action::{Action, Actions, Step},
    dice::{Dice, Weighted},
    event::Event,
    illegal::{BadPosition, IllegalAction},
    seat::{Seat, Status},
};

/// A position of a two-player dice game, with the rules that lead on from it.
/// Its default is the start of the standard game.
///
/// Only this crate implements it, so it can gain methods in any release.
pub trait Game: Copy + Default + Eq + Hash + Debug + Send + Sync + 'static {
    /// Whose turn it is, or who has won.
    fn status(&self) -> Status;

    /// Player 1's score, then player 2's.
    fn score(&self) -> [u16; 2];

    /// What the side to move may do. Empty exactly when the game is over.
    fn legal(&self) -> Actions;

    /// The position after `step`. `report` hears what happened, in order, and
    /// hears nothing if the step is illegal.
    ///
    /// # Errors
    /// The rule that the step breaks.
    fn after(&self, step: Step, report: impl FnMut(Event)) -> Result<Self, IllegalAction>;

    /// What a roll is made with.
    fn dice(&self) -> Dice {
        Dice::One
    }

    /// Each step that `action` can become, with its chance: one for each throw of a roll, and
    /// otherwise only one.
    fn outcomes(&self, action: Action) -> impl Iterator<Item = (Step, f64)> + use<Self> {
        let dice = self.dice();
        let (throws, all_ways) = match action {
            Action::Roll => (dice.throws(), dice.ways()),
            _ => (&Dice::One.throws()[..1], 1),
        };
        throws.iter().map(move |&Weighted { throw, ways }| {
            (
                action.with_face(throw),
                f64::from(ways) / f64::from(all_ways),
            )
        })
    }

    /// The position after `action`, where a roll shows its lowest faces. It tells whether an action is
    /// legal, and where one that needs no dice leads.
    #[doc(hidden)]
    fn try_action(&self, action: Action) -> Result<Self, IllegalAction> {
        self.after(action.with_face(self.dice().way(0)), |_| ())
    }

    /// The same position, but with `seat` to move.
    #[doc(hidden)]
    fn with_mover(&self, seat: Seat) -> Result<Self, BadPosition>;

    /// The usual start under the same rules.
    #[doc(hidden)]
    fn restarted(&self) -> Self;

    /// The end of the game, with the scores and pieces as they stand.
    #[doc(hidden)]
    fn won_by(&self, winner: Seat) -> Self;

    /// The one position, with player 1 to move, that stands for all that play alike.
    /// A roll that keeps the turn must lead from one such position to another.
    #[doc(hidden)]
    fn seen(&self) -> Self;

    /// What `action` in the [`Self::seen`] position is in this one.
    #[doc(hidden)]
    fn unseen(&self, action: Action) -> Action {
        action
    }

    /// A small number for the [`Self::seen`] position, which no other under these rules has
    /// unless they differ only in [`Self::rolls`].
    #[doc(hidden)]
    fn key(&self) -> usize;

    /// How often the mover has rolled in this turn. A turn that was set up with a roll made counts one.
    #[doc(hidden)]
    fn rolls(&self) -> u16 {
        1
    }

    /// The seen positions under these rules in which there is a choice.
    #[doc(hidden)]
    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static;

    /// The choices that a roll in this seen position can give the same side, lowest throw first.
    #[doc(hidden)]
    fn choices_after_a_roll(self) -> impl Iterator<Item = Self> {
        let steps = self.outcomes(Action::Roll);
        let positions = steps.filter_map(move |(step, _)| self.after(step, |_| ()).ok());
        positions
            .filter(|next| next.status() == Status::Turn(Seat::One) && next.legal().len() > 1)
            .map(|next| next.seen())
    }

    /// Whether the [`Self::seen`] position stands for all that further rolls of this turn lead to.
    #[doc(hidden)]
    fn is_last_question(&self) -> bool {
        false
    }

    /// Whether two legal actions lead to positions that play alike, as those of pieces on one square do.
    #[doc(hidden)]
    fn come_to_the_same(&self, one: Action, other: Action) -> bool {
        if one == Action::Roll || other == Action::Roll {
            return one == other;
        }
        let outcome = |action| {
            self.try_action(action)
                .map(|next| (next.status(), next.key()))
        };
        outcome(one) == outcome(other)
    }
}

impl Status {
    /// The side to move, or the reason that there is none.
    pub(crate) fn mover(self) -> Result<Seat, IllegalAction> {
        match self {
            Self::Turn(seat) => Ok(seat),
            Self::Won(winner) => Err(IllegalAction::GameOver { winner }),
        }
    }
}
