//! The rules of Pig.

use std::ops::Range;

use super::throws::{Effect, Rules, Throws};
use crate::base::{
    Action, Actions, BadPosition, Dice, Die, Event, Game, IllegalAction, Seat, Status, Step, Throw,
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

/// A position in Pig: the rules, both scores, the turn total and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pig {
    target: u16,
    finish: Finish,
    throws: Throws,
    /// The score of the side that `status` names.
    own: u16,
    /// The other side's score.
    other: u16,
    /// Zero exactly when the turn has had no roll yet.
    total: u16,
    /// How often the mover has rolled in this turn. A total that was set up counts as one roll.
    rolls: u16,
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
    pub fn new(target: u16, turn: Seat, score: [u16; 2], total: u16) -> Result<Self, BadPosition> {
        Self::with_finish(target, Finish::Reach, turn, score, total)
    }

    /// The same, in a game that is won as `finish` says.
    pub fn with_finish(
        target: u16,
        finish: Finish,
        turn: Seat,
        score: [u16; 2],
        total: u16,
    ) -> Result<Self, BadPosition> {
        BadPosition::check_range("target", target, 1, Self::MAX_TARGET)?;
        if finish == Finish::Hold {
            BadPosition::check_range("total", total, 0, Self::MAX_TOTAL)?;
        }
        let position = Self {
            target,
            finish,
            throws: Throws::CLASSIC,
            own: score[turn.index()],
            other: score[turn.other().index()],
            total,
            rolls: total.min(1),
            status: Status::Turn(turn),
        };
        if position.own >= target || position.has_reached_the_target() {
            return Err(BadPosition::already_won(turn, target));
        }
        if position.other >= target {
            return Err(BadPosition::already_won(turn.other(), target));
        }
        Ok(position)
    }

    /// The same position under other rules, in which `bust` is the face that busts.
    #[must_use]
    pub fn with_rules(self, rules: Rules, bust: Die) -> Self {
        let throws = Throws { rules, bust };
        Self { throws, ..self }
    }

    /// The rules in play.
    pub fn rules(&self) -> Rules {
        self.throws.rules
    }

    /// The face that busts.
    pub fn bust(&self) -> Die {
        self.throws.bust
    }

    pub(super) fn throws(&self) -> Throws {
        self.throws
    }

    /// The points that win.
    pub fn target(&self) -> u16 {
        self.target
    }

    /// How the game is won.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// The points rolled in this turn and not yet banked.
    pub fn total(&self) -> u16 {
        self.total
    }

    #[inline(always)]
    fn rolled(
        self,
        player: Seat,
        throw: Throw,
        mut report: impl FnMut(Event),
    ) -> Result<Self, IllegalAction> {
        throw.check_count(self.dice())?;
        let effect = self.throws.effect(throw);
        let Effect::Add(points) = effect else {
            report(Event::Rolled {
                player,
                throw,
                total: Some(0),
            });
            report(Event::Busted {
                player,
                lost: self.total,
            });
            if effect == Effect::Wipe && self.own > 0 {
                let next = Self { own: 0, ..self }.handed_over(player, 0);
                report(Event::Wiped {
                    player,
                    lost: self.own,
                    score: next.score(),
                });
                return Ok(next);
            }
            return Ok(self.handed_over(player, 0));
        };
        let total = self.total + points;
        if total > Self::MAX_TOTAL {
            return Err(IllegalAction::HighTotal {
                limit: Self::MAX_TOTAL,
            });
        }
        report(Event::Rolled {
            player,
            throw,
            total: Some(total),
        });
        let next = self.with_turn(total, self.rolls + 1);
        if next.has_reached_the_target() {
            return Ok(next.won(player, report));
        }
        Ok(next)
    }

    /// Whether the mover has won without a hold.
    pub(super) fn has_reached_the_target(&self) -> bool {
        self.finish == Finish::Reach
            && u32::from(self.own) + u32::from(self.total) >= self.target.into()
    }

    /// The end of the game, with the turn total banked.
    #[inline(always)]
    fn won(self, player: Seat, mut report: impl FnMut(Event)) -> Self {
        let end = Self {
            own: self.own + self.total,
            total: 0,
            rolls: 0,
            status: Status::Won(player),
            ..self
        };
        let score = end.score();
        report(Event::Won { player, score });
        end
    }

    /// The start of the opponent's turn, after `player` has banked `points`.
    fn handed_over(self, player: Seat, points: u16) -> Self {
        Self {
            own: self.other,
            other: self.own + points,
            total: 0,
            rolls: 0,
            status: Status::Turn(player.other()),
            ..self
        }
    }

    /// The lowest turn total that rolls can give.
    pub(super) fn least_total(&self) -> u16 {
        self.throws.chances().gains[0].0
    }

    /// The same scores and mover, at another point of the turn.
    pub(super) fn with_turn(&self, total: u16, rolls: u16) -> Self {
        Self {
            total,
            rolls,
            ..*self
        }
    }

    /// The mover's score, then the other side's.
    pub(crate) fn standing(&self) -> [u16; 2] {
        [self.own, self.other]
    }

    /// Whether the turn total is all that the mover needs, so that a hold wins.
    pub(crate) fn has_enough(&self) -> bool {
        self.finish() == Finish::Hold && self.own + self.total >= self.target()
    }

    /// The turn total that stands for all above it, where only a hold wins.
    pub(crate) fn last_total(&self) -> u16 {
        self.target() + Self::OVERSHOOT
    }

    /// The turn totals at which the mover can have a choice, up to the last.
    pub(crate) fn totals(&self) -> Range<u16> {
        self.least_total()..self.totals_end(self.own)
    }

    /// The first turn total past those, for a mover with this `score`.
    fn totals_end(&self, score: u16) -> u16 {
        match self.finish() {
            Finish::Reach => self.target() - score,
            Finish::Hold => self.last_total() + 1,
        }
    }

    /// The start of a turn at each pair of scores, by the mover's score and then the other's.
    pub(super) fn turn_starts(self) -> impl Iterator<Item = Self> {
        let scores = move || 0..self.target;
        scores().flat_map(move |own| scores().map(move |other| self.at([own, other], 0)))
    }

    /// Player 1 to move under these rules, for callers that keep the game unfinished.
    pub(crate) fn at(&self, [own, other]: [u16; 2], total: u16) -> Self {
        debug_assert!(own.max(other) < self.target());
        Self {
            own,
            other,
            total,
            rolls: total.min(1),
            status: Status::Turn(Seat::One),
            ..*self
        }
    }
}

