//! Tells a guided game as it goes, at a pace that a person can follow.

use crate::{
    cli::terminal::{
        failure::Failure,
        interrupt,
        screen::{Audience, Screen, Shown},
    },
    engine::session::Session,
    game::{Event, Seat},
    games::{info::Scene, narrator::Narrator},
    prose::words::ProseGame,
    referee::DiceMode,
};

/// How far the screen has followed a game.
pub(super) struct Teller {
    pub narrator: Narrator,
    /// How many actions have been shown.
    told: usize,
    /// Whose turn was last announced, until that turn ends.
    announced: Option<Seat>,
}

impl Teller {
    pub fn new(narrator: Narrator, told: usize) -> Self {
        Self {
            narrator,
            told,
            announced: None,
        }
    }

    /// The game has gone back to its first `actions` actions.
    pub fn rewind(&mut self, actions: usize) {
        (self.told, self.announced) = (actions, None);
    }

    /// Tells the actions that have yet to be shown.
    pub fn catch_up<G: ProseGame>(&mut self, session: &Session<G>, screen: &mut Screen) -> Shown {
        let mut events = Vec::new();
        session
            .referee
            .replay(self.told, |event| events.push(event));
        for event in events {
            let is_bots = self.narrator.is_bot(event.player());
            match event {
                _ if interrupt::is_pending() => return Err(Failure::Interrupted),
                // It is announced with the final position.
                Event::Won { .. } => continue,
                Event::Resigned { .. } => {}
                _ if event.is_action() => self.announce(event.player(), screen)?,
                _ => {}
            }
            if let Event::Moved { .. } | Event::Passed { .. } = event
                && is_bots
            {
                self.draw(session, screen)?;
            }
            if is_bots && session.referee.mode() == DiceMode::Auto {
                screen.pause()?;
            }
            screen.say(&self.narrator.event(event))?;
            self.told += usize::from(event.is_action());
            self.announced
                .take_if(|_| !matches!(event, Event::Rolled { .. }));
        }
        Ok(())
    }

    /// Begins `seat`'s turn on the screen, once.
    pub fn announce(&mut self, seat: Seat, screen: &mut Screen) -> Shown {
        if self.announced.replace(seat) != Some(seat) {
            screen.gap()?;
            screen.say(&format!("It is {} turn.", self.narrator.whose(seat)))?;
        }
        Ok(())
    }

    /// Draws the game as far as it has been told.
    pub fn draw<G: ProseGame>(&self, session: &Session<G>, screen: &mut Screen) -> Shown {
        screen.gap()?;
        screen.draw(&session.referee.before(self.told).draw(self.scene(session)))?;
        screen.gap()
    }

    pub fn scene<'a, G: ProseGame>(&'a self, session: &'a Session<G>) -> Scene<'a, G> {
        Scene {
            past: session.referee.past(self.told),
            narrator: &self.narrator,
            captioned: false,
        }
    }

    /// The final position and the winner, then the `wins` of a series, this one included.
    pub fn ending<G: ProseGame>(
        &self,
        session: &Session<G>,
        winner: Seat,
        wins: [u16; 2],
        screen: &mut Screen,
    ) -> Shown {
        screen.gap()?;
        if G::HAS_BOARD || screen.audience == Audience::Terminal {
            self.draw(session, screen)?;
        } else {
            screen.say(&format!(
                "Final score: {}.",
                self.narrator.scores(session.referee.position().score())
            ))?;
        }
        screen.say(&self.narrator.victory(winner))?;
        if wins[0] + wins[1] > 1 {
            screen.say(&format!(
                "Games won so far: {}.",
                self.narrator.scores(wins)
            ))?;
        }
        Ok(())
    }
}
