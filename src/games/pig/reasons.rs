//! Why to roll or hold, in at most three short sentences: the sum of what rolling gains and loses,
//! and where that does not decide, what does.

use std::{cmp::Ordering, convert::Infallible};

use super::{
    bots::hold_if,
    coach::{next_hold, rolls_to_the_end},
    rules::Pig,
    throws::Ways,
    turn::Follower,
};
use crate::base::{
    Action, Actions, Explanation, Game, Narrator, Seat, Solver,
    text::{cost, counted, number_in_words, times},
};

/// A lead counts as a reason from this size on. With one die it moves the best total by about one.
const FAR: u16 = 8;

/// A choice between rolling and holding, of which one is better.
pub(super) struct Comparison<'a> {
    pub position: &'a Pig,
    pub best: Action,
    pub narrator: &'a Narrator,
}

impl Comparison<'_> {
    pub fn reason(&self, solver: &mut Solver<Pig>) -> Explanation {
        if self.position.has_enough() {
            return Explanation::full("Holding wins the game. Another roll would only risk that.");
        }
        let ways = &self.position.throws().chances().ways;
        let [score, _] = self.position.standing();
        let lost = ways.lost(self.position.total(), score);
        let link = match (ways.added.cmp(&lost), self.best) {
            (Ordering::Greater, Action::Roll) => return self.sum_decides("is worth", ways),
            (Ordering::Less, Action::Hold) => return self.sum_decides("is not worth", ways),
            (Ordering::Equal, _) => "Here",
            _ => "But",
        };
        let sum = format!("{} and lose {lost}.", self.gain(ways));
        match self.beyond_the_sum(ways, solver) {
            Some(reason) => Explanation::full(format!("{sum} {link} {reason}")),
            None if self.advantage(self.position, solver) < Explanation::CLOSE => {
                Explanation::partial(format!("{sum} It is close, and nothing simple decides it."))
            }
            None => Explanation::partial(format!("{sum} The reason to {} lies deeper.", self.best)),
        }
    }

    fn sum_decides(&self, is_worth: &str, ways: &Ways) -> Explanation {
        let whose = self.narrator.whose(self.mover());
        let [score, _] = self.position.standing();
        let total = self.position.total();
        let points = counted(total.into(), "point");
        let mut losses = format!("{whose} {points} {}", times(ways.losing));
        if ways.wiping > 0 && score > 0 {
            losses += &format!(", and the score of {score} {}", times(ways.wiping));
        }
        if ways.losing > 1 {
            losses = format!("{}: {losses}", ways.lost(total, score));
        }
        let gain = self.gain(ways);
        Explanation::full(format!(
            "A roll {is_worth} the risk. {gain} and lose {losses}."
        ))
    }

    /// The first half of the sum. It is over as many rolls as the dice have ways to fall, so all is in whole numbers.
    fn gain(&self, ways: &Ways) -> String {
        let rolls = number_in_words(self.position.dice().ways().into());
        format!("On average, {rolls} rolls gain {} points", ways.added)
    }

    /// Why the best action is best, where the sum does not show it.
    fn beyond_the_sum(&self, ways: &Ways, solver: &mut Solver<Pig>) -> Option<String> {
        if self.best == Action::Roll {
            if rolls_to_the_end(self.position, solver) {
                return Some(self.near_the_end());
            }
            if ways.added > ways.lost(self.position.total(), 0) {
                let whose = self.narrator.whose(self.mover());
                let [score, _] = self.position.standing();
                return Some(format!(
                    "that counts {whose} score of {score}, which the next turn risks anyway."
                ));
            }
        }
        let [own, _] = self.position.standing();
        let level = self.position.at([own, own], self.position.total());
        let at_level_scores = self.advantage(&level, solver);
        let is_helped_by_gap = self.advantage(self.position, solver) > at_level_scores;
        match self.wide_gap().filter(|_| is_helped_by_gap) {
            Some(gap) if at_level_scores < 0.0 => Some(gap),
            gap => self.last_turn(solver).or(gap),
        }
    }

    /// Names the side that is nearer to the target.
    fn near_the_end(&self) -> String {
        let [own, other] = self.position.standing();
        let reached = own + self.position.total();
        let nearer = if reached >= other {
            self.mover()
        } else {
            self.mover().other()
        };
        let to_go = self.position.target() - reached.max(other);
        let needs = self.narrator.subject(nearer, "need");
        format!("{needs} only {to_go} more, so it is time to go for the win.")
    }

    /// The gap between the scores, if it is wide and favours the best action.
    fn wide_gap(&self) -> Option<String> {
        let [own, other] = self.position.standing();
        let (verb, advice) = match self.best {
            Action::Roll if own + FAR <= other => ("trail", "risk more"),
            Action::Hold if own >= other + FAR => ("lead", "play safe"),
            _ => return None,
        };
        let subject = self.narrator.subject(self.mover(), verb);
        let gap = own.abs_diff(other);
        Some(format!("{subject} by {gap}, so it pays to {advice}."))
    }

    /// What a hold would leave, if perfect play means to win in the turn after this one.
    fn last_turn(&self, solver: &mut Solver<Pig>) -> Option<String> {
        let [own, other] = self.position.standing();
        let after_holding = |total| self.position.at([own + total, other], 0);
        let left_in = |turn: &Pig| turn.target() - turn.standing()[0];
        let planned = after_holding(next_hold(self.position, solver)?);
        if !rolls_to_the_end(&planned, solver) {
            return None;
        }
        let next_turn = after_holding(self.position.total());
        let left = left_in(&next_turn);
        let share = cost(chance_to_finish(&next_turn));
        Some(if self.best == Action::Hold {
            format!(
                "holding leaves {left}, few enough for one last turn: {share} of turns can bring that many."
            )
        } else {
            format!(
                "holding would leave {left} for the last turn, and only {share} of turns can bring that many. \
                Aim to leave {}.",
                left_in(&planned)
            )
        })
    }

    /// How much more the best action of this choice wins in `position` than the other does.
    fn advantage(&self, position: &Pig, solver: &mut Solver<Pig>) -> f64 {
        let mover = position.status().seat();
        let [roll, hold] =
            [Action::Roll, Action::Hold].map(|it| solver.worth_after(position, mover, it));
        if self.best == Action::Roll {
            roll - hold
        } else {
            hold - roll
        }
    }

    fn mover(&self) -> Seat {
        self.position.status().seat()
    }
}

/// The chance to win in the turn that begins at `start`, by rolling until there is enough.
fn chance_to_finish(start: &Pig) -> f64 {
    let choose = |position: &Pig| Ok::<_, Infallible>(Actions::NONE.and(hold_if(false, position)));
    let mut follower = Follower::default();
    let Ok(()) = follower.follow(start, false, choose);
    follower.turn.win
}
