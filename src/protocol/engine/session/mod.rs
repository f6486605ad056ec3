//! The commands that concern a game in play, written once for every game.

mod coaching;
mod playing;

use super::{capabilities, context::Context, roster::Roster};
use crate::{
    base::{
        Action, BotFailure, Cause, Error, Event, IllegalAction, Narrator, PlainLine, Presented,
        Refusal, Row, Scene, Seat, Solver, Status, Value,
        text::{alternatives, quote},
    },
    games::{Listed, Position, with_game},
    play::{
        bot::Bot,
        command::Play,
        record::{self, Course},
        referee::Referee,
        review::GameReview,
        seat_history::SeatHistory,
        setup::Setup,
    },
    protocol::{Answer, InGame, Role, State, Story, grammar::record_line},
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
    fn history(&self) -> Story;
    fn actions(&self) -> usize;
    fn position_after(&self, actions: usize) -> Position;
    fn events_after(&self, actions: usize) -> Vec<Event>;
    fn course(&self) -> Course;
    /// The game as a record.
    fn script(&self) -> String;
    /// The reply to `board`, with the sides as `narrator` names them.
    fn draw(&self, narrator: &Narrator) -> Vec<Row>;
    fn seat_history(&mut self) -> &mut SeatHistory;
    /// Ends the replay of a record. A side that no comment has named was played throughout by the bot that has it now.
    fn settle(&mut self, is_named: [bool; 2]);
    /// Moves the game on, and says nothing.
    fn play(&mut self, play: Play, context: Context) -> Result<(), Error>;
    fn review(&mut self) -> Result<GameReview, Error>;
    fn run(&mut self, command: InGame, context: Context) -> Result<Answer, Error>;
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

    fn history(&self) -> Story {
        self.story(Some(self.setup_seen_by(None)), 0)
    }

    fn actions(&self) -> usize {
        self.referee.actions()
    }

    fn position_after(&self, actions: usize) -> Position {
        self.referee.before(actions).position()
    }

    fn events_after(&self, actions: usize) -> Vec<Event> {
        let mut events = Vec::new();
        self.referee.replay(actions, |event| events.push(event));
        events
    }

    fn course(&self) -> Course {
        Course::new(&self.setup(), self.referee.steps(), self.referee.resigner())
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
        self.seated_play_from(self.referee.actions());
    }

    fn play(&mut self, play: Play, context: Context) -> Result<(), Error> {
        self.move_on(play, context)
    }

    fn review(&mut self) -> Result<GameReview, Error> {
        self.review_with_themes()
    }

    fn run(&mut self, command: InGame, context: Context) -> Result<Answer, Error> {
        let actions = self.referee.actions();
        Ok(match command {
            InGame::Play(play) => {
                self.play(play, context)?;
                let has_new_seat = matches!(play, Play::Seat(..));
                let setup = has_new_seat.then(|| self.setup_seen_by(context.role));
                Answer::Story(self.story(setup, actions))
            }
            InGame::State(after) => Answer::Story(Story {
                setup: Some(self.setup_seen_by(context.role)),
                events: Vec::new(),
                state: self.state_after("state", after)?,
            }),
            InGame::History(after) => {
                let after = self.within_game("history", after.unwrap_or(0))?;
                Answer::Story(self.story(Some(self.setup_seen_by(context.role)), after))
            }
            InGame::Moves(after) => {
                let position = self.state_after("moves", after)?.position;
                let landings = with_game!(position, position => position.landings());
                Answer::Moves(landings.ok_or(Cause::NoPieces)?)
            }
            InGame::Position(after) => {
                let position = self.state_after("position", after)?.position;
                Answer::ForFrontEnd(vec![position_line(&self.setup(), position)])
            }
            InGame::Levels => Answer::Capabilities(capabilities::levels(self.referee.position())),
            InGame::Adopt => {
                self.seat_history.adopted = actions;
                Answer::Done
            }
            InGame::Board => Answer::Board(self.draw(&context.narrator(&self.setup()))),
            InGame::Undo => Answer::Undone {
                actions: self.undo(context)?,
                state: self.state(),
            },
            InGame::Hint => Answer::Hint(Box::new(self.hint(context)?)),
            InGame::Why(named) => Answer::Why(Box::new(self.why(named, context)?)),
            InGame::Review { all } => Answer::Review {
                review: Box::new(self.review()?),
                is_all: all,
            },
            InGame::Record => Answer::Record(self.script()),
            InGame::Save(path) => {
                record::save(&self.script(), path, record_line)?;
                Answer::Saved { actions }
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
        session.seated_play_from(0);
        session.dismiss_programs_if_over();
        Ok(session)
    }

    /// `actions`, if the game has had so many. `command` is the one that asks, for the error.
    fn within_game(&self, command: &'static str, actions: usize) -> Result<usize, Error> {
        let all = self.referee.actions();
        if actions > all {
            let takes = format!("0 to {all} in this game");
            return Err(Cause::bad_value(command, takes, &actions.to_string()));
        }
        Ok(actions)
    }

    /// The state after so many actions, or else as it stands.
    fn state_after(&self, command: &'static str, actions: Option<usize>) -> Result<State, Error> {
        let Some(actions) = actions.filter(|&it| it != self.referee.actions()) else {
            return Ok(self.state());
        };
        let position = self.referee.before(self.within_game(command, actions)?);
        Ok(State {
            position: position.position(),
            legal: position.legal(),
            ..self.state()
        })
    }

    fn seated(&self) -> impl Iterator<Item = &Bot<G>> {
        Seat::BOTH
            .into_iter()
            .filter_map(|seat| self.referee.player(seat))
    }

    /// A stranger does not get the seed while there are dice to come.
    fn setup_seen_by(&self, role: Option<Role>) -> Box<Setup> {
        let mut setup = self.setup();
        if let (Some(_), Status::Turn(_)) = (role, self.referee.position().status()) {
            setup.seed = None;
        }
        Box::new(setup)
    }

    /// The events after the first `actions` actions.
    fn story(&self, setup: Option<Box<Setup>>, actions: usize) -> Story {
        Story {
            setup,
            events: self.events_after(actions),
            state: self.state(),
        }
    }

    fn mover(&self, context: Context) -> Result<Seat, Error> {
        let mover = self.referee.position().status().mover();
        mover.map_err(|cause| self.explained(cause.into(), context))
    }

    /// Adds what would have worked to a breach of the rules.
    fn explained(&self, refusal: Refusal, context: Context) -> Error {
        let with_advice = |cause| {
            let commands = self.state().commands(context.role);
            Error::from(cause).advising(format!("try {commands}"))
        };
        let is_strangers = context.role.is_some();
        match refusal {
            Refusal::IllegalAction(IllegalAction::WrongGame { action }) => {
                let word = quote::word(context.verb.unwrap_or(action.verb()));
                with_advice(Cause::WrongGame(word))
            }
            Refusal::IllegalAction(cause) => {
                let message = if context.style.is_for_people() {
                    context.narrator(&self.setup()).breach(cause)
                } else {
                    cause.to_string()
                };
                with_advice(Cause::IllegalAction { cause, message })
            }
            Refusal::DieRequired if is_strangers => Cause::HostRolls.into(),
            // The question that it failed on would show dice that are yet to be rolled.
            Refusal::NoAnswer if is_strangers => {
                let bots = alternatives(self.seated().filter(|bot| bot.program().is_some()));
                Error::bot_failed(&bots, BotFailure::Answer, "failed")
            }
            other => self.referee.cause(other),
        }
    }
}

fn position_line(setup: &Setup, position: Position) -> PlainLine {
    let is_unfinished = matches!(position.status(), Status::Turn(_));
    let here = is_unfinished.then(|| Value::spaced(&setup.command_at(position)));
    PlainLine::new("position")
        .with("game", position.info().name)
        .with_optional("here", here)
        .with("again", Value::spaced(&setup.command_again()))
}
