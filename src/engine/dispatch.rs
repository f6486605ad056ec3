//! The engine: one line in, one reply out.

use std::{fmt, path::Path, sync::Arc};

use super::{
    capabilities,
    context::{self, Context},
    help,
    roster::Roster,
    session::{AnySession, Session},
    studies::Study,
    tables::Tables,
};
use crate::{
    error::{Error, Fault},
    games::{
        list::{ListedGame, Position, with_game},
        setup::Setup,
    },
    limits::{MAX_ACTIONS, MAX_SAFE_ACTIONS},
    outside::Programs,
    record,
    reply::{Line, Reply},
    syntax::{
        command::{Command, Purpose},
        grammar::{self, Head, Order, Request},
        spec::TABLE,
    },
    text::quote,
    watch::{Unwatched, Watch},
};

const PROTOCOL: u32 = 1;

/// Speaks the protocol of `protocol.md`, and holds its games.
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
    tables: Tables,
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
            tables: Tables::default(),
            safe: false,
            watch: Arc::new(Unwatched),
            programs: Programs::default(),
        }
    }

    /// An engine as with `--safe`: no line touches a file, asks to quit, studies bots or opens a
    /// table, and a game has at most 10,000 actions. A line can still take as long as solving a game,
    /// which is up to a second, and can cheat unless it stands behind `as`.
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

    #[inline]
    pub(crate) fn answer(&mut self, Request { head, order }: Request) -> Reply {
        let mut quit = false;
        let outcome = order.and_then(|order| {
            let verb = order.verb;
            let command = self.admit(head, order)?;
            quit = matches!(command, Command::Quit);
            self.run(command, head, verb)
        });
        Reply {
            id: head.id.map(String::from),
            outcome,
            quit,
        }
    }

    /// The command, unless `--safe` or `as` forbids it.
    #[inline]
    pub(crate) fn admit<'a>(&self, head: Head, order: Order<'a>) -> Result<Command<'a>, Error> {
        if head.table.is_some() {
            self.unless_safe(TABLE.name)?;
        }
        match head.role {
            Some(role) => context::vet(
                role,
                order,
                self.game(head.table)
                    .map(|game| game.state().position.status()),
            ),
            None if order.spec.safe => order.command,
            None => order
                .command
                .and_then(|command| self.unless_safe(order.verb).map(|()| command)),
        }
    }

    fn run(
        &mut self,
        command: Command,
        Head { table, role, .. }: Head,
        verb: &str,
    ) -> Result<Vec<Line>, Error> {
        let context = Context {
            programs: &self.programs,
            limit: limit(self.safe || role.is_some()),
            role,
            verb: Some(verb),
        };
        match command {
            Command::Game(command) => self.tables.get_mut(table)?.run(command, context),
            Command::Start(Purpose::New, game, settings) => self.tables.open(table, || {
                open(&Setup::read(Position::named(game)?, &settings)?, context)
            }),
            Command::Start(Purpose::Study(kind), game, settings) => {
                let lines = with_game!(Position::named(game)?, game => Study::run(game, kind, &settings, &self.programs, &*self.watch));
                self.watch.end();
                lines
            }
            Command::Load(path) => self.tables.open(table, || load(path, context)),
            Command::Tables => Ok(self.tables.list()),
            Command::Close => self.tables.close(table).map(|()| Vec::new()),
            Command::Help(topic) => help::on(
                topic,
                self.game(table).map(|game| game.state().position),
                context,
            ),
            Command::Version => Ok(vec![Line::Engine {
                version: env!("CARGO_PKG_VERSION"),
                protocol: PROTOCOL,
            }]),
            Command::Capabilities => Ok(capabilities::all(self.safe, context)),
            Command::Quit => Ok(Vec::new()),
        }
    }

    /// Refuses `word` under `--safe`.
    pub(crate) fn unless_safe(&self, word: &str) -> Result<(), Error> {
        match self.safe {
            true => Err(Fault::Disabled(quote::word(word)).into()),
            false => Ok(()),
        }
    }

    /// The host's terms, for a game that the caller keeps.
    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            programs: &self.programs,
            limit: limit(self.safe),
            role: None,
            verb: None,
        }
    }

    /// Whether the bots of `setup` exist, and can play by `rules`.
    pub(crate) fn check_players<G: ListedGame>(
        &self,
        rules: &G,
        setup: &Setup,
    ) -> Result<(), Error> {
        Roster::new(&self.programs, *rules, [])
            .players(setup)
            .map(drop)
    }

    /// The game in a record, for the caller to keep.
    pub(crate) fn load(&self, path: &Path) -> Result<Box<dyn AnySession>, Error> {
        load(path, self.context())
    }

    /// The game in play at a table.
    pub(crate) fn game(&self, table: Option<&str>) -> Option<&dyn AnySession> {
        self.tables.get(table)
    }
}

fn limit(for_strangers: bool) -> usize {
    if for_strangers {
        MAX_SAFE_ACTIONS
    } else {
        MAX_ACTIONS
    }
}

fn open(setup: &Setup, context: Context) -> Result<Box<dyn AnySession>, Error> {
    with_game!(setup.start, start => Ok(Box::new(Session::open(start, setup, context)?)))
}

/// A record's bots are built-in ones, so it starts no program.
fn load(path: &Path, context: Context) -> Result<Box<dyn AnySession>, Error> {
    let context = Context {
        programs: &Programs::default(),
        ..context
    };
    record::load(
        path,
        |setup| open(setup, context),
        |game, play, verb| {
            game.play(
                play,
                Context {
                    verb: Some(verb),
                    ..context
                },
            )
        },
    )
}
