//! Pig in words.

use super::{coach::percent, game::ProseGame};
use crate::{
    coach::Stakes,
    game::{Action, Finish, Game, Pig},
    games::Narrator,
    reply::Line,
    text::counted,
};

impl ProseGame for Pig {
    const TEASER: &str = "push your luck with one die";

    fn rules(&self) -> String {
        let finish = match self.finish() {
            Finish::Reach => {
                "You win the moment your score and turn total together reach the target."
            }
            Finish::Hold => "You win by holding when that brings your score to the target or more.",
        };
        format!(
            "Two players race to {} with one die.\n\
            - A turn begins with a roll. A 2 to 6 adds to your turn total.\n\
            - Then you choose: roll again, or hold. Holding banks the turn total, which makes it part \
            of your score for good, and ends your turn.\n\
            - A 1 ends your turn, and the turn total is lost. Your score is safe.\n\
            - {finish}\n\
            Say you roll 4, then 6: your turn total is 10. Hold, and you have 10 points. \
            Roll on, and five times in six you add to them, but a 1 loses all 10.",
            counted(self.target().into(), "point")
        )
    }

    fn moment(&self) -> String {
        format!("with {} at stake", self.total())
    }

    fn fact_lines(stakes: &Stakes) -> Vec<Line> {
        vec![Line::Stakes(*stakes)]
    }

    fn explanation(&self, [best, _]: [Action; 2], stakes: &Stakes, narrator: &Narrator) -> String {
        let ([own, other], total) = (self.standing(), self.total());
        if self.has_enough() {
            return "Holding wins the game, and a 1 would lose the turn total.".into();
        }
        let onward = stakes.change.map_or("to the end".into(), |change| {
            format!("until the turn total is {change}")
        });
        let passed = stakes.hold.filter(|&hold| hold <= total);
        let advice = match (best, passed, stakes.change) {
            (Action::Hold, Some(hold), Some(change)) => {
                format!("first holds at {hold}, and from {total} next rolls again at {change}")
            }
            (Action::Hold, Some(hold), None) if hold < total => {
                format!("first holds at {hold}, and does not roll again above {total}")
            }
            (Action::Hold, _, None) => format!("holds from {total} on"),
            (Action::Hold, None, Some(change)) => format!("holds, but rolls again at {change}"),
            (_, Some(hold), _) => format!("holds at {hold}, but from {total} rolls on {onward}"),
            (_, None, _) => format!("rolls on {onward}"),
        };
        let is_alike = stakes.level == stakes.hold;
        let too = if is_alike { " too" } else { "" };
        let level = match stakes.level {
            _ if own == other => String::new(),
            Some(level) => format!("; at level scores, it first holds at {level}{too}"),
            None => format!("; at level scores, it rolls to the end{too}"),
        };
        format!(
            "At {own} to {other}, perfect play {advice}{level}. \
            A 1 would leave {} chance to win at {}; a hold would make it {} to {other}, and {}.",
            narrator.whose(self.status().seat()),
            percent(stakes.bust),
            own + total,
            percent(stakes.bank)
        )
    }
}
