//! A game as the guide sees it: an engine of its own, which gets commands and gives replies.

use super::console::Console;
use crate::{
    base::{Error, Narrator},
    cli::kept_games::{GameId, KeptGames, is_unfinished},
    play::setup::Setup,
    protocol::{
        engine::{context::ReplyStyle, dispatch::Engine, session::AnySession},
        grammar::Head,
        reply::answer::{Answer, State, Story},
    },
};

pub(super) struct Client {
    pub engine: Engine,
    /// `None` until a person has made a choice, as only then is the game worth keeping.
    pub kept_as: Option<GameId>,
}

/// What the sides will be called in a game that is so set up.
pub(super) fn narrator(setup: &Setup, console: &Console) -> Narrator {
    let engine = console.engine.sibling(ReplyStyle::Screen);
    engine.config.context(None, None).narrator(setup)
}

impl Client {
    /// The game that `open` starts in a fresh engine, and the reply that tells it so far.
    pub fn open(
        console: &Console,
        open: impl FnOnce(&mut Engine) -> Result<(), Error>,
    ) -> Result<(Self, Story), Error> {
        let mut engine = console.engine.sibling(ReplyStyle::Plain);
        open(&mut engine)?;
        let mut client = Self {
            engine,
            kept_as: None,
        };
        client.engine.config.style = ReplyStyle::Screen;
        let history = client.game().history(None);
        Ok((client, history))
    }

    /// The game that a `new` line starts.
    pub fn new(line: &str, console: &Console) -> Result<(Self, Story), Error> {
        Self::open(console, |engine| send(engine, line).map(drop))
    }

    pub fn send(&mut self, line: &str) -> Result<Answer, Error> {
        send(&mut self.engine, line)
    }

    pub fn game(&self) -> &dyn AnySession {
        self.engine.game(None).expect("a client has a game")
    }

    pub fn state(&self) -> State {
        self.game().state()
    }

    pub fn state_after(&mut self, actions: usize) -> State {
        match self.send(&format!("state {actions}")) {
            Ok(Answer::Story(story)) => story.state,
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

fn send(engine: &mut Engine, line: &str) -> Result<Answer, Error> {
    engine
        .execute(line)
        .map_or(Ok(Answer::Done), |reply| reply.outcome)
}
