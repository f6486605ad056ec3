//! The referee: the only thing that changes a game in play.

use std::fmt;

use super::stall::StallDetector;
use crate::base::{
    Action, Actions, Cause, DiceMode, Error, Event, Faces, Game, Lots, Player, Refusal, Seat, Seed,
    Solvable, Status, Step, Throw, limits::MAX_ACTIONS,
};

/// Stands between the players and the position. It rolls the dice, checks
/// every action against the rules and remembers the game.
///
/// A seat holds a [`Player`], whose actions are played at once, or is empty, and
/// then the referee waits for its caller. Every method is all or nothing.
///
/// ```
/// use kyboi::game::{Action, Pig};
/// use kyboi::{DiceMode, Referee};
///
/// let mut referee: Referee<Pig> = Referee::new(Pig::default(), 42, DiceMode::Auto);
/// assert!(referee.act(Action::Hold).is_err());
/// referee.act(Action::Roll)?;
/// assert_eq!(referee.position().total(), 2);
/// referee.undo()?;
/// assert_eq!(*referee.position(), Pig::default());
/// # Ok::<(), kyboi::Refusal>(())
/// ```
#[derive(Clone)]
pub struct Referee<G, P = Box<dyn Player<G> + Send>> {
    position: G,
    /// Each step so far, with the position that it was taken in.
    history: Vec<(G, Step)>,
    /// Who has resigned, and in which position. That is an action but no step: the rules know nothing of it.
    resigned: Option<(Seat, G)>,
    seats: [Option<P>; 2],
    seed: Seed,
    mode: DiceMode,
    faces: Faces,
    lots: Lots,
    limit: usize,
    /// The cause of the latest [`Refusal::NoAnswer`].
    failure: Option<Error>,
}

/// The seed stays out of it, as it would give the dice away.
impl<G: Game, P> fmt::Debug for Referee<G, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Referee");
        fields
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}

impl<G: Solvable, P: Player<G>> Referee<G, P> {
    /// A game from `start`, with both seats empty.
    pub fn new(start: G, seed: u64, mode: DiceMode) -> Self {
        Self {
            position: start,
            history: Vec::new(),
            resigned: None,
            seats: [None, None],
            seed: Seed(seed),
            mode,
            faces: Faces::new(Seed(seed)),
            lots: Lots::new(Seed(seed)),
            limit: MAX_ACTIONS,
            failure: None,
        }
    }

