//! The commands that concern a game in play, written once for every game.

use super::{capabilities, coaching::Coach, context::Context, roster::Roster};
use crate::{
    base::{
        Action, BotFailure, Cause, Error, Event, IllegalAction, Narrator, OPTIMAL, PlainLine,
        Presented, Refusal, Row, Scene, Seat, Solver, Status, Value,
        limits::MAX_ACTIONS,
        text::{alternatives, quote},
    },
    games::{Listed, Position, with_game},
    play::{
        bot::Bot,
        referee::Referee,
        seat_history::SeatHistory,
        setup::{Setup, unless_human},
    },
    protocol::{
        grammar::{
            command::{InGame, Play, Role},
            spec::RESIGN,
        },
        record,
        reply::line::{Line, State},
    },
    study::outside::Programs,
};

/// A game in play.
pub(crate) struct Session<G: Listed> {
    referee: Referee<G, Bot<G>>,
    names: Option<[String; 2]>,

    seat_history: SeatHistory,
    /// Keeps the solution that a hint or review has used for as long as the game lasts.
    solver: Option<Box<Solver<G>>>,
    /// A stranger's action that was taken back because a bot then failed. That has told them
    /// something of the next dice, so they may not choose another.
    must_repeat: Option<Action>,
}

/// A [`Session`], whichever game it is of.
pub(crate) trait AnySession: Send {
    fn setup(&self) -> Setup;
    fn state(&self) -> State;
    /// The game, all that has happened in it, and its state.
    fn history(&self, role: Option<Role>) -> Vec<Line>;

    fn actions(&self) -> usize;
    /// The game as a record.
    fn script(&self) -> String;
    /// The reply to `board`, with the sides as `narrator` names them.
    fn draw(&self, narrator: &Narrator) -> Vec<Row>;
    fn seat_history(&mut self) -> &mut SeatHistory;
    /// Ends the replay of a record. A side that no comment has named was played throughout by the bot that has it now.
    fn settle(&mut self, is_named: [bool; 2]);
    /// Moves the game on, and says nothing.
    fn play(&mut self, play: Play, context: Context) -> Result<(), Error>;
    fn run(&mut self, command: InGame, context: Context) -> Result<Vec<Line>, Error>;
}

impl<G: Listed> AnySession for Session<G> {
    fn setup(&self) -> Setup {
        Setup {
            start: self.referee.before(0).position(),
            seed: Some(self.referee.seed().0),
            dice: self.referee.mode(),
            bots: Seat::BOTH.map(|seat| self.referee.player(seat).map(ToString::to_string)),

            outside: Seat::BOTH
                .map(|seat| self.referee.player(seat).and_then(Bot::program).is_some()),
            names: self.names.clone(),
        }
    }

    fn state(&self) -> State {
        State {
            position: self.referee.position().position(),
            legal: self.referee.legal(),
            dice: self.referee.mode(),
        }
    }

    fn history(&self, role: Option<Role>) -> Vec<Line> {
        self.report(vec![self.game_line(role)], 0)
    }

    fn actions(&self) -> usize {
        self.referee.actions()
    }

    fn script(&self) -> String {
        let steps = self.referee.steps();
        let resigner = self.referee.resigner();
        record::script(&self.setup(), steps, resigner, &self.seat_history)
    }

    fn draw(&self, narrator: &Narrator) -> Vec<Row> {
        let mut scene = Scene::captioned(narrator);
        let mut steps = self.referee.steps();
        if let Some(index) = steps.rposition(|step| step.action() != Action::Roll) {
            self.referee.replay(index, |event| {
                if let Event::Moved { way, .. } = event {
                    scene.last_move = Some(way);
                }
            });
        }
        self.referee.position().draw(scene)
    }

    fn seat_history(&mut self) -> &mut SeatHistory {
        &mut self.seat_history
    }

    fn settle(&mut self, is_named: [bool; 2]) {
        for seat in Seat::BOTH {
            let bot = self.referee.player(seat).map(Bot::name);

            if bot.is_some() && !is_named[seat.index()] {
                self.seat_history.set(seat, 0, bot);
            }
        }
        self.hand_back(self.referee.actions());
    }

