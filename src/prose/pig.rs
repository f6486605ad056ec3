//! Pig, for a person.

use super::{
    narrator::Narrator,
    words::{Question, Words},
};
use crate::{
    catalog::pig::TARGET,
    game::{Game, Pig, Status, Step},
    table::Mistake,
    terminal::screen::{Screen, Shown},
};

impl Words for Pig {
    const INTRODUCTION: &str = "Pig: roll as often as you dare, then hold to bank the points. \
        A 1 ends your turn, and loses what you have not banked.";
    const QUESTION: Option<Question<Self>> = Some(Question {
        text: "How many points win",
        option: TARGET,
        apply: |pig, target| {
            let (Status::Turn(seat) | Status::Won(seat)) = pig.status();
            Self::new(target, seat, pig.score(), pig.total())
        },
    });
    const TOSSES: bool = true;
    const HAS_BOARD: bool = false;

    fn is_personal(&self) -> bool {
        true
    }

    fn situation(&self, last: Option<Step>, narrator: Narrator, screen: &mut Screen) -> Shown {
        screen.gap()?;
        let scores = narrator.scores(self.score());
        screen.say(&format!(
            "  Score:       {scores} (target {})",
            self.target()
        ))?;
        if let (Some(Step::Roll(die)), 1..) = (last, self.total()) {
            screen.say(&format!("  Roll:        {die}"))?;
        }
        screen.say(&format!("  Turn total:  {}", self.total()))?;
        screen.gap()
    }

    fn question(&self) -> String {
        "roll again or hold (r/h)? ".into()
    }

    fn moment(&self, mistake: &Mistake, name: &str) -> String {
        format!(
            "with {} at stake, {name} chose to {}",
            self.total(),
            mistake.played
        )
    }
}
