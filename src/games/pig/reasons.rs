//! Why to roll or hold, in at most three short sentences: what a roll risks, what it gains on
//! average, and how the race changes the answer.

use std::cmp::Ordering;

use super::{coach::rolls_to_the_end, rules::Pig, ways::Ways};
use crate::base::{
    Action, Explanation, Game, Narrator, Seat, Solver,
    text::{capitalised, counted, number_in_words, rolls_in},
};

/// A lead counts as a reason from this size on. With one die it moves the best total by about one.
const FAR: u16 = 8;

/// A choice between rolling and holding, of which one is better.
pub(super) struct Choice<'a> {
    pub position: &'a Pig,
    pub best: Action,
    pub narrator: &'a Narrator,
}

impl Choice<'_> {
    pub fn reason(&self, solver: &mut Solver<Pig>) -> String {
        if self.position.has_enough() {
            return "Holding wins the game. Another roll would only risk that.".into();
        }
        let ways = Ways::of(self.position.throws());
        let [score, _] = self.position.standing();
        let balance = ways.gain_against_risk(self.position.total(), score);
        let mut with_race = |verdict| format!("{verdict} {}", self.race(&ways, solver));
        let verdict = match (balance, self.best) {
            (Ordering::Greater, Action::Roll) => "is worth the risk.".into(),
            (Ordering::Less, Action::Hold) => "is not worth the risk.".into(),
            (Ordering::Equal, _) => with_race("just balances the risk. Here"),
            (Ordering::Greater, _) => with_race("is usually worth the risk. But here"),
            (Ordering::Less, _) => with_race("is usually not worth the risk. But here"),
        };
        format!(
            "{} The other {} add {} on average, which {verdict}",
            self.risk(&ways),
            number_in_words(ways.adding),
            ways.mean()
        )
    }

    fn risk(&self, ways: &Ways) -> String {
        let whose = self.narrator.whose(self.mover());
        let total = counted(self.position.total().into(), "point");
        let [score, _] = self.position.standing();
        let rolls = capitalised(&rolls_in(ways.losing, self.position.dice().ways()));
        let lose = if ways.losing == 1 { "loses" } else { "lose" };
        let mut risk = format!("{rolls} {lose} {whose} {total}");
        if ways.wiping > 0 && score > 0 {
            let some = number_in_words(ways.wiping);
            let wipe = if ways.wiping == 1 { "wipes" } else { "wipe" };
            risk += &format!(", and {some} of them also {wipe} out {whose} score of {score}");
        }
        risk + "."
    }

    /// Why the best action is best, where the points of one roll do not show it.
    fn race(&self, ways: &Ways, solver: &mut Solver<Pig>) -> String {
        let narrator = self.narrator;
        let mover = self.mover();
        let [own, other] = self.position.standing();
        let total = self.position.total();
        let is_tipped_by_the_wipe = ways.gain_against_risk(total, 0).is_gt();
        let best = self.best;
        match best {
            Action::Roll if rolls_to_the_end(self.position, solver) => self.near_the_end(),
            Action::Roll if own + FAR <= other => {
                let trails = narrator.subject(mover, "trail");
                format!("{trails} by {}, so it pays to risk more.", other - own)
            }
            Action::Roll if is_tipped_by_the_wipe => {
                "a hold would not make the score safe, as the next turn risks it again.".into()
            }
            Action::Hold if own >= other + FAR => {
                let leads = narrator.subject(mover, "lead");
                format!("{leads} by {}, so it pays to play safe.", own - other)
            }
            _ if self.is_close(solver) => format!("the race makes it a little better to {best}."),
            _ => format!("the race makes it better to {best}."),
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

    fn is_close(&self, solver: &mut Solver<Pig>) -> bool {
        let mut ratings = solver.rate(self.position, self.mover(), self.position.legal());
        ratings.all(|rating| rating.cost < Explanation::CLOSE)
    }

    fn mover(&self) -> Seat {
        self.position.status().seat()
    }
}
