//! What happened, in sentences.

use crate::{
    base::{Event, Narrator, Presented, Seat},
    games::{Position, with_game},
};

impl Narrator {
    /// `game` is any position of the game in which it happened.
    pub fn event(&self, event: Event, game: Position) -> Option<String> {
        if let Some(sentence) = with_game!(game, game => game.event_in_words(event, self)) {
            return Some(sentence);
        }
        match event {
            Event::Rolled { player, throw, .. } => Some(self.rolls(player, throw) + "."),
            Event::Resigned { player } => Some(self.does(player, "resign") + "."),
            Event::Won { player, .. } => Some(self.victory(player)),
            _ => None,
        }
    }

    pub fn victory(&self, winner: Seat) -> String {
        let cheer = self.you.is_none_or(|you| you == winner);
        self.does(winner, "win") + if cheer { "!" } else { "." }
    }
}
