//! What happened, in sentences.

use super::pente::course;
use crate::{
    game::{Event, Seat},
    games::Narrator,
    text::counted,
};

impl Narrator {
    pub fn event(&self, event: Event) -> String {
        let phrase = |points: u16| counted(points.into(), "point");
        match event {
            Event::Rolled { player, die, total } => {
                let rolls = self.does(player, "roll");
                match total {
                    Some(total @ 1..) => format!("{rolls} a {die}, for a turn total of {total}."),
                    _ => format!("{rolls} a {die}."),
                }
            }
            Event::Busted { lost: 0, .. } => "That ends the turn.".into(),
            Event::Busted { lost, .. } => {
                format!("That ends the turn, and costs {}.", phrase(lost))
            }
            Event::Held {
                player,
                points,
                score,
            } => format!(
                "{}, banking {}: {}.",
                self.does(player, "hold"),
                phrase(points),
                self.scores(score)
            ),
            Event::Moved { player, way, .. } => {
                let moves = self.does(player, "move");
                format!("{moves} piece {} {}.", way.piece, course(way))
            }
            Event::ExtraTurn { player } => {
                format!("A sacred line! {} an extra turn.", self.does(player, "get"))
            }
            Event::Passed { player } => format!(
                "{} the turn, as no piece can move.",
                self.does(player, "forfeit")
            ),
            Event::Resigned { player } => self.does(player, "resign") + ".",
            Event::Won { player, .. } => self.victory(player),
        }
    }

    pub fn victory(&self, winner: Seat) -> String {
        let cheer = self.you.is_none_or(|you| you == winner);
        self.does(winner, "win") + if cheer { "!" } else { "." }
    }
}
