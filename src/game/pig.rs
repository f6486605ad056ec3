//! The rules of Pig.

use super::{
    Action, Actions, Die, Event, Game, Illegal, Impossible, Seat, Status, Step, view::View,
};

/// A position in Pig: the target, both scores, the turn total and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pig {
    target: u16,
    /// The score of the side that `status` names. With no array to index, a
    /// position can stay in registers throughout a match.
    own: u16,
    /// The other side's score.
    other: u16,
    /// Zero exactly when the turn has had no roll yet.
    total: u16,
    status: Status,
}

impl Pig {
    /// The target of the standard game.
    pub(crate) const STANDARD_TARGET: u16 = 100;
    pub(crate) const MAX_TARGET: u16 = 10_000;

    /// An unfinished position in a race to `target`, in which `turn` has `total` at stake.
    pub fn new(target: u16, turn: Seat, score: [u16; 2], total: u16) -> Result<Self, Impossible> {
        if !(1..=Self::MAX_TARGET).contains(&target) {
            return Err(Impossible::OutOfRange {
                name: "target",
                min: 1,
                max: Self::MAX_TARGET,
            });
        }
        for (winner, at_stake) in [(turn, total), (turn.other(), 0)] {
            if score[winner.index()].saturating_add(at_stake) >= target {
                return Err(Impossible::AlreadyWon { winner, target });
            }
        }
        Ok(Self {
            target,
            own: score[turn.index()],
            other: score[turn.other().index()],
            total,
            status: Status::Turn(turn),
        })
    }

    /// The points that win.
    #[inline]
    pub fn target(&self) -> u16 {
        self.target
    }

    /// The points rolled in this turn and not yet banked.
    #[inline]
    pub fn total(&self) -> u16 {
        self.total
    }

    #[inline(always)]
    fn rolled(self, player: Seat, die: Die, mut report: impl FnMut(Event)) -> Self {
        let mut rolled = |total| {
            let total = Some(total);
            report(Event::Rolled { player, die, total });
        };
        if die.pips() == 1 {
            rolled(0);
            let lost = self.total;
            report(Event::Busted { player, lost });
            return self.handed_over(player, 0);
        }
        let total = self.total + u16::from(die.pips());
        rolled(total);
        if self.own + total < self.target {
            return Self { total, ..self };
        }
        let end = Self {
            own: self.own + total,
            total: 0,
            status: Status::Won(player),
            ..self
        };
        let score = end.score();
        report(Event::Won { player, score });
        end
    }

    /// The start of the opponent's turn, after `player` has banked `points`.
    #[inline]
    fn handed_over(self, player: Seat, points: u16) -> Self {
        Self {
            target: self.target,
            own: self.other,
            other: self.own + points,
            total: 0,
            status: Status::Turn(player.other()),
        }
    }
}

/// The start of the standard game.
impl Default for Pig {
    fn default() -> Self {
        Self {
            target: Self::STANDARD_TARGET,
            own: 0,
            other: 0,
            total: 0,
            status: Status::Turn(Seat::One),
        }
    }
}

impl Game for Pig {
    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn score(&self) -> [u16; 2] {
        match self.status {
            Status::Turn(Seat::One) | Status::Won(Seat::One) => [self.own, self.other],
            Status::Turn(Seat::Two) | Status::Won(Seat::Two) => [self.other, self.own],
        }
    }

    #[inline]
    fn legal(&self) -> Actions {
        match (self.status, self.total) {
            (Status::Won(_), _) => Actions::NONE,
            (Status::Turn(_), 0) => Actions::ROLL,
            (Status::Turn(_), _) => const { Actions::ROLL.and(Action::Hold) },
        }
    }

    #[inline(always)]
    fn after(&self, step: Step, mut report: impl FnMut(Event)) -> Result<Self, Illegal> {
        let player = self.status.mover()?;
        match step {
            Step::Roll(die) => Ok(self.rolled(player, die, report)),
            Step::Hold if self.total == 0 => Err(Illegal::RollFirst),
            Step::Hold => {
                let next = self.handed_over(player, self.total);
                report(Event::Held {
                    player,
                    points: self.total,
                    score: next.score(),
                });
                Ok(next)
            }
            _ => Err(Illegal::WrongGame {
                action: step.action(),
            }),
        }
    }
}

impl super::sealed::Sealed for Pig {
    fn with_mover(&self, seat: Seat) -> Result<Self, Impossible> {
        Self::new(self.target, seat, self.score(), self.total)
    }

    fn won_by(&self, winner: Seat, _: super::Inside) -> Self {
        let [own, other] = [winner, winner.other()].map(|seat| self.score()[seat.index()]);
        Self {
            own,
            other,
            total: 0,
            status: Status::Won(winner),
            ..*self
        }
    }

    fn restarted(&self) -> Self {
        Self {
            target: self.target,
            ..Self::default()
        }
    }
}

impl Pig {
    /// The lowest turn total that rolls can give.
    pub(crate) const LEAST_TOTAL: u16 = 2;

    /// The mover's score, then the other side's.
    #[inline]
    pub(crate) fn standing(&self) -> [u16; 2] {
        [self.own, self.other]
    }

    /// Player 1 to move under these rules, for callers that keep below the target.
    #[inline]
    pub(crate) fn at(&self, [own, other]: [u16; 2], total: u16) -> Self {
        debug_assert!((own + total).max(other) < self.target);
        Self {
            own,
            other,
            total,
            status: Status::Turn(Seat::One),
            ..*self
        }
    }
}

impl View for Pig {
    #[inline]
    fn seen(&self) -> Self {
        Self {
            status: Status::Turn(Seat::One),
            ..*self
        }
    }

    #[inline]
    fn key(&self) -> usize {
        let [target, own, other, total] =
            [self.target, self.own, self.other, self.total].map(usize::from);
        (own * target + other) * target + total
    }

    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static {
        let scores =
            (0..self.target).flat_map(move |own| (0..self.target).map(move |other| [own, other]));
        scores.flat_map(move |score| {
            (Self::LEAST_TOTAL..self.target - score[0]).map(move |total| self.at(score, total))
        })
    }
}
