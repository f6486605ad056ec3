//! The engine: one line in, one reply out.

use std::{cell::RefCell, fmt, sync::Arc};

use super::{
    capabilities,
    config::Config,
    context::{self, Context, ReplyStyle},
    entries, help, learn,
    loading::{load, open},
    pasted::Pasted,
    roster::Roster,
    strategies::Strategies,
    studies::Study,
    tables::Tables,
};
use crate::{
    base::{Error, Narrator, Seed, Settings, watch::Unwatched},
    games::{Position, with_game},
    play::{record::RecordSource, setup::Setup},
    protocol::{Answer, Command, Head, Order, Purpose, Reply, Request, TABLE, grammar},
    study::practice::Learner,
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
    pub(crate) tables: Tables,
    pasted: Pasted,
    strategies: Strategies,
    /// The person that `learn` has been told of.
    learner: Learner,
    pub(crate) config: Config,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Engine");
        fields
            .field("safe", &self.config.safe)
            .finish_non_exhaustive()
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
            pasted: Pasted::default(),
            strategies: Strategies::default(),
            learner: Learner::default(),
            config: Config {
                safe: false,
                style: ReplyStyle::Plain,
                watch: Arc::new(Unwatched),
                programs: Arc::default(),
                sheet_writer: None,
                fresh: Box::new(|| Seed::fresh().0),
            },
        }
    }

    /// An engine as with `--safe`: no line touches a file, asks to quit, studies bots or opens a
    /// table, and a game has at most 10,000 actions. A line can still take as long as solving a game,
    /// which is up to a second, and can cheat unless it stands behind `as`.
    pub fn safe() -> Self {
        let mut engine = Self::new();
        engine.config.safe = true;
        engine
    }

    /// The same engine as with `--words`: a line that can be put in words is followed by its sentence.
    ///
    /// ```
    /// let mut engine = kyboi::Engine::new().with_words().with_seeds(|| 42);
    /// engine.execute("new pig names=Ann,Bob");
    /// let reply = engine.execute("roll").unwrap();
    /// assert!(reply.to_string().contains("\n| Ann rolls a 2, for a turn total of 2.\n"));
    /// ```
    #[must_use]
    pub fn with_words(mut self) -> Self {
        self.config.style = ReplyStyle::Words;
        self
    }

    /// The same engine, which asks `source` for the seed of each game or match that is given none.
    #[must_use]
    pub fn with_seeds(mut self, source: impl FnMut() -> u64 + Send + 'static) -> Self {
        let source = RefCell::new(source);
        self.config.fresh = Box::new(move || source.borrow_mut()());
        self
    }

    /// Goes on with the game in the text of a record, at the `table` of that name or else the one of none.
    /// The reply is that of `load`, and a refusal changes nothing.
    pub fn load_record(&mut self, table: Option<&str>, record: &str) -> Reply {
        let context = self.config.context(None, None);
        let source = RecordSource::Text(record);
        let outcome = table
            .map_or(Ok(()), |name| {
                self.config
                    .unless_safe(TABLE.name)
                    .and(grammar::table_name(name))
            })
            .and_then(|()| self.tables.open(table, || load(source, context)));
        let head = Head {
            table,
            ..Head::default()
        };
        self.reply(head, outcome)
    }

    /// Answers one line. A blank line or a comment gets no reply.
    pub fn execute(&mut self, line: &str) -> Option<Reply> {
        grammar::parse(line).map(|request| self.answer(request))
    }

    pub(crate) fn answer(&mut self, Request { head, order }: Request) -> Reply {
        let outcome = order.and_then(|order| {
            let verb = order.verb;
            let command = self.admit(head, order)?;
            self.run(command, head, verb)
        });
        self.reply(head, outcome)
    }

    fn reply(&self, head: Head, outcome: Result<Answer, Error>) -> Reply {
        Reply {
            id: head.id.map(String::from),
            outcome,
            narrator: (self.config.style == ReplyStyle::Words).then(|| self.narrator(head)),
        }
    }

    /// What the sides are called in the sentences of a reply.
    fn narrator(&self, head: Head) -> Narrator {
        let style = self.config.style;
        match self.tables.get(head.table) {
            Some(game) if style.is_for_people() => style.narrator(head.role, &game.setup()),
            _ => Narrator::default(),
        }
    }

    /// The command, unless `--safe` or `as` forbids it.
    fn admit<'a>(&self, head: Head, order: Order<'a>) -> Result<Command<'a>, Error> {
        if head.table.is_some() {
            self.config.unless_safe(TABLE.name)?;
        }
        match head.role {
            Some(role) => {
                let status = self.position(head.table).map(|position| position.status());
                context::vet(role, order, status, || self.narrator(head))
            }
            None if order.spec.safe => order.command,
            None => order
                .command
                .and_then(|command| self.config.unless_safe(order.verb).map(|()| command)),
        }
    }

    fn run(
        &mut self,
        command: Command,
        Head { table, role, .. }: Head,
        verb: &str,
    ) -> Result<Answer, Error> {
        let context = self.config.context(role, Some(verb));
        let tables = &mut self.tables;
        let pasted = &self.pasted;
        match command {
            Command::Game(command) => tables.get_mut(table)?.run(command, context),
            Command::Start(Purpose::Study(kind), game, settings) => {
                let game = Position::named(game)?;
                let report =
                    with_game!(game, game => Study::run(game, kind, &settings, &self.config));
                self.config.watch.end();
                Ok(Answer::Study(Box::new(report?)))
            }
            Command::Start(purpose, game, settings) => tables.open(table, || {
                open(purpose, Position::named(game)?, &settings, context)
            }),
            Command::Load(path) => tables.open(table, || load(RecordSource::File(path), context)),
            Command::Paste { piece, is_more } => {
                self.pasted.take(piece, is_more).map(|()| Answer::Done)
            }
            Command::Open => {
                tables.open(table, || load(RecordSource::Text(&pasted.text()), context))
            }
            Command::Learn(step) => {
                let in_play = tables.get_mut(table);
                learn::run(step, &mut self.learner, in_play, &pasted.text(), context)
                    .map(Answer::ForFrontEnd)
            }
            Command::Entries(step) => entries::run(step, &pasted.text()).map(Answer::ForFrontEnd),
            Command::Strategy(step) => self
                .strategies
                .run(step, Arc::make_mut(&mut self.config.programs))
                .map(Answer::ForFrontEnd),
            Command::Tables => Ok(Answer::Tables(tables.list())),
            Command::Close => tables.close(table).map(|()| Answer::Done),
            Command::Help(topic) => {
                help::on(topic, self.position(table), context).map(Answer::Help)
            }
            Command::Version => Ok(Answer::Version {
                version: env!("CARGO_PKG_VERSION"),
                protocol: PROTOCOL,
            }),
            Command::Capabilities => Ok(Answer::Capabilities(capabilities::all(
                self.config.safe,
                context,
            ))),
            Command::Quit => Ok(Answer::Quit),
        }
    }

    /// What the host's own commands run under.
    pub(crate) fn context(&self) -> Context<'_> {
        self.config.context(None, None)
    }

    pub(crate) fn position(&self, table: Option<&str>) -> Option<Position> {
        Some(self.tables.get(table)?.state().position)
    }

    /// What `new` would set up. No bot acts, and so no program starts.
    pub(crate) fn preview(&self, game: Position, settings: &Settings) -> Result<Setup, Error> {
        let setup = Setup::read(game, settings, &*self.config.fresh)?;
        with_game!(setup.start, start => drop(Roster::new(&self.config.programs, start).players(&setup)?));
        Ok(setup)
    }
}
