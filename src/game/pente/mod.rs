//! The rules of Pente Grammai.

mod board;
mod piece;
mod place;
mod side;
mod variant;
mod view;

pub use board::{Board, Move};
pub use piece::Piece;
pub use place::Place;
pub(crate) use side::Side;
pub use variant::{Extra, Variant};

use super::{Action, Actions, Die, Event, Game, Illegal, Impossible, Seat, Status, Step};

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

/// For each side, the legal actions by the set of its pieces that can move.
static LEGAL: [[Actions; 1 << Piece::PER_SIDE]; 2] = {
    let mut table = [[Actions::NONE; 1 << Piece::PER_SIDE]; 2];
    let mut index = 0;
    while index < Piece::COUNT << Piece::PER_SIDE {
        let (piece, set) = (index % Piece::COUNT, index / Piece::COUNT);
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
    ) -> Result<Self, Impossible> {
        let spots = variant.spots();
        if let Some((piece, place)) = board.pieces().find(|(_, place)| place.spot() >= spots) {
            return Err(Impossible::BeyondLine {
                piece,
                place,
                spots,
            });
        }
        let target = Self::WINNING_SCORE;
        if let Some(&winner) = Seat::BOTH.iter().find(|&&seat| board.score(seat) == target) {
            return Err(Impossible::AlreadyWon { winner, target });
        }
        Ok(Self {
            variant,
            board,
            phase: die.map_or(Phase::Roll(turn), |die| Phase::Move(turn, die)),
        })
    }

    /// The rules in force.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the pieces stand.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The face that was rolled, while a move or pass is due.
    #[inline]
    pub fn die(&self) -> Option<Die> {
        match self.phase {
            Phase::Move(_, die) => Some(die),
            Phase::Roll(_) | Phase::Won(_) => None,
        }
    }

    /// The legal moves, in the order of [`Game::legal`]. None when no move is due.
    #[inline]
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

    /// The same board, as if `seat` had just rolled `die`.
    #[inline]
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
    #[cold]
    fn blocked(self, piece: Piece, square: u8) -> Illegal {
        match self.board.piece_at(Place::at(square, 0)) {
            Some(blocker) if !Place::is_sacred(square) => Illegal::SquareTaken {
                piece,
                square,
                blocker,
            },
            _ => Illegal::LineFull { piece, square },
        }
    }
}

impl super::sealed::Sealed for Pente {
    fn with_mover(&self, seat: Seat) -> Result<Self, Impossible> {
        Self::new(self.variant, self.board, seat, self.die())
    }

    fn won_by(&self, winner: Seat, _: super::Inside) -> Self {
        let phase = Phase::Won(winner);
        Self { phase, ..*self }
    }

    fn restarted(&self) -> Self {
        Self {
            variant: self.variant,
            ..Self::default()
        }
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
    #[inline]
    fn status(&self) -> Status {
        match self.phase {
            Phase::Roll(seat) | Phase::Move(seat, _) => Status::Turn(seat),
            Phase::Won(seat) => Status::Won(seat),
        }
    }

    #[inline]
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

    #[inline(always)]
    fn after(&self, step: Step, mut report: impl FnMut(Event)) -> Result<Self, Illegal> {
        let player = self.status().mover()?;
        let in_phase = |phase| Self { phase, ..*self };
        match (step, self.die()) {
            (Step::Roll(die), None) => {
                let total = None;
                report(Event::Rolled { player, die, total });
                Ok(in_phase(Phase::Move(player, die)))
            }
            (Step::Roll(_), Some(die)) => Err(Illegal::AlreadyRolled { die }),
            (Step::Move(_) | Step::Pass, None) => Err(Illegal::RollFirst),
            (Step::Move(piece), Some(_)) if piece.owner() != player => {
                Err(Illegal::NotYourPiece { piece })
            }
            (Step::Move(piece), Some(die)) => {
                match self.board.route(piece, die, self.variant.spots()) {
                    Ok(step) => Ok(self.moved(player, step, report)),
                    Err(square) => Err(self.blocked(piece, square)),
                }
            }
            (Step::Pass, Some(_)) if self.legal()[0] != Action::Pass => Err(Illegal::MustMove),
            (Step::Pass, Some(_)) => {
                report(Event::Passed { player });
                Ok(in_phase(Phase::Roll(player.other())))
            }
            _ => Err(Illegal::WrongGame {
                action: step.action(),
            }),
        }
    }
}
