//! The engine: one line in, one reply out.

pub(crate) mod capabilities;
pub(crate) mod help;
pub(crate) mod session;

use crate::{
    catalog::{GAMES, GameEntry, setup::Progress},
    error::{Error, Fault},
    game::Step,
    limits::{MAX_ACTIONS, MAX_SAFE_ACTIONS},
    record,
    reply::{Line, Reply},
    syntax::{
        command::{Command, Play, Purpose},
        grammar::{self, Request},
    },
    text::phrase::alternatives,
};
use session::{Session, UndoTo};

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
    session: Option<Box<dyn Session>>,
    safe: bool,
    progress: Progress,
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
            progress: |_| Box::new(|_| Ok(())),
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

    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    #[inline]
    pub(crate) fn answer(&mut self, request: Request) -> Reply {
        let mut quit = false;
        let outcome = request.command.and_then(|(spec, command)| {
            if self.safe && !spec.safe {
                return Err(Fault::Disabled(spec.name).into());
            }
            quit = matches!(command, Command::Quit);
            self.run(command)
        });
        Reply {
            id: request.id.map(String::from),
            outcome,
            quit,
        }
    }

    /// Runs a command unchecked by `--safe`. What comes from the input goes through [`Self::answer`].
    pub(crate) fn run(&mut self, command: Command) -> Result<Vec<Line>, Error> {
        Ok(match command {
            Command::Play(play) => self.play(play)?,
            Command::Start(Purpose::New, game, settings) => {
                let session = (GameEntry::find(game)?.open)(&settings, self.max_actions())?;
                self.begin(session)
            }
            Command::Start(Purpose::Match, game, settings) => {
                vec![(GameEntry::find(game)?.run_match)(
                    &settings,
                    self.progress,
                )?]
            }
            Command::State => {
                let session = self.session()?;
                vec![game_line(session), Line::State(session.state())]
            }
            Command::Moves => self.session()?.moves()?,
            Command::Board => self.board(0)?,
            Command::Undo => self.undo(UndoTo::Wait)?,
            Command::Hint => self.session()?.hint()?,
            Command::Review => self.session()?.review()?,
            Command::Record => {
                let script = record::script(self.session()?);
                script.lines().map(|line| Line::Text(line.into())).collect()
            }
            Command::Save(path) => {
                let session = self.session()?;
                record::save(session, path)?;
                let actions = session.actions();
                vec![Line::Saved { actions }]
            }
            Command::Load(path) => self.begin(record::load(path, self.max_actions())?),
            Command::Help(topic) => help::on(topic)?,
            Command::Version => vec![Line::Engine {
                version: env!("CARGO_PKG_VERSION"),
                protocol: PROTOCOL,
            }],
            Command::Capabilities => capabilities::all(self.safe, self.max_actions()),
            Command::Quit => Vec::new(),
        })
    }

    pub(crate) fn undo(&mut self, to: UndoTo) -> Result<Vec<Line>, Error> {
        self.session()?.undo(to)
    }

    /// Draws the game as it stood so many actions `ago`.
    pub(crate) fn board(&mut self, ago: usize) -> Result<Vec<Line>, Error> {
        Ok(self.session()?.board(ago))
    }

    pub(crate) fn last_step(&self) -> Option<Step> {
        self.session.as_ref()?.steps().next_back()
    }

    #[inline]
    fn play(&mut self, play: Play) -> Result<Vec<Line>, Error> {
        let session = self.session()?;
        let before = session.actions();
        session.play(play)?;
        let mut lines = Vec::with_capacity(4);
        if let Play::Seat(..) = play {
            lines.push(game_line(session));
        }
        session.report(before, &mut lines);
        Ok(lines)
    }

    /// Replaces the game in play, and tells all that has happened in the new one.
    fn begin(&mut self, session: Box<dyn Session>) -> Vec<Line> {
        let session = self.session.insert(session);
        let mut lines = vec![game_line(&**session)];
        session.report(0, &mut lines);
        lines
    }

    fn session(&mut self) -> Result<&mut dyn Session, Error> {
        match &mut self.session {
            Some(session) => Ok(&mut **session),
            None => {
                let commands = GAMES.iter().map(|game| format!("'new {}'", game.name));
                Err(Fault::NoGame(alternatives(commands)).into())
            }
        }
    }

    fn max_actions(&self) -> usize {
        if self.safe {
            MAX_SAFE_ACTIONS
        } else {
            MAX_ACTIONS
        }
    }
}

fn game_line(session: &dyn Session) -> Line {
    Line::Game(Box::new(session.setup()))
}
