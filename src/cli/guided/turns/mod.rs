//! One guided game, from its first turn to the offer of another.

mod commands;
mod tutor;

use std::path::Path;

use crate::{
    base::{Action, Error, ErrorCode, Seat, Status, Throw, text::sentence},
    cli::{
        guided::{
            commentary::Commentary,
            console::Console,
            faces,
            guide::question,
            input::{Handled, Input},
        },
        kept_games::KeptAs,
        terminal::ProgramError,
    },
    play::command::Play,
    protocol::{AnySession, Command, InGame},
};

const AGAIN: &str = "Play again (y/n, or review to see how the game was played)? ";

pub(super) struct GuidedGame {
    pub game: Box<dyn AnySession>,
    pub kept_as: KeptAs,
    commentary: Commentary,
    has_tutor: bool,
    /// The person has chosen to roll a real die, and has yet to say what it shows.
    wants_face: bool,
}

/// The game has changed, so the next question is another.
const ANSWERED: Handled<()> = Handled::Answered(());

type Handling = Result<Handled<()>, ProgramError>;

impl GuidedGame {
    /// A game that is told from its start.
    pub fn new(game: Box<dyn AnySession>, has_tutor: bool) -> Self {
        Self {
            commentary: Commentary::new(&*game),
            game,
            kept_as: KeptAs::default(),
            has_tutor,
            wants_face: false,
        }
    }

    /// A game from the file at `path`, whose past is not told.
    pub fn loaded(mut game: Box<dyn AnySession>, path: &Path, console: &mut Console) -> Self {
        Self {
            kept_as: console.kept.take_up(path, &mut *game),
            commentary: Commentary::up_to_date(&*game),
            ..Self::new(game, console.wants_tutor)
        }
    }

    /// Plays the game, and adds it to `wins`. True if the person wants another.
    pub fn play(
        &mut self,
        wins: &mut [u16; 2],
        console: &mut Console,
    ) -> Result<bool, ProgramError> {
        loop {
            let tally = self.play_out(*wins, console)?;
            console.screen.gap()?;
            let mut again = None;
            console.ask(AGAIN, |answer, console| {
                again = answer.either(["yes", "no"]);
                match again {
                    Some(_) => Ok(ANSWERED),
                    None => self.other_command(answer, console),
                }
            })?;
            // Otherwise the person has taken the end of the game back.
            if let Some(again) = again {
                *wins = tally;
                return Ok(again);
            }
        }
    }

    /// Plays for as long as the game can go on, and gives `wins` with this one.
    fn play_out(
        &mut self,
        mut wins: [u16; 2],
        console: &mut Console,
    ) -> Result<[u16; 2], ProgramError> {
        self.commentary.tell(&*self.game, &mut console.screen)?;
        while let Status::Turn(mover) = self.game.state().position.status() {
            if !self.take_turn(mover, console)? {
                return Ok(wins);
            }
        }
        let position = self.game.state().position;
        let winner = position.status().seat().index();
        wins[winner] = wins[winner].saturating_add(1);
        self.commentary
            .ending(position, wins, &mut console.screen)?;
        Ok(wins)
    }

    /// Makes the roll that needs no choice, or asks one question. False if the game cannot go on.
    fn take_turn(&mut self, mover: Seat, console: &mut Console) -> Result<bool, ProgramError> {
        self.commentary.announce(mover, &mut console.screen)?;
        let state = self.game.state();
        if *state.legal == [Action::Roll] && !self.has_real_dice() {
            return Ok(self.act(Play::Act(Action::Roll), console)? == ANSWERED);
        }
        self.commentary
            .situation(state.position, &mut console.screen)?;
        let narrator = &self.commentary.narrator;
        let question = if self.is_face_due() {
            let whose = narrator.whose(mover);
            let question = faces::question(state.position.dice());
            format!("Make {whose} roll. {question}")
        } else {
            narrator.addressed(mover, &question(state.position))
        };
        if matches!(*state.legal, [Action::Move(_)]) {
            console.say("That is your only move, and Enter plays it.")?;
        }
        console.ask(&question, |answer, console| self.handle(answer, console))?;
        Ok(true)
    }

