//! Why one move is better than another, in at most three short sentences.

use super::{
    clues::Clue,
    coach::Difference,
    counts::{Count, Found},
    ring::{is_sacred, leaves_goal, reaches_goal},
    rules::Pente,
};
use crate::base::{
    Die, Explanation, Move, Narrator, Solver,
    text::{alternatives, counted, rolls_in},
};

/// The best move and a worse one.
pub(super) struct Comparison<'a> {
    pub position: &'a Pente,
    pub best: Move,
    pub other: Move,
    pub narrator: &'a Narrator,
}

impl Comparison<'_> {
    /// Gives one fact that favours the best move. It is the plainest count, if the counts together
    /// agree with perfect play. Otherwise it is a clue, or else an admission that nothing simple decides.
    pub fn reason(&self, differences: &[Difference], solver: &mut Solver<Pente>) -> Explanation {
        if self.position.is_won_by(self.best) {
            return Explanation::full(format!("Moving piece {} wins the game.", self.best.piece));
        }
        let in_favour = differences.iter().find(|it| it.lead() > 0);
        let count = in_favour.map(|difference| self.count(difference));
        let counts_agree = differences.iter().map(Difference::lead).sum::<i32>() > 0;
        let decisive = count.clone().filter(|_| counts_agree);
        if let Some(fact) = decisive.or_else(|| self.clue()) {
            return Explanation::full(match self.sacrifice(differences) {
                Some(sacrifice) => format!("{fact} {sacrifice}"),
                None => fact,
            });
        }
        // Where the lines are short this is no reliable count, but anybody would see it.
        let on_goal = Difference::of(Count::Point, self.position, self.best, self.other);
        let count = count.or_else(|| (on_goal.lead() > 0).then(|| self.count(&on_goal)));
        Explanation::partial(match (count, self.is_close(solver)) {
            (Some(fact), true) => fact + " Still, it is close.",
            (Some(fact), false) => fact + " The rest of the reason lies deeper.",
            (None, true) => "It is close, and nothing simple on the board decides it.".into(),
            (None, false) => {
                "Nothing simple on the board shows why: the reason lies deeper.".into()
            }
        })
    }

    fn is_close(&self, solver: &mut Solver<Pente>) -> bool {
        let mover = self.best.piece.owner();
        let mut worth = |way| solver.worth(&self.position.after_move(way), mover);
        worth(self.best) - worth(self.other) < Explanation::CLOSE
    }

    /// A count that favours the best move.
    fn count(&self, difference: &Difference) -> String {
        let best = self.best.piece;
        let other = self.other.piece;
        let more = difference.best;
        let fewer = difference.other;
        match difference.count {
            Count::Point if !leaves_goal(self.other) => {
                format!("Piece {best} can reach the goal now, and piece {other} cannot.")
            }
            Count::Point if reaches_goal(self.best) => {
                format!("Piece {best} can reach the goal now, and piece {other} would leave it.")
            }
            Count::Point => {
                format!(
                    "Piece {other} is already on the goal. Moving piece {best} lets it stay there."
                )
            }
            Count::ExtraTurn => {
                format!(
                    "Moving piece {best} earns another turn, and moving piece {other} does not."
                )
            }
            Count::Home => self.rolls(more, fewer, "take a piece to the goal"),
            Count::Force => {
                let rival = self.narrator.name(best.owner().other());
                let does = format!("force {rival} to move a piece off the goal");
                self.rolls(more, fewer, &does)
            }
            Count::Sacred => self.rolls(more, fewer, self.what_sacred_rolls_do()),
        }
    }

    /// The count of sacred lines takes in a roll that wins, and leaves out one that goes from the goal to the other line.
    fn what_sacred_rolls_do(&self) -> &'static str {
        let can_follow = |is_meant: fn(&Pente, Move) -> bool| {
            [self.best, self.other].into_iter().any(|way| {
                let next = self.position.after_move(way);
                let rolled = Die::ALL.map(|die| next.supposing(way.piece.owner(), die));
                rolled
                    .iter()
                    .any(|it| it.moves().any(|way| is_meant(it, way)))
            })
        };
        let can_win = can_follow(Pente::is_won_by);
        let can_cross = can_follow(|_, way| leaves_goal(way) && is_sacred(way.to.square()));
        match (can_win, can_cross) {
            (false, false) => "earn another turn",
            (false, true) => "earn another turn without leaving the goal",
            (true, false) => "win or earn another turn",
            (true, true) => "win, or earn another turn without leaving the goal",
        }
    }

    /// The first clue that favours the best move.
    fn clue(&self) -> Option<String> {
        let best = self.best.piece;
        let other = self.other.piece;
        let found = |clue: Clue| {
            let more = clue.after(self.position, self.best);
            let fewer = clue.after(self.position, self.other);
            (more.size() > fewer.size()).then_some((clue, more, fewer))
        };
        let (clue, more, fewer) = Clue::ALL.into_iter().find_map(found)?;
        let mover = self.narrator.whose(best.owner());
        let rival = self.narrator.whose(best.owner().other());
        Some(match clue {
            Clue::GoalBlocked => format!(
                "After moving piece {best}, {rival} goal has no room for all five pieces. \
                After moving piece {other}, it has."
            ),
            Clue::InTheWay => {
                let more = counted(more.size().into(), "square");
                let fewer = match fewer.size() {
                    0 => "none".into(),
                    squares => format!("only {squares}"),
                };
                format!(
                    "After moving piece {best}, {mover} pieces block {more} on {rival} way to the goal. \
                    After moving piece {other}, they block {fewer}."
                )
            }
            Clue::Nearer => self.rolls(more, fewer, "take a piece nearer to the goal"),
        })
    }

    /// Which next rolls do something after each move.
    fn rolls(&self, more: Found, fewer: Found, does: &str) -> String {
        let best = self.best.piece;
        let other = self.other.piece;
        // Long lists of faces are hard to compare, so they are counted.
        let is_long = more.size() > 3;
        let rolls = |found: Found| match found.size() {
            6 => "any roll".into(),
            count if is_long => rolls_in(count.into(), 6),
            _ => format!("a roll of {}", alternatives(found.faces())),
        };
        let more = rolls(more);
        let fewer = match fewer.size() {
            0 => "no roll".into(),
            _ => format!("only {}", rolls(fewer)),
        };
        format!(
            "After moving piece {best}, {more} would {does}. After moving piece {other}, {fewer} would."
        )
    }

    /// What the best move gives up, if anyone would see it at a glance.
    fn sacrifice(&self, differences: &[Difference]) -> Option<String> {
        let other = self.other.piece;
        let against = differences.iter().find(|it| it.lead() < 0)?;
        Some(match against.count {
            Count::Point if leaves_goal(self.best) => format!(
                "Here it even pays to take piece {} off the goal.",
                self.best.piece
            ),
            Count::Point => format!("Piece {other} could reach the goal now, but that can wait."),
            Count::ExtraTurn => format!("The extra turn from piece {other} is worth less here."),
            Count::Home | Count::Force | Count::Sacred => return None,
        })
    }
}
