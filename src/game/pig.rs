//! The rules of Pig.

use std::{fmt, ops::Range};

use super::{
    Action, Actions, Die, Event, Game, Illegal, Impossible, Seat, Status, Step, sealed::Sealed,
    view::View,
};

/// How a game of Pig is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// The moment that score and turn total together reach the target.
    Reach,
    /// Only by banking those points.
    Hold,
}

/// The points that win the moment they are reached. Where they must be banked, that is the target
/// and [`BANKED`], which is out of reach. One more field would keep a position out of registers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Goal(u16);

const BANKED: u16 = 1 << 15;
const _: () = assert!(Pig::MAX_TARGET + Pig::MAX_TOTAL + 6 < BANKED);

impl fmt::Debug for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let banked = if self.0 < BANKED { "" } else { " banked" };
        write!(f, "{}{banked}", self.0 % BANKED)
    }
}

/// A position in Pig: the rules, both scores, the turn total and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pig {
    goal: Goal,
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

    /// The highest turn total, which only named dice can come to.
    pub(crate) const MAX_TOTAL: u16 = 20_000;

    /// How far past the target a turn total can matter to a player.
    const OVERSHOOT: u16 = 50;

    /// An unfinished position in a race to `target`, in which `turn` has `total` at stake.
    pub fn new(target: u16, turn: Seat, score: [u16; 2], total: u16) -> Result<Self, Impossible> {
        Self::with_finish(target, Finish::Reach, turn, score, total)
    }

    /// The same, in a game that is won as `finish` says.
    pub fn with_finish(
        target: u16,
        finish: Finish,
        turn: Seat,
        score: [u16; 2],
        total: u16,
    ) -> Result<Self, Impossible> {
        let within = |name, value, min, max| match (min..=max).contains(&value) {
            true => Ok(()),
            false => Err(Impossible::OutOfRange { name, min, max }),
        };
        within("target", target, 1, Self::MAX_TARGET)?;
        let counted = match finish {
            Finish::Reach => total,
            Finish::Hold => within("total", total, 0, Self::MAX_TOTAL).map(|()| 0)?,
        };
        for (winner, at_stake) in [(turn, counted), (turn.other(), 0)] {
            if score[winner.index()].saturating_add(at_stake) >= target {
                return Err(Impossible::AlreadyWon { winner, target });
            }
        }
        Ok(Self {
            goal: Goal(target + BANKED * u16::from(finish == Finish::Hold)),
            own: score[turn.index()],
            other: score[turn.other().index()],
            total,
            status: Status::Turn(turn),
        })
    }

    /// The points that win.
    #[inline]
    pub fn target(&self) -> u16 {
        self.goal.0 % BANKED
    }

    /// How the game is won.
    #[inline]
    pub fn finish(&self) -> Finish {
        match self.goal.0 {
            ..BANKED => Finish::Reach,
            _ => Finish::Hold,
        }
    }

    /// The points rolled in this turn and not yet banked.
    #[inline]
    pub fn total(&self) -> u16 {
        self.total
    }

    #[inline(always)]
    fn rolled(
        self,
        player: Seat,
        die: Die,
        mut report: impl FnMut(Event),
    ) -> Result<Self, Illegal> {
        let mut rolled = |total| {
            let total = Some(total);
            report(Event::Rolled { player, die, total });
        };
        if die.pips() == 1 {
            rolled(0);
            let lost = self.total;
            report(Event::Busted { player, lost });
            return Ok(self.handed_over(player, 0));
        }
        let total = self.total + u16::from(die.pips());
        if total > Self::MAX_TOTAL {
            return Err(Illegal::HighTotal);
        }
        rolled(total);
        let next = Self { total, ..self };
        Ok(match self.own + total < self.goal.0 {
            true => next,
            false => next.won(player, report),
        })
    }

    /// The end of the game, with the turn total banked.
    #[inline(always)]
    fn won(self, player: Seat, mut report: impl FnMut(Event)) -> Self {
        let end = Self {
            own: self.own + self.total,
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
            own: self.other,
            other: self.own + points,
            total: 0,
            status: Status::Turn(player.other()),
            ..self
        }
    }
}

/// The start of the standard game.
impl Default for Pig {
    fn default() -> Self {
        Self {
            goal: Goal(Self::STANDARD_TARGET),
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
            Step::Roll(die) => self.rolled(player, die, report),
            Step::Hold if self.total == 0 => Err(Illegal::RollFirst),
            Step::Hold => {
                let next = self.handed_over(player, self.total);
                report(Event::Held {
                    player,
                    points: self.total,
                    score: next.score(),
                });
                Ok(match self.has_enough() {
                    true => self.won(player, report),
                    false => next,
                })
            }
            _ => Err(Illegal::WrongGame {
                action: step.action(),
            }),
        }
    }
}

impl Sealed for Pig {
    fn with_mover(&self, seat: Seat) -> Result<Self, Impossible> {
        Self::with_finish(self.target(), self.finish(), seat, self.score(), self.total)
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
            goal: self.goal,
            ..Self::default()
        }
    }

    fn exits(&self) -> Vec<Self> {
        let mover = self.status.seat();
        let turns = [*self, self.handed_over(mover, 0)];
        let choices = |turn: Self| turn.totals().map(move |total| Self { total, ..turn });
        match self.finish() {
            Finish::Reach => Vec::new(),
            Finish::Hold => turns.into_iter().flat_map(choices).collect(),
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

    /// Whether the turn total is all that the mover needs, so that a hold wins.
    #[inline]
    pub(crate) fn has_enough(&self) -> bool {
        self.finish() == Finish::Hold && self.own + self.total >= self.target()
    }

    /// The turn total that stands for all above it, where only a hold wins.
    #[inline]
    pub(crate) fn last_total(&self) -> u16 {
        self.target() + Self::OVERSHOOT
    }

    /// The turn totals at which the mover can have a choice, up to the last.
    #[inline]
    pub(crate) fn totals(&self) -> Range<u16> {
        Self::LEAST_TOTAL..match self.finish() {
            Finish::Reach => self.target() - self.own,
            Finish::Hold => self.last_total() + 1,
        }
    }

    /// Player 1 to move under these rules, for callers that keep the game unfinished.
    #[inline]
    pub(crate) fn at(&self, [own, other]: [u16; 2], total: u16) -> Self {
        debug_assert!(own.max(other) < self.target());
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
            total: self.total.min(self.last_total()),
            status: Status::Turn(Seat::One),
            ..*self
        }
    }

    #[inline]
    fn key(&self) -> usize {
        let [target, own, other, total] =
            [self.target(), self.own, self.other, self.seen().total].map(usize::from);
        let totals = usize::from(self.restarted().totals().end);
        (own * target + other) * totals + total
    }

    fn is_last_question(&self) -> bool {
        self.total >= self.last_total()
    }

    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static {
        let scores = (0..self.target())
            .flat_map(move |own| (0..self.target()).map(move |other| [own, other]));
        scores.flat_map(move |score| {
            self.at(score, 0)
                .totals()
                .map(move |total| self.at(score, total))
        })
    }
}
