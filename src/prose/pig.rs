//! Pig, for a person.

use super::words::{ProseGame, Question};
use crate::{
    cli::show::layout::beside,
    cli::terminal::screen::{Audience, Screen, Shown},
    fields::Row,
    game::{Die, Game, Pig, Step},
    games::{info::Scene, list::ListedGame, pig::TARGET},
    player::OPTIMAL,
};

impl ProseGame for Pig {
    const TEASER: &str = "push your luck with one die";
    const LEVELS: &[(&str, &str)] = &[
        ("easy", "hold8"),
        ("fair", "hold20"),
        ("hard", "pace"),
        ("perfect", OPTIMAL),
    ];
    const INTRODUCTION: &str = "Pig: roll as often as you dare, then hold to bank the points. \
        A 1 ends your turn, and loses what you have not banked.";
    const QUESTION: Option<Question<Self>> = Some(Question {
        text: "How many points win",
        option: TARGET,
        apply: |pig, target| Self::new(target, pig.status().seat(), pig.score(), pig.total()),
    });
    const TOSSES: bool = true;
    const HAS_BOARD: bool = false;

    fn situation(&self, scene: Scene<Self>, screen: &mut Screen) -> Shown {
        let die = match scene.past.map(|past| past.last_step) {
            Some(Step::Roll(die)) if self.total() > 0 => Some(die),
            _ => None,
        };
        screen.gap()?;
        if screen.audience == Audience::Terminal {
            let mut race = self.draw(scene);
            race.push(Row::default().plain(format!("Turn total: {}", self.total())));
            screen.draw(&die.map_or(race.clone(), |die| beside(face(die), 12, race)))?;
        } else {
            let scores = scene.narrator.scores(self.score());
            screen.say(&format!(
                "  Score:       {scores} (target {})",
                self.target()
            ))?;
            die.map_or(Ok(()), |die| screen.say(&format!("  Roll:        {die}")))?;
            screen.say(&format!("  Turn total:  {}", self.total()))?;
        }
        screen.gap()
    }

    fn question(&self) -> String {
        "roll again or hold (r/h)? ".into()
    }

    fn moment(&self) -> String {
        format!("with {} at stake", self.total())
    }
}

/// The die as it lies on the table.
fn face(die: Die) -> Vec<Row> {
    let pips = die.pips();
    let row = |shown: [bool; 3]| {
        format!(
            "| {} |",
            shown.map(|shown| if shown { "o" } else { " " }).join(" ")
        )
    };
    let rows = [
        "+-------+".into(),
        row([pips > 1, false, pips > 3]),
        row([pips == 6, pips % 2 == 1, pips == 6]),
        row([pips > 3, false, pips > 1]),
        "+-------+".into(),
    ];
    rows.map(|text| Row::default().plain(text)).into()
}
