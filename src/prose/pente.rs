//! Pente Grammai, for a person.

use super::words::ProseGame;
use crate::{
    cli::terminal::screen::{Screen, Shown},
    game::{Event, Game, Move, Pente, Place, Step},
    games::{info::Scene, list::ListedGame},
    player::OPTIMAL,
    text::phrase::alternatives,
};

impl ProseGame for Pente {
    const TEASER: &str = "the ancient Greek race game of five lines";
    const LEVELS: &[(&str, &str)] = &[("easy", "random"), ("fair", "greedy"), ("perfect", OPTIMAL)];
    const INTRODUCTION: &str =
        "Pente Grammai: bring your five pieces round the ring and onto your goal line.";
    const HAS_BOARD: bool = true;
    const LEGEND: Option<&str> =
        Some("On the board, * marks the last move, and {A} is where piece A could land.");

    fn situation(&self, scene: Scene<Self>, screen: &mut Screen) -> Shown {
        if self.die().is_none() {
            return Ok(());
        }
        screen.gap()?;
        screen.draw(&self.draw(scene))?;
        screen.gap()?;
        if let (Some(first), Some(die)) = (self.moves().next(), self.die()) {
            screen.say(&format!(
                "With the {die} ({{{0}}} marks where piece {0} would land):",
                first.piece
            ))?;
        }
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

    fn moment(&self) -> String {
        self.die()
            .map_or(String::new(), |die| format!("with a {die} to play"))
    }
}

/// Where a move goes, without the numbers of the squares.
pub(super) fn course(Move { piece, from, to }: Move) -> String {
    const COUNTS: [&str; 9] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let to_go = |place: Place| {
        (Place::goal(piece.owner()) + Place::SQUARES - place.square()) % Place::SQUARES
    };
    match (to_go(from), to_go(to), Place::is_sacred(to.square())) {
        (_, 0, _) => "onto its goal line".into(),
        (0, _, true) => "off its goal to the other sacred line".into(),
        (0, _, false) => "off its goal line".into(),
        (before, after, true) if after > before => {
            "past its goal and onto the other sacred line".into()
        }
        (before, after, false) if after > before => "past its goal, to go round again".into(),
        (_, _, true) => "onto the other sacred line".into(),
        (_, after, false) => format!(
            "along, to {} short of its goal",
            COUNTS[usize::from(after) - 1]
        ),
    }
}

/// One legal move, with what the rules say would come of it.
fn option(position: &Pente, step: Move) -> String {
    let piece = step.piece;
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
    format!("  {piece}: {}{notes}", course(step))
}
