//! A game as the guide sees it: an engine of its own, which gets commands and gives replies.

use super::console::Console;
use crate::{
    base::{Error, Narrator},
    cli::kept_games::{GameId, KeptGames, is_unfinished},
    play::setup::Setup,
    protocol::{
        engine::{context::Voice, dispatch::Engine, session::AnySession},
        grammar::Head,
        reply::line::{Line, State},
    },
};

pub(super) struct Client {
    engine: Engine,
    /// `None` until a person has made a choice, as only then is the game worth keeping.
    pub kept_as: Option<GameId>,
}

/// What the sides will be called in a game that is so set up.
pub(super) fn narrator(setup: &Setup, console: &Console) -> Narrator {
    let engine = console.engine.sibling(Voice::SCREEN);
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
        let mut client = Self {
            engine,
            kept_as: None,
        };
        client.engine.config.voice = Voice::SCREEN;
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

    /// Brings the game's file up to date, if it is being kept.
    pub fn keep(&self, kept: &mut KeptGames) {
        if let Some(id) = self.kept_as {
            kept.keep(id, self.game());
        }
    }

    /// Whether `kyboi play --continue` could go on from here.
    pub fn can_be_continued(&self, kept: &KeptGames) -> bool {
        is_unfinished(self.game()) && self.kept_as.is_some_and(|id| kept.has(id))
    }
}

fn send(engine: &mut Engine, line: &str) -> Result<Vec<Line>, Error> {
    engine
        .execute(line)
        .map_or(Ok(Vec::new()), |reply| reply.outcome)
}