    fn play(&mut self, play: Play, context: Context) -> Result<(), Error> {
        let strangers_action = context.role.and(play.action());
        let actions = self.referee.actions();
        if let (Some(action), Some(must_repeat)) = (strangers_action, self.must_repeat)
            && action != must_repeat
        {
            return Err(Cause::MustRepeat(must_repeat).into());
        }
        self.brief_seated(matches!(play, Play::Throw(_)));
        // Whether a bot's turn would pass the limit depends on the dice, so after a stranger's action it is played out.
        self.referee.limit_to(match strangers_action {
            Some(_) if actions < context.limit => MAX_ACTIONS,
            _ => context.limit,
        });
        let played = match play {
            Play::Act(action) => self.referee.act(action),
            Play::Throw(throw) => self.referee.roll_face(throw),
            Play::Resign(named) => self.referee.resign(self.resigner(named, context)?),
            Play::Seat(seat, name) => {
                let player = self
                    .roster(context.programs)
                    .player("seat", unless_human(name))?;
                self.brief(player.as_ref(), seat, false);
                self.referee.seat(seat, player).inspect(|()| {
                    self.hand_back(actions);
                })
            }
            Play::Go(name) => {
                let mover = self.mover(context)?;
                let mut bot = self
                    .roster(context.programs)
                    .bot("go", name.unwrap_or(OPTIMAL))?;
                self.brief(Some(&bot), mover, false);
                self.referee.act_as(&mut bot).inspect(|()| {
                    self.seat_history.set(mover, actions, Some(bot.name()));
                    self.hand_back(actions + 1);
                })
            }
        };
        match played {
            // Only an action lifts this. If the host's `seat` did, the stranger could use what the failure showed.
            Ok(()) if self.referee.actions() != actions => self.must_repeat = None,
            Err(Refusal::NoAnswer) => self.must_repeat = self.must_repeat.or(strangers_action),
            _ => {}
        }
        self.dismiss_if_over();
        played.map_err(|refusal| self.explained(refusal, context))
    }

    fn run(&mut self, command: InGame, context: Context) -> Result<Vec<Line>, Error> {
        Ok(match command {
            InGame::Play(play) => {
                let before = self.referee.actions();
                self.play(play, context)?;
                let mut lines = Vec::with_capacity(4);
                if let Play::Seat(..) = play {
                    lines.push(self.game_line(context.role));
                }
                self.report(lines, before)
            }
            InGame::State(actions) => {
                let state = actions.map_or(Ok(self.state()), |actions| {
                    self.state_after("state", actions)
                })?;
                vec![self.game_line(context.role), Line::State(state)]
            }
            InGame::History => self.history(context.role),
            InGame::Moves => moves(self.state().position)?,
            InGame::MovesAfter(actions) => moves(self.state_after("moves", actions)?.position)?,
            InGame::Position(actions) => {
                let state =
                    self.state_after("position", actions.unwrap_or(self.referee.actions()))?;
                vec![position_line(&self.setup(), state.position)]
            }
            InGame::Levels => {
                let levels = capabilities::levels(self.referee.position());
                levels.into_iter().map(Line::Capability).collect()
            }
            InGame::Adopt => {
                self.seat_history.adopt(self.referee.actions());
                Vec::new()
            }
            InGame::Board => {
                let rows = self.draw(&context.narrator(&self.setup()));
                rows.into_iter().map(Line::Drawing).collect()
            }
            InGame::Undo => {
                self.brief_seated(false);
                let actions = self
                    .referee
                    .undo()
                    .map_err(|refusal| self.explained(refusal, context))?;
                self.must_repeat = None;
                self.hand_back(self.referee.actions());
                vec![Line::Undone { actions }, Line::State(self.state())]
            }
            InGame::Hint => {
                self.mover(context)?;
                self.coach(context)?.hint(context.voice.tells)
            }
            InGame::Why(named) => {
                let lines = self.coach(context)?.why(named);
                lines.map_err(|cause| {
                    self.explained(
                        cause.into(),
                        Context {
                            verb: None,
                            ..context
                        },
                    )
                })?
            }
            InGame::Review { all } => self.coach(context)?.review(all)?,
            InGame::Record => {
                let script = self.script();
                script.lines().map(|line| Line::Text(line.into())).collect()
            }
            InGame::Save(path) => {
                record::save(&self.script(), path)?;
                vec![Line::Saved {
                    actions: self.referee.actions(),
                }]
            }
        })
    }
}

