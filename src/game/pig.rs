//! The rules of Pig.

use super::{Action, Actions, Die, Event, Game, Illegal, Impossible, Seat, Status, Step};

/// A position in Pig: the target, both scores, the turn total and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pig {
    target: u16,
    score: [u16; 2],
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
            score,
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

    #[inline]
    fn rolled(mut self, player: Seat, die: Die, mut report: impl FnMut(Event)) -> Self {
        let before = self.total;
        let bust = die.pips() == 1;
        self.total = if bust {
            0
        } else {
            before + u16::from(die.pips())
        };
        report(Event::Rolled {
            player,
            die,
            total: Some(self.total),
        });
        if bust {
            report(Event::Busted {
                player,
                lost: before,
            });
            self.status = Status::Turn(player.other());
        } else if self.score[player.index()] + self.total >= self.target {
            self = self.banked(player, Status::Won(player));
            report(Event::Won {
                player,
                score: self.score,
            });
        }
        self
    }

    #[inline]
    fn banked(self, player: Seat, status: Status) -> Self {
        let gain = |seat| if seat == player { self.total } else { 0 };
        Self {
            score: Seat::BOTH.map(|seat| self.score[seat.index()] + gain(seat)),
            total: 0,
            status,
            ..self
        }
    }
}

/// The start of the standard game.
impl Default for Pig {
    fn default() -> Self {
        Self {
            target: Self::STANDARD_TARGET,
            score: [0, 0],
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
        self.score
    }

    #[inline]
    fn legal(&self) -> Actions {
        match (self.status, self.total) {
            (Status::Won(_), _) => Actions::NONE,
            (Status::Turn(_), 0) => Actions::ROLL,
            (Status::Turn(_), _) => Actions::ROLL.and(Action::Hold),
        }
    }

    #[inline]
    fn after(&self, step: Step, mut report: impl FnMut(Event)) -> Result<Self, Illegal> {
        let player = self.status.mover()?;
        match step {
            Step::Roll(die) => Ok(self.rolled(player, die, report)),
            Step::Hold if self.total == 0 => Err(Illegal::RollFirst),
            Step::Hold => {
                let next = self.banked(player, Status::Turn(player.other()));
                report(Event::Held {
                    player,
                    points: self.total,
                    score: next.score,
                });
                Ok(next)
            }
            _ => Err(Illegal::WrongGame {
                action: step.action(),
            }),
        }
    }
}