    /// The present position.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// Every step so far.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> + ExactSizeIterator {
        self.history.iter().map(|&(_, step)| step)
    }

    /// Each step so far, with the position that it was taken in.
    pub(crate) fn history(&self) -> &[(G, Step)] {
        &self.history
    }

    pub(crate) fn actions(&self) -> usize {
        self.history.len() + usize::from(self.resigned.is_some())
    }

    /// What the caller may do now. While a player waits for a manual die, that is only to roll.
    pub fn legal(&self) -> Actions {
        if self.player_awaits_die() {
            Actions::ROLL
        } else {
            self.position.legal()
        }
    }

    /// Reports what has happened since the first `actions` actions.
    pub fn replay(&self, actions: usize, mut report: impl FnMut(Event)) {
        for (position, step) in self.history.iter().skip(actions) {
            position
                .after(*step, &mut report)
                .expect("only legal steps enter the history");
        }
        if let Some(player) = self.resigner().filter(|_| actions < self.actions()) {
            let score = self.position.score();
            report(Event::Resigned { player });
            report(Event::Won {
                player: player.other(),
                score,
            });
        }
    }

    /// Changes who plays `seat`, and lets the players act.
    pub fn seat(&mut self, seat: Seat, player: Option<P>) -> Result<(), Refusal> {
        let previous = std::mem::replace(&mut self.seats[seat.index()], player);
        self.advance_or_rewind(self.history.len())
            .inspect_err(|_| self.seats[seat.index()] = previous)
    }

    /// Takes `action` for the side to move, and lets the players act.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let step = self.resolve(action);
        let next = self.position.after(step, |_| ())?;
        if self.mode.needs_face(action) || self.player_awaits_die() {
            return Err(Refusal::DieRequired);
        }
        self.commit(step, next)
    }

    /// Rolls named faces, and lets the players act. Unless the dice are
    /// manual, they must be those that the seed gives.
    pub fn roll_face(&mut self, throw: impl Into<Throw>) -> Result<(), Refusal> {
        let throw = throw.into();
        let step = Step::from(throw);
        let next = self.position.after(step, |_| ())?;
        if self.mode == DiceMode::Auto && step != self.resolve(Action::Roll) {
            return Err(Refusal::WrongDie { throw });
        }
        self.commit(step, next)
    }

    /// Goes back to the latest earlier position at which the referee would
    /// wait with the present seats. Returns how many actions it took back.
    pub fn undo(&mut self) -> Result<usize, Refusal> {
        let actions = self.actions();
        for index in (0..actions).rev() {
            let position = self.before(index);
            let is_seated = self.player(position.status().seat()).is_some();
            // A player is asked about the past only where its answer could make the referee wait.
            if !is_seated
                || self.mode == DiceMode::Manual
                    && self.automatic_action(position, index)?.is_none()
            {
                self.rewind(index, position);
                return Ok(actions - index);
            }
        }
        Err(Refusal::NothingToUndo)
    }

    /// Lets `player` choose one action for the side to move.
    pub(crate) fn act_as(&mut self, player: &mut P) -> Result<(), Refusal> {
        let choice = player.try_choose(&self.position, self.lots.get(self.history.len()));
        let action = choice.map_err(|failure| self.note(failure))?;
        self.act(action)
    }

    /// The error for a refusal that this referee has just given.
    pub(crate) fn cause(&self, refusal: Refusal) -> Error {
        match (refusal, &self.failure) {
            (Refusal::NoAnswer, Some(failure)) => failure.clone(),
            _ => Cause::from(refusal).into(),
        }
    }

    fn note(&mut self, failure: Error) -> Refusal {
        self.failure = Some(failure);
        Refusal::NoAnswer
    }

    /// Ends the game in the other side's favour, even at the limit on actions.
    pub(crate) fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.position.status().mover()?;
        self.resigned = Some((seat, self.position));
        self.position = self.position.won_by(seat.other());
        Ok(())
    }

    pub(crate) fn resigner(&self) -> Option<Seat> {
        self.resigned.map(|(seat, _)| seat)
    }

    pub(crate) fn limit_to(&mut self, limit: usize) {
        self.limit = limit;
    }

    /// The position after the first `actions` actions.
    pub(crate) fn before(&self, actions: usize) -> G {
        match (self.history.get(actions), self.resigned) {
            (Some(&(position, _)), _) => position,
            (None, Some((_, position))) if actions == self.history.len() => position,
            (None, _) => self.position,
        }
    }

    /// Each action of `seat` so far, with the position that it was taken in. `and_roll` counts one that is due.
    pub(crate) fn actions_of(&self, seat: Seat, and_roll: bool) -> Vec<(G, Action)> {
        let past = self
            .history
            .iter()
            .map(|&(position, step)| (position, step.action()));
        let due = and_roll.then_some((self.position, Action::Roll));
        let is_its_own = |(position, _): &(G, Action)| position.status().seat() == seat;
        past.chain(due).filter(is_its_own).collect()
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&P> {
        self.seats[seat.index()].as_ref()
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    pub(crate) fn mode(&self) -> DiceMode {
        self.mode
    }

    /// Between calls, a player is to move only if it has chosen to roll a manual die.
    fn player_awaits_die(&self) -> bool {
        matches!(self.position.status(), Status::Turn(seat) if self.player(seat).is_some())
    }

    /// Looks at the next throw without using it up.
    fn resolve(&self, action: Action) -> Step {
        action.with_face(self.faces.peek(self.position.dice()))
    }

    /// What is played without the caller in `position`, after `actions` actions.
    fn automatic_action(&mut self, position: G, actions: usize) -> Result<Option<Action>, Refusal> {
        let seat = position.status().mover().ok();
        let Some(player) = seat.and_then(|seat| self.seats[seat.index()].as_mut()) else {
            return Ok(None);
        };
        let action = player
            .try_choose(&position, self.lots.get(actions))
            .map_err(|failure| self.note(failure))?;
        let waits = self.mode.needs_face(action) && position.legal().contains(&action);
        Ok((!waits).then_some(action))
    }

    fn commit(&mut self, step: Step, next: G) -> Result<(), Refusal> {
        let actions = self.history.len();

        self.push(step, next)?;
        self.advance_or_rewind(actions)
    }

    fn advance_or_rewind(&mut self, actions: usize) -> Result<(), Refusal> {
        self.advance()
            .inspect_err(|_| self.rewind(actions, self.before(actions)))
    }

    /// Lets the players act.
    fn advance(&mut self) -> Result<(), Refusal> {
        let mut detector = StallDetector::new(&self.position, self.history.len());
        while let Some(action) = self.automatic_action(self.position, self.history.len())? {
            let step = self.resolve(action);
            self.push(step, self.position.after(step, |_| ())?)?;
            let position = self.position;
            let actions = self.history.len();
            // An empty seat would hold.
            let choose = |exit: &G| {
                self.automatic_action(*exit, actions)
                    .map(|it| it.unwrap_or(Action::Hold))
            };
            if detector.sees_stall(&position, actions, choose)? {
                return Err(Refusal::Stalled {
                    score: position.score(),
                });
            }
        }
        Ok(())
    }

    fn push(&mut self, step: Step, next: G) -> Result<(), Refusal> {
        if self.history.len() >= self.limit {
            return Err(Refusal::TooLong { limit: self.limit });
        }
        self.history.push((self.position, step));
        if let Some(throw) = step.throw() {
            self.faces.take(throw);
        }
        self.position = next;
        Ok(())
    }

    /// Keeps only the first `actions` actions, which led to `position`.
    fn rewind(&mut self, actions: usize, position: G) {
        self.position = position;
        self.resigned = None;
        for (_, step) in self.history.drain(actions..).rev() {
            if let Some(throw) = step.throw() {
                self.faces.put_back(throw);
            }
        }
    }
}
