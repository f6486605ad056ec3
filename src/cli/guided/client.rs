//! A game as the guide sees it: an engine of its own, which gets commands and gives replies.

use crate::{
    cli::{
        kept_games::{KeptGames, Slot},
        show::SCREEN,
        terminal::Audience,
    },
    engine::{AnySession, Engine, Voice},
    error::Error,
    games::{Narrator, Position, Setup},
    reply::{Line, State},
    syntax::grammar::Head,
};

use super::{console::Console, guide::guide};

pub(super) struct Client {
    engine: Engine,
    pub slot: Slot,
}

/// Programs read the questions through a pipe, so there a board's sides keep their numbers.
fn voice(game: Position, console: &Console) -> Voice {
    let says_you = !guide(game).has_board || console.screen.audience == Audience::Terminal;
    Voice { says_you, ..SCREEN }
}

/// What the sides will be called in a game that is so set up.
pub(super) fn narrator(setup: &Setup, console: &Console) -> Narrator {
    let engine = console.engine.sibling(voice(setup.start, console));
    engine.config.context(None, None).narrator(setup)
}

impl Client {
    /// The game that `open` starts in a fresh engine, and the reply that tells it so far.
    pub fn open(
        console: &Console,
        open: impl FnOnce(&mut Engine) -> Result<(), Error>,
    ) -> Result<(Self, Vec<Line>), Error> {
        let mut engine = console.engine.sibling(Voice::WIRE);
        open(&mut engine)?;
        let slot = Slot::default();
        let mut client = Self { engine, slot };
        client.engine.config.voice = voice(client.state().position, console);
        let history = client.send("history")?;
        Ok((client, history))
    }

    /// The game that a `new` line starts.
    pub fn new(line: &str, console: &Console) -> Result<(Self, Vec<Line>), Error> {
        Self::open(console, |engine| send(engine, line).map(drop))
    }

    pub fn send(&mut self, line: &str) -> Result<Vec<Line>, Error> {
        send(&mut self.engine, line)
    }

    pub fn game(&self) -> &dyn AnySession {
        self.engine.game(None).expect("a client has a game")
    }

    pub fn state(&self) -> State {
        self.game().state()
    }

    pub fn state_after(&mut self, actions: usize) -> State {
        match self.send(&format!("state {actions}")).as_deref() {
            Ok([.., Line::State(state), _]) => *state,
            _ => self.state(),
        }
    }

    pub fn narrator(&self) -> Narrator {
        self.engine.narrator(Head::default())
    }

    /// Brings the game's file up to date.
    pub fn keep(&mut self, kept: &mut KeptGames) {
        let game = self.engine.game(None).expect("a client has a game");
        kept.keep(&mut self.slot, game);
    }
}

fn send(engine: &mut Engine, line: &str) -> Result<Vec<Line>, Error> {
    engine
        .execute(line)
        .map_or(Ok(Vec::new()), |reply| reply.outcome)
}