    fn handle(&mut self, answer: &Input, console: &mut Console) -> Handling {
        let state = self.game.state();
        let may_roll_real_dice = self.has_real_dice() && state.legal.contains(&Action::Roll);
        if may_roll_real_dice {
            match faces::read(&answer.words, state.position) {
                Some(Ok(throws)) => return self.roll_each(&throws, console),
                Some(Err(advice)) => return console.say_and_ask_again(advice),
                None => {}
            }
        }
        let Some(play) = self.play_meant_by(answer) else {
            return self.other_command(answer, console);
        };
        if !self.tutor_allows(play, console)? {
            return Ok(Handled::AskAgain);
        }
        if may_roll_real_dice && matches!(play, Play::Act(Action::Roll)) && !self.is_face_due() {
            self.wants_face = true;
            return Ok(ANSWERED);
        }
        self.act(play, console)
    }

    /// Enter alone means the action that is forced.
    fn play_meant_by<'a>(&self, answer: &'a Input) -> Option<Play<'a>> {
        if answer.words.is_empty() && !self.is_face_due() {
            return match *self.game.state().legal {
                [only] => Some(Play::Act(only)),
                // It is refused, with the reason why the person has to choose.
                _ => Some(Play::Act(Action::Pass)),
            };
        }
        match answer.command()? {
            Command::Game(InGame::Play(Play::Seat(..) | Play::Go(_))) => None,
            Command::Game(InGame::Play(play)) => Some(play),
            _ => None,
        }
    }

    /// Makes each throw in turn, for as long as the same side has a roll to make.
    fn roll_each(&mut self, throws: &[Throw], console: &mut Console) -> Handling {
        let mut handled = Handled::AskAgain;
        for (index, &throw) in throws.iter().enumerate() {
            let play = Play::Throw(throw);
            let actions = self.game.actions();
            let status = self.game.state().position.status();
            if !self.tutor_allows(play, console)? || self.act(play, console)? != ANSWERED {
                break;
            }
            handled = ANSWERED;
            let state = self.game.state();
            let is_same_turn = self.game.actions() == actions + 1
                && state.position.status() == status
                && state.legal.contains(&Action::Roll);
            if !is_same_turn && index + 1 < throws.len() {
                console.say("The rolls after that one do not count.")?;
                break;
            }
        }
        Ok(handled)
    }

    /// Plays, keeps the game, and only then tells it. A refusal leaves the question standing.
    fn act(&mut self, play: Play, console: &mut Console) -> Handling {
        let is_choice = self.game.state().is_choice(play);
        if let Err(error) = self.game.play(play, console.engine.context()) {
            return self.refused(&error, console);
        }
        self.wants_face = false;
        console.kept.keep(&mut self.kept_as, &*self.game, is_choice);
        self.commentary.tell(&*self.game, &mut console.screen)?;
        Ok(ANSWERED)
    }

    fn has_real_dice(&self) -> bool {
        self.game.state().dice.needs_face(Action::Roll)
    }

    /// Whether the question is what the real dice show.
    fn is_face_due(&self) -> bool {
        self.wants_face || *self.game.state().legal == [Action::Roll]
    }

    /// Gives the engine's reason, unless its advice is for the protocol and would not work here.
    fn refused(&self, error: &Error, console: &mut Console) -> Handling {
        match error.code() {
            ErrorCode::WrongGame => Ok(Handled::NotUnderstood),
            ErrorCode::GameOver => console.say_and_ask_again("The game is over."),
            ErrorCode::DieRequired => {
                console.say_and_ask_again(faces::reminder(self.game.state().position.dice()))
            }
            _ => console.say_and_ask_again(&sentence(error)),
        }
    }
}
