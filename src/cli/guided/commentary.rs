//! Tells a guided game as it goes, at a pace that a person can follow.

use super::guide;
use crate::{
    base::{Action, Event, Move, Narrator, Scene, Seat, Throw},
    cli::terminal::{ProgramError, Screen, Shown, interrupt},
    games::Position,
    protocol::AnySession,
};

/// How far the screen has followed a game.
#[derive(Default)]
pub(super) struct Commentary {
    pub narrator: Narrator,
    /// How many actions have been shown.
    actions_told: usize,
    /// Whose turn was last announced, until that turn ends.
    announced: Option<Seat>,
    last_move: Option<Move>,
    /// What the dice show, if the last action was a roll.
    last_throw: Option<Throw>,
}

impl Commentary {
    /// One that has yet to tell the game from its start.
    pub fn new(game: &dyn AnySession) -> Self {
        Self {
            narrator: Narrator::of(&game.setup()),
            ..Self::default()
        }
    }

    /// One that need not show what has happened so far.
    pub fn up_to_date(game: &dyn AnySession) -> Self {
        let mut commentary = Self::new(game);
        for event in game.events_after(0) {
            commentary.note(event);
        }
        commentary
    }

    /// Tells what has happened since it last did.
    pub fn tell(&mut self, game: &dyn AnySession, screen: &mut Screen) -> Shown {
        let state = game.state();
        let is_paced = !state.dice.needs_face(Action::Roll);
        for event in game.events_after(self.actions_told) {
            let Some(text) = &self.narrator.event(event, state.position) else {
                continue;
            };
            let is_bots = self.narrator.is_bot(event.player());
            match event {
                _ if interrupt::is_pending() => return Err(ProgramError::Interrupted),
                // It is announced with the final position.
                Event::Won { .. } => continue,
                Event::Resigned { .. } => {}
                _ if event.is_action() => self.announce(event.player(), screen)?,
                _ => {}
            }
            if is_bots && matches!(event, Event::Moved { .. } | Event::Passed { .. }) {
                self.draw(game.position_after(self.actions_told), screen)?;
            }
            if is_bots && is_paced {
                screen.pause()?;
            }
            if let Event::Wiped { .. } = event {
                screen.stress(text)?;
            } else {
                screen.say(text)?;
            }
            self.note(event);
        }
        Ok(())
    }

    /// Begins `seat`'s turn on the screen, once.
    pub fn announce(&mut self, seat: Seat, screen: &mut Screen) -> Shown {
        if self.announced != Some(seat) {
            self.announced = Some(seat);
            screen.paragraph(&format!("It is {} turn.", self.narrator.whose(seat)))?;
        }
        Ok(())
    }

    pub fn draw(&self, position: Position, screen: &mut Screen) -> Shown {
        screen.gap()?;
        screen.draw(&position.draw(self.scene()))?;
        screen.gap()
    }

    pub fn situation(&self, position: Position, screen: &mut Screen) -> Shown {
        let mut scene = self.scene();
        scene.last_throw = self.last_throw;
        guide::situation(position, scene, screen)
    }

    /// The final position and the winner, then the `wins` of a series, this one included.
    pub fn ending(&self, position: Position, wins: [u16; 2], screen: &mut Screen) -> Shown {
        let tally = self.narrator.scores(wins);
        self.draw(position, screen)?;
        screen.say(&self.narrator.victory(position.status().seat()))?;
        if wins[0].saturating_add(wins[1]) > 1 {
            screen.say(&format!("Games won so far: {tally}."))?;
        }
        Ok(())
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            last_move: self.last_move,
            ..Scene::bare(&self.narrator)
        }
    }

    fn note(&mut self, event: Event) {
        if event.is_action() {
            self.actions_told += 1;
        }
        if let Event::Rolled { throw, .. } = event {
            self.last_throw = Some(throw);
            return;
        }
        // Every other event ends a turn, or follows its end.
        self.announced = None;
        self.last_throw = None;
        match event {
            Event::Moved { way, .. } => self.last_move = Some(way),
            Event::Passed { .. } => self.last_move = None,
            _ => {}
        }
    }
}
