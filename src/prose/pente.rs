//! Pente Grammai, for a person.

use super::{narrator::Narrator, words::Words};
use crate::{
    game::{Event, Game, Move, Pente, Step},
    table::Mistake,
    terminal::screen::{Screen, Shown},
    text::phrase::alternatives,
};

impl Words for Pente {
    const INTRODUCTION: &str =
        "Pente Grammai: bring your five pieces round the ring and onto your goal line.";
    const HAS_BOARD: bool = true;

    /// The board names its sides by number, so the sentences do too.
    fn is_personal(&self) -> bool {
        false
    }

    fn situation(&self, _: Option<Step>, _: Narrator, screen: &mut Screen) -> Shown {
        self.moves()
            .try_for_each(|step| screen.say(&option(self, step)))
    }

    fn question(&self) -> String {
        let pieces = alternatives(self.moves().map(|step| step.piece));
        match self.moves().count() {
            0 => "you have no legal move. Press Enter or p to forfeit the turn: ".into(),
            1 => format!("which piece do you move ({pieces} is forced)? "),
            _ => format!("which piece do you move ({pieces})? "),
        }
    }

    fn moment(&self, mistake: &Mistake, name: &str) -> String {
        let die = self
            .die()
            .map_or(String::new(), |die| format!("with a {die}, "));
        format!("{die}{name} chose {} over {}", mistake.played, mistake.best)
    }
}

/// One legal move, with what the rules say would come of it.
fn option(position: &Pente, step: Move) -> String {
    let Move { piece, from, to } = step;
    let side = piece.owner().index();
    let mut notes = String::new();
    let note = |event| match event {
        Event::Moved { score, .. } if score[side] > position.score()[side] => {
            notes += ", gains a point"
        }
        Event::Moved { score, .. } if score[side] < position.score()[side] => {
            notes += ", loses a point"
        }
        Event::ExtraTurn { .. } => notes += ", earns a turn",
        Event::Won { .. } => notes += ", wins",
        _ => {}
    };
    let _ = position.after(Step::Move(piece), note);
    format!("  {piece}: from {from} to {to}{notes}")
}
