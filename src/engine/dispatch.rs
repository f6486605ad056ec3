//! The engine: one line in, one reply out.

use std::{fmt, path::Path, sync::Arc};

use super::{
    capabilities, help,
    roster::Roster,
    session::{AnySession, Session},
    studies::Study,
};
use crate::{
    catalog::{
        list::{Listed, Position, games, with_game},
        setup::Setup,
    },
    error::{Error, Fault},
    limits::{MAX_ACTIONS, MAX_SAFE_ACTIONS},
    outside::Programs,
    record,
    reply::{Line, Reply},
    syntax::{
        command::{Command, Purpose},
        grammar::{self, Request},
        spec::CommandSpec,
    },
    text::phrase::alternatives,
    watch::{Unwatched, Watch},
};

const PROTOCOL: u32 = 1;

/// Speaks the protocol of `protocol.md`, and holds at most one game.
///
/// ```
/// use kyboi::{Engine, ErrorCode};
///
/// let mut engine = Engine::new();
/// engine.execute("new pig seed=42");
///
/// let refused = engine.execute("hold").unwrap();
/// assert_eq!(refused.outcome().unwrap_err().code(), ErrorCode::RollFirst);
///
/// let reply = engine.execute("roll").unwrap();
/// assert!(reply.to_string().starts_with("rolled player=1 die=2 total=2\n"));
/// ```
pub struct Engine {
    session: Option<Box<dyn AnySession>>,
    safe: bool,
    watch: Arc<dyn Watch>,
    programs: Programs,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Engine");
        fields.field("safe", &self.safe).finish_non_exhaustive()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with no game yet.
    pub fn new() -> Self {
        Self {
            session: None,
            safe: false,
            watch: Arc::new(Unwatched),
            programs: Programs::default(),
        }
    }

    /// An engine for strangers' text, as with `--safe`: no line reads or
    /// writes a file, asks to quit or takes long.
    pub fn safe() -> Self {
        Self {
            safe: true,
            ..Self::new()
        }
    }

    /// Answers one line. A blank line or a comment gets no reply.
    pub fn execute(&mut self, line: &str) -> Option<Reply> {
        grammar::parse(line).map(|request| self.answer(request))
    }

    /// The same engine with outside bots, and somebody to watch its long work.
    pub(crate) fn with(self, programs: Programs, watch: Arc<dyn Watch>) -> Self {
        Self {
            programs,
            watch,
            ..self
        }
    }

    pub(crate) fn programs(&self) -> &Programs {
        &self.programs
    }

    #[inline]
    pub(crate) fn answer(&mut self, request: Request) -> Reply {
        let mut quit = false;
        let outcome = request.command.and_then(|(spec, command)| {
            self.allow(spec)?;
            quit = matches!(command, Command::Quit);
            self.run(command)
        });
        Reply {
            id: request.id.map(String::from),
            outcome,
            quit,
        }
    }

    /// Refuses what `--safe` forbids.
    pub(crate) fn allow(&self, spec: &CommandSpec) -> Result<(), Error> {
        if self.safe && !spec.safe {
            return Err(Fault::Disabled(spec.name).into());
        }
        Ok(())
    }

    /// Runs a command unchecked by `--safe`. What comes from the input goes through [`Self::answer`].
    pub(crate) fn run(&mut self, command: Command) -> Result<Vec<Line>, Error> {
        Ok(match command {
            Command::Game(command) => self
                .session
                .as_mut()
                .ok_or_else(no_game)?
                .run(command, &self.programs)?,
            Command::Start(Purpose::New, game, settings) => {
                let session = self.open(
                    &Setup::read(Position::named(game)?, &settings)?,
                    &self.programs,
                )?;
                self.session.insert(session).history()
            }
            Command::Start(Purpose::Study(inquiry), game, settings) => {
                let result = with_game!(Position::named(game)?, game => Study::run(game, inquiry, &settings, &self.programs, &*self.watch));
                self.watch.end();
                result?
            }
            Command::Load(path) => {
                let session = self.load(path)?;
                self.session.insert(session).history()
            }
            Command::Help(topic) => help::on(
                topic,
                self.game().map(|game| game.state().position),
                &self.programs,
            )?,
            Command::Version => vec![Line::Engine {
                version: env!("CARGO_PKG_VERSION"),
                protocol: PROTOCOL,
            }],
            Command::Capabilities => {
                capabilities::all(self.safe, self.max_actions(), &self.programs)
            }
            Command::Quit => Vec::new(),
        })
    }

    fn open(&self, setup: &Setup, programs: &Programs) -> Result<Box<dyn AnySession>, Error> {
        with_game!(setup.start, start => Ok(Box::new(Session::open(start, setup, self.max_actions(), programs)?)))
    }

    /// A game from `start` for the caller to keep, after the bots have had their say.
    pub(crate) fn open_as<G: Listed>(&self, start: G, setup: &Setup) -> Result<Session<G>, Error> {
        Session::open(start, setup, self.max_actions(), &self.programs)
    }

    /// Whether the bots of `setup` exist, and can play by `rules`.
    pub(crate) fn check_players<G: Listed>(&self, rules: &G, setup: &Setup) -> Result<(), Error> {
        Roster::new(&self.programs, *rules, [])
            .players(setup)
            .map(drop)
    }

    /// The game in a record, for the caller to keep. Its bots are built-in ones.
    pub(crate) fn load(&self, path: &Path) -> Result<Box<dyn AnySession>, Error> {
        record::load(path, |setup| self.open(setup, &Programs::default()))
    }

    /// The game in play.
    pub(crate) fn game(&self) -> Option<&dyn AnySession> {
        self.session.as_deref()
    }

    fn max_actions(&self) -> usize {
        if self.safe {
            MAX_SAFE_ACTIONS
        } else {
            MAX_ACTIONS
        }
    }
}

#[cold]
fn no_game() -> Fault {
    Fault::NoGame(alternatives(
        games().map(|game| format!("'new {}'", game.entry().name)),
    ))
}
