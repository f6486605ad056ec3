//! The rules of Pente Grammai.

use super::{board::Board, ring, side::Side, variant::Variant};
use crate::base::{
    Action, Actions, BadPosition, Die, Event, Game, IllegalAction, Move, Piece, Place, Seat,
    Status, Step,
};

/// A position in Pente Grammai: the variant, the board, whose turn it is and their die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pente {
    variant: Variant,
    board: Board,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Roll(Seat),
    Move(Seat, Die),
    Won(Seat),
}

/// For each side, the legal actions by the set of its pieces that can move, which has a bit for each.
static LEGAL: [[Actions; 1 << Piece::PER_SIDE]; 2] = {
    let mut table = [[Actions::NONE; 1 << Piece::PER_SIDE]; 2];
    let mut index = 0;
    while index < Piece::COUNT << Piece::PER_SIDE {
        let piece = index % Piece::COUNT;
        let set = index / Piece::COUNT;
        let legal = &mut table[piece / Piece::PER_SIDE][set];
        if set == 0 {
            *legal = Actions::NONE.and(Action::Pass);
        } else if set >> (piece % Piece::PER_SIDE) & 1 == 1 {
            *legal = legal.and(Action::Move(Piece::ALL[piece]));
        }
        index += 1;
    }
    table
};

impl Pente {
    const WINNING_SCORE: u16 = Piece::PER_SIDE as u16;

    /// An unfinished position, in which `turn` has rolled `die` or has yet to roll.
    pub fn new(
        variant: Variant,
        board: Board,
        turn: Seat,
        die: Option<Die>,
    ) -> Result<Self, BadPosition> {
        let spots = variant.spots();
        if let Some((piece, place)) = board.pieces().find(|(_, place)| place.spot() >= spots) {
            let end = spots - 1;
            return Err(BadPosition(format!(
                "piece {piece} is on {place}, but a line of {spots} spots ends at +{end}"
            )));
        }
        let target = Self::WINNING_SCORE;
        if let Some(&winner) = Seat::BOTH.iter().find(|&&seat| board.score(seat) == target) {
            return Err(BadPosition::already_won(winner, target));
        }
        Ok(Self {
            variant,
            board,
            phase: die.map_or(Phase::Roll(turn), |die| Phase::Move(turn, die)),
        })
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the pieces stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The face that was rolled, while a move or pass is due.
    pub fn die(&self) -> Option<Die> {
        match self.phase {
            Phase::Move(_, die) => Some(die),
            Phase::Roll(_) | Phase::Won(_) => None,
        }
    }

    /// The legal moves, in the order of [`Game::legal`]. None when no move is due.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let pieces = match self.phase {
            Phase::Move(player, _) => Piece::of(player),
            Phase::Roll(_) | Phase::Won(_) => &[],
        };
        pieces.iter().filter_map(|&piece| {
            let spots = self.variant.spots();
            self.board.route(piece, self.die()?, spots).ok()
        })
    }

    /// Whether a legal move wins the game.
    pub(crate) fn is_won_by(&self, way: Move) -> bool {
        self.board.after(way).is_home(way.piece.owner())
    }

    /// Whether there is a legal move, and every one takes a piece off its goal.
    // Inlined, it drops out of a match, which hears no events. That saves a fifth of the time.
    #[inline(always)]
    pub(super) fn must_leave_goal(&self) -> bool {
        let Phase::Move(seat, die) = self.phase else {
            return false;
        };
        let movable = self.board.movable(seat, die, self.variant.spots());
        movable != 0 && movable & !self.board.on_goal(seat) == 0
    }

    /// The position after a legal move.
    pub(super) fn after_move(&self, way: Move) -> Self {
        self.moved(way.piece.owner(), way, |_| ())
    }

    /// The same board, as if `seat` had just rolled `die`.
    pub(crate) fn supposing(&self, seat: Seat, die: Die) -> Self {
        let phase = Phase::Move(seat, die);
        Self { phase, ..*self }
    }

    #[inline(always)]
    fn moved(&self, player: Seat, step: Move, mut report: impl FnMut(Event)) -> Self {
        let mut next = *self;
        next.board = self.board.after(step);
        let score = next.score();
        report(Event::Moved {
            player,
            way: step,
            is_forced_off: ring::leaves_goal(step) && self.must_leave_goal(),
            score,
        });
        next.phase = if next.board.is_home(player) {
            report(Event::Won { player, score });
            Phase::Won(player)
        } else if self.variant.earns_extra_turn(player, step.to.square()) {
            report(Event::ExtraTurn { player });
            Phase::Roll(player)
        } else {
            Phase::Roll(player.other())
        };
        next
    }

    /// Why `piece` finds no room on `square`.
    fn blocked(self, piece: Piece, square: u8) -> IllegalAction {
        match self.board.piece_at(Place::at(square, 0)) {
            Some(blocker) if !ring::is_sacred(square) => IllegalAction::SquareTaken {
                piece,
                square,
                blocker,
            },
            _ => IllegalAction::LineFull { piece, square },
        }
    }

    /// The indexes of the mover's side and of the other.
    pub(crate) fn sides(&self) -> [usize; 2] {
        let mover = self.status().seat();
        [mover, mover.other()].map(|seat| Side::index_on(&self.board, seat))
    }

    fn between(&self, [own, other]: [Side; 2], die: Option<Die>) -> Option<Self> {
        Some(Self {
            variant: self.variant,
            board: own.facing(other, self.variant.spots())?,
            phase: die.map_or(Phase::Roll(Seat::One), |die| Phase::Move(Seat::One, die)),
        })
    }
}