/// The start of the standard game.
impl Default for Pig {
    fn default() -> Self {
        Self {
            target: Self::STANDARD_TARGET,
            finish: Finish::Reach,
            throws: Throws::CLASSIC,
            own: 0,
            other: 0,
            total: 0,
            rolls: 0,
            status: Status::Turn(Seat::One),
        }
    }
}

impl Game for Pig {
    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> [u16; 2] {
        match self.status {
            Status::Turn(Seat::One) | Status::Won(Seat::One) => [self.own, self.other],
            Status::Turn(Seat::Two) | Status::Won(Seat::Two) => [self.other, self.own],
        }
    }

    fn legal(&self) -> Actions {
        match (self.status, self.total) {
            (Status::Won(_), _) => Actions::NONE,
            (Status::Turn(_), 0) => Actions::ROLL,
            (Status::Turn(_), _) => const { Actions::ROLL.and(Action::Hold) },
        }
    }

    // With the two functions that it calls inlined too, a match is twice as fast.
    #[inline(always)]
    fn after(&self, step: Step, mut report: impl FnMut(Event)) -> Result<Self, IllegalAction> {
        let player = self.status.mover()?;
        match step {
            Step::Roll(die) => self.rolled(player, Throw::One(die), report),
            Step::RollTwo(first, second) => self.rolled(player, Throw::Two(first, second), report),
            Step::Hold if self.total == 0 => Err(IllegalAction::RollFirst),
            Step::Hold => {
                let next = self.handed_over(player, self.total);
                report(Event::Held {
                    player,
                    points: self.total,
                    score: next.score(),
                });
                if self.own + self.total >= self.target {
                    return Ok(self.won(player, report));
                }
                Ok(next)
            }
            _ => Err(IllegalAction::WrongGame {
                action: step.action(),
            }),
        }
    }

    fn dice(&self) -> Dice {
        self.throws.dice()
    }

    fn with_mover(&self, seat: Seat) -> Result<Self, BadPosition> {
        let position = Self::with_finish(self.target, self.finish, seat, self.score(), self.total)?;
        Ok(position.with_rules(self.rules(), self.bust()))
    }

    fn won_by(&self, winner: Seat) -> Self {
        let [own, other] = [winner, winner.other()].map(|seat| self.score()[seat.index()]);
        Self {
            own,
            other,
            total: 0,
            rolls: 0,
            status: Status::Won(winner),
            ..*self
        }
    }

    fn restarted(&self) -> Self {
        self.at([0, 0], 0)
    }

    fn seen(&self) -> Self {
        Self {
            total: self.total.min(self.last_total()),
            status: Status::Turn(Seat::One),
            ..*self
        }
    }

    fn key(&self) -> usize {
        let [target, own, other, total] =
            [self.target(), self.own, self.other, self.seen().total].map(usize::from);
        let totals = usize::from(self.totals_end(0));
        (own * target + other) * totals + total
    }

    fn rolls(&self) -> u16 {
        self.rolls
    }

    fn is_last_question(&self) -> bool {
        self.total >= self.last_total()
    }

    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static {
        self.turn_starts().flat_map(|start| {
            let totals = start.totals();
            totals.map(move |total| start.at(start.standing(), total))
        })
    }
}
