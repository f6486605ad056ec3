//! Why one move is better than another, in at most three short sentences.

use super::{
    clues::Clue,
    coach::Difference,
    counts::{Count, Found},
    ring::{leaves_goal, reaches_goal},
    rules::Pente,
};
use crate::base::{
    Explanation, Game, Move, Narrator, Solver,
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
    pub fn reason(&self, differences: &[Difference], solver: &mut Solver<Pente>) -> String {
        if self.position.is_won_by(self.best) {
            return format!("Moving piece {} wins the game.", self.best.piece);
        }
        let in_favour = differences.iter().find(|it| it.lead() > 0);
        let count = in_favour.map(|difference| self.count(difference));
        let counts_agree = differences.iter().map(Difference::lead).sum::<i32>() > 0;
        let decisive = count.clone().filter(|_| counts_agree);
        let sentences = match (decisive.or_else(|| self.clue()), count) {
            (Some(fact), _) => [Some(fact), self.sacrifice(differences)],
            (None, Some(fact)) if self.is_close(solver) => {
                [Some(fact), Some("Still, it is close.".into())]
            }
            (None, Some(fact)) => [
                Some(fact),
                Some("The rest of the reason lies deeper.".into()),
            ],
            (None, None) if self.is_close(solver) => {
                return "It is close, and nothing simple on the board decides it.".into();
            }
            (None, None) => {
                return "Nothing simple on the board shows why: the reason lies deeper.".into();
            }
        };
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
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
            Count::Home => self.rolls(more, fewer, "take a piece to the goal") + ".",
            Count::Force => {
                let rival = self.narrator.whose(best.owner().other());
                self.rolls(
                    more,
                    fewer,
                    &format!("force one of {rival} pieces off the goal"),
                ) + "."
            }
            Count::Sacred => {
                // The count leaves out a move from the goal to the other line, which is five squares on.
                let score = self.position.after_move(self.other).score()[best.owner().index()];
                let could_leave = score > 0 && !fewer.faces().any(|pips| pips == 5);
                let ending = if could_leave {
                    ", unless a piece leaves the goal."
                } else {
                    "."
                };
                self.rolls(more, fewer, "earn another turn") + ending
            }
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
            Clue::Nearer => self.rolls(more, fewer, "take a piece nearer to the goal") + ".",
        })
    }

    /// Which next rolls do something after each move. It lacks its last full stop.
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
            "After moving piece {best}, {more} would {does}. After moving piece {other}, {fewer} would"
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