/// The start of the standard game.
impl Default for Pente {
    fn default() -> Self {
        Self {
            variant: Variant::STANDARD,
            board: Board::START,
            phase: Phase::Roll(Seat::One),
        }
    }
}

impl Game for Pente {
    fn status(&self) -> Status {
        match self.phase {
            Phase::Roll(seat) | Phase::Move(seat, _) => Status::Turn(seat),
            Phase::Won(seat) => Status::Won(seat),
        }
    }

    fn score(&self) -> [u16; 2] {
        Seat::BOTH.map(|seat| self.board.score(seat))
    }

    #[inline(always)]
    fn legal(&self) -> Actions {
        match self.phase {
            Phase::Won(_) => Actions::NONE,
            Phase::Roll(_) => Actions::ROLL,
            Phase::Move(seat, die) => {
                LEGAL[seat.index()][self.board.movable(seat, die, self.variant.spots())]
            }
        }
    }

    // With this, `legal` and `moved` inlined, a match is over a third faster.
    #[inline(always)]
    fn after(&self, step: Step, mut report: impl FnMut(Event)) -> Result<Self, IllegalAction> {
        let player = self.status().mover()?;
        let in_phase = |phase| Self { phase, ..*self };
        if let Some(throw) = step.throw() {
            throw.check_count(self.dice())?;
        }
        match (step, self.die()) {
            (Step::Roll(die), None) => {
                report(Event::Rolled {
                    player,
                    throw: die.into(),
                    total: None,
                });
                Ok(in_phase(Phase::Move(player, die)))
            }
            (Step::Roll(_), Some(die)) => Err(IllegalAction::AlreadyRolled { die }),
            (Step::Move(_) | Step::Pass, None) => Err(IllegalAction::RollFirst),
            (Step::Move(piece), Some(_)) if piece.owner() != player => {
                Err(IllegalAction::NotYourPiece { piece })
            }
            (Step::Move(piece), Some(die)) => {
                match self.board.route(piece, die, self.variant.spots()) {
                    Ok(step) => Ok(self.moved(player, step, report)),
                    Err(square) => Err(self.blocked(piece, square)),
                }
            }
            (Step::Pass, Some(_)) if self.legal()[0] != Action::Pass => {
                Err(IllegalAction::MustMove)
            }
            (Step::Pass, Some(_)) => {
                report(Event::Passed { player });
                Ok(in_phase(Phase::Roll(player.other())))
            }
            _ => Err(IllegalAction::WrongGame {
                action: step.action(),
            }),
        }
    }

    fn with_mover(&self, seat: Seat) -> Result<Self, BadPosition> {
        Self::new(self.variant, self.board, seat, self.die())
    }

    fn won_by(&self, winner: Seat) -> Self {
        let phase = Phase::Won(winner);
        Self { phase, ..*self }
    }

    fn restarted(&self) -> Self {
        Self {
            variant: self.variant,
            ..Self::default()
        }
    }

    fn seen(&self) -> Self {
        let sides = self.sides().map(|index| Side::all()[index]);
        self.between(sides, self.die())
            .expect("the sides are on one board already")
    }

    fn unseen(&self, action: Action) -> Action {
        let Action::Move(seen) = action else {
            return action;
        };
        let mover = self.status().seat();
        let mut pieces: [Piece; Piece::PER_SIDE] =
            std::array::from_fn(|index| Piece::of(mover)[index]);
        pieces.sort_by_key(|&piece| {
            let place = self.board.place(piece);
            (ring::seen_by(mover, place.square()), place.spot())
        });
        pieces
            .get(seen.index())
            .map_or(action, |&piece| Action::Move(piece))
    }

    fn key(&self) -> usize {
        let [own, other] = self.sides();
        let count = Side::all().len();
        (usize::from(self.die().map_or(0, Die::pips)) * count + own) * count + other
    }

    fn choices(self) -> impl Iterator<Item = Self> + Send + 'static {
        let sides = || Side::all().iter().copied().filter(|side| !side.has_won());
        let pairs = sides().flat_map(move |own| sides().map(move |other| [own, other]));
        let rolled = |position: Self| Die::ALL.map(|die| position.supposing(Seat::One, die));
        pairs
            .filter_map(move |sides| self.between(sides, None))
            .flat_map(rolled)
            .filter(|position| position.legal().len() > 1)
    }
}