impl<G: Listed> Session<G> {
    /// A game from `start`, after the bots have had their say.
    pub fn open(start: G, setup: &Setup, context: Context) -> Result<Self, Error> {
        let players = Roster::new(context.programs, start).players(setup)?;
        let seed = setup.seed.expect("only a reply hides the seed");
        let mut referee = Referee::new(start, seed, setup.dice);
        referee.limit_to(context.limit);
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            referee
                .seat(seat, player)
                .map_err(|refusal| referee.cause(refusal))?;
        }
        let mut session = Self {
            referee,

            seat_history: SeatHistory::default(),
            names: setup.names.clone(),
            solver: None,
            must_repeat: None,
        };
        session.hand_back(0);
        session.dismiss_if_over();
        Ok(session)
    }

    /// The side that gives up: the one that is `named`, or else a person's, the one to move first.
    fn resigner(&self, named: Option<Seat>, context: Context) -> Result<Seat, Error> {
        let mover = self.mover(context)?;
        let is_persons = |seat| self.referee.player(seat).is_none();
        match named {
            Some(seat) if context.role.is_some() && !is_persons(seat) => {
                Err(Cause::NotAllowed(quote::word(RESIGN), "for a side that a bot plays").into())
            }
            Some(seat) => Ok(seat),
            None if !is_persons(mover) && is_persons(mover.other()) => Ok(mover.other()),
            None => Ok(mover),
        }
    }

    /// The present players make all actions after the first `actions`.
    fn hand_back(&mut self, actions: usize) {
        self.seat_history
            .adopt(self.seat_history.adopted().min(actions));
        for seat in Seat::BOTH {
            self.seat_history
                .set(seat, actions, self.referee.player(seat).map(Bot::name));
        }
    }

    /// `command` is the one that asks, for the error.
    fn state_after(&self, command: &'static str, actions: usize) -> Result<State, Error> {
        let position = self.referee.before(actions);
        match self.referee.actions() {
            all if all == actions => Ok(self.state()),
            all if all > actions => Ok(State {
                position: position.position(),
                legal: position.legal(),
                ..self.state()
            }),
            all => {
                let takes = format!("0 to {all} in this game");
                Err(Cause::bad_value(command, takes, &actions.to_string()))
            }
        }
    }

    fn seated(&self) -> impl Iterator<Item = &Bot<G>> {
        Seat::BOTH
            .into_iter()
            .filter_map(|seat| self.referee.player(seat))
    }

    /// Gets an outside bot ready to play `seat` in this command, which may name the die that it waits for.
    fn brief(&self, bot: Option<&Bot<G>>, seat: Seat, names_die: bool) {
        if let Some(program) = bot.and_then(Bot::program) {
            program.begin(&self.referee.actions_of(seat, names_die));
        }
    }

    fn brief_seated(&self, names_die: bool) {
        for seat in Seat::BOTH {
            self.brief(self.referee.player(seat), seat, names_die);
        }
    }

    fn roster<'a>(&self, programs: &'a Programs) -> Roster<'a, G> {
        Roster::new(programs, *self.referee.position())
    }

    /// A finished game needs no program. It stands whatever one then says.
    fn dismiss_if_over(&self) {
        if let Status::Won(_) = self.referee.position().status() {
            self.seated()
                .filter_map(Bot::program)
                .for_each(|program| drop(program.dismiss()));
        }
    }

    /// A stranger does not get the seed while there are dice to come.
    fn game_line(&self, role: Option<Role>) -> Line {
        let mut setup = self.setup();
        if let (Some(_), Status::Turn(_)) = (role, self.referee.position().status()) {
            setup.seed = None;
        }
        Line::Game(Box::new(setup))
    }

    fn coach(&mut self, context: Context) -> Result<Coach<'_, G>, Error> {
        let solver = self
            .solver
            .take()
            .map_or_else(|| Solver::new(self.referee.position()).map(Box::new), Ok)?;
        Ok(Coach {
            seat_history: &self.seat_history,
            narrator: context.narrator(&self.setup()),
            referee: &self.referee,
            solver: self.solver.insert(solver),
        })
    }

    /// Adds the events since the first `actions` actions, then the state.
    fn report(&self, mut lines: Vec<Line>, actions: usize) -> Vec<Line> {
        self.referee
            .replay(actions, |event| lines.push(Line::Event(event)));
        lines.push(Line::State(self.state()));
        lines
    }

    fn mover(&self, context: Context) -> Result<Seat, Error> {
        let mover = self.referee.position().status().mover();
        mover.map_err(|cause| self.explained(cause.into(), context))
    }

    /// Adds what would have worked to a breach of the rules.
    fn explained(&self, refusal: Refusal, context @ Context { role, verb, .. }: Context) -> Error {
        let with_advice = |cause| {
            let commands = self.state().commands(role);
            Error::from(cause).advising(format!("try {commands}"))
        };
        match (refusal, role) {
            (Refusal::IllegalAction(IllegalAction::WrongGame { action }), _) => {
                let word = quote::word(verb.unwrap_or(action.verb()));
                return with_advice(Cause::WrongGame(word));
            }
            (Refusal::IllegalAction(cause), _) => {
                let message = if context.voice.tells {
                    context.narrator(&self.setup()).breach(cause)
                } else {
                    cause.to_string()
                };
                return with_advice(Cause::IllegalAction { cause, message });
            }
            (Refusal::DieRequired, Some(_)) => Cause::HostRolls,
            // The question that it failed on would show dice that are yet to be rolled.
            (Refusal::NoAnswer, Some(_)) => Cause::BotFailed {
                bot: alternatives(self.seated().filter(|bot| bot.program().is_some())),
                reason: BotFailure::Answer,
                account: "failed".into(),
            },
            (other, _) => return self.referee.cause(other),
        }
        .into()
    }
}

fn moves(position: Position) -> Result<Vec<Line>, Error> {
    let landings = with_game!(position, position => position.landings()).ok_or(Cause::NoPieces)?;
    Ok(landings.into_iter().map(Line::Move).collect())
}

fn position_line(setup: &Setup, position: Position) -> Line {
    let is_unfinished = matches!(position.status(), Status::Turn(_));
    let here = is_unfinished.then(|| Value::spaced(&setup.command_at(position)));
    let line = PlainLine::new("position")
        .with("game", position.info().name)
        .with_optional("here", here)
        .with("again", Value::spaced(&setup.command_again()));
    Line::Client(line)
}
