//! What a person may type at any question of a game, besides its answer.

use std::mem;

use super::{ANSWERED, GuidedGame, Handling};
use crate::{
    base::{Action, Cause, Refusal, Status, text::sentence},
    cli::{
        guided::{
            client::Client,
            commentary::Commentary,
            console::{Console, Stop},
            guide::show_help,
            input::{Handled, Input},
            new_game::NextGame,
        },
        show::{self, review},
    },
    games::Position,
    play::review::ThemedMistake,
    protocol::{
        grammar::{
            Head,
            command::{Command, InGame},
        },
        reply::answer::Answer,
    },
};

impl GuidedGame {
    /// Only `undo` settles the question.
    pub(super) fn other_command(&mut self, answer: &Input, console: &mut Console) -> Handling {
        let state = self.client.state();
        let screen = &mut console.screen;
        match answer.command() {
            Some(Command::Game(InGame::Undo)) => return self.undo(console),
            Some(Command::Help(None)) => {
                show_help(state.position, &self.commentary.narrator, screen)?
            }
            Some(Command::Game(InGame::Board)) => self.commentary.draw(state.position, screen)?,
            Some(Command::Game(InGame::Moves(None))) => match state.legal.first() {
                Some(Action::Move(_)) => self.commentary.situation(state.position, screen)?,
                _ => screen.say(&self.commentary.narrator.next_step(&state, None))?,
            },
            Some(Command::Game(InGame::Save(path))) if !console.engine.config.safe => {
                if console.may_save(&self.client.game().script(), path)? {
                    return self.relay(answer.line, console);
                }
            }
            Some(Command::Game(InGame::Review { all })) => {
                return self.review(all, console);
            }
            Some(Command::Help(_) | Command::Game(InGame::Hint | InGame::Why(_))) => {
                return self.relay(answer.line, console);
            }
            // The engine says what is wrong with it.
            _ if answer.begins_with("save") => return self.relay(answer.line, console),
            _ => return Ok(Handled::NotUnderstood),
        }
        Ok(Handled::AskAgain)
    }

    fn relay(&mut self, line: &str, console: &mut Console) -> Handling {
        match self.client.send(line) {
            Ok(answer) => show::answer(
                &answer,
                &self.client.engine,
                Head::default(),
                &mut console.screen,
            )?,
            Err(error) => return self.refused(&error, console),
        }
        Ok(Handled::AskAgain)
    }

    /// Goes back to the previous question, past the positions where a person can only let the engine roll.
    fn undo(&mut self, console: &mut Console) -> Handling {
        if mem::take(&mut self.wants_face) {
            return Ok(ANSWERED);
        }
        let narrator = self.client.narrator();
        let asks_face = self.has_real_dice();
        // With a real die, there is a question wherever the engine waits.
        let was_asked = |&actions: &usize| {
            let state = self.client.state_after(actions);
            let is_persons =
                matches!(state.position.status(), Status::Turn(seat) if !narrator.is_bot(seat));
            asks_face || is_persons && *state.legal != [Action::Roll]
        };
        let Some(goal) = (0..self.commentary.actions_told).rev().find(was_asked) else {
            return self.refused(&Cause::Refused(Refusal::NothingToUndo).into(), console);
        };
        while self.client.game().actions() > goal {
            if let Err(error) = self.client.send("undo") {
                return self.refused(&error, console);
            }
        }
        self.client.keep(&mut console.kept);
        self.commentary = Commentary::after(&self.client.game().history(None).events, narrator);
        console.say("Back to the previous question.")?;
        Ok(ANSWERED)
    }

    fn review(&mut self, all: bool, console: &mut Console) -> Handling {
        let review = match self.client.send("review") {
            Ok(Answer::Review { review, .. }) => review,
            Ok(_) => return Ok(Handled::NotUnderstood),
            Err(error) => return self.refused(&error, console),
        };
        let mistakes: Vec<_> = review.peoples_mistakes().collect();
        if all && !mistakes.is_empty() {
            self.go_through(&mistakes, console)?;
            return Ok(Handled::AskAgain);
        }
        review::review(
            &review,
            false,
            &self.commentary.narrator,
            &mut console.screen,
        )?;
        if !mistakes.is_empty() {
            console
                .say("'review all' goes through every mistake, and lets you play on from any.")?;
        }
        Ok(Handled::AskAgain)
    }

    /// Shows the mistakes one by one, and then the game again if it is unfinished.
    fn go_through(&self, mistakes: &[&ThemedMistake], console: &mut Console) -> Result<(), Stop> {
        for (number, mistake) in (1..).zip(mistakes) {
            review::show_mistake(
                number,
                mistake,
                &self.commentary.narrator,
                &mut console.screen,
            )?;
            let question = format!(
                "Mistake {number} of {}. Enter to go on, p to play from here, or s to stop? ",
                mistakes.len()
            );
            match console.ask(&question, |answer, _| Ok(AfterMistake::read(answer).into()))? {
                AfterMistake::GoOn => {}
                AfterMistake::Play => self.play_on(mistake.position, console)?,
                AfterMistake::Stop => break,
            }
        }
        console.screen.gap()?;
        let state = self.client.state();
        if !state.legal.is_empty() {
            self.commentary
                .situation(state.position, &mut console.screen)?;
        }
        Ok(())
    }

    /// A game of its own, which leaves this one as it is.
    fn play_on(&self, position: Position, console: &mut Console) -> Result<(), Stop> {
        let line = NextGame::like(&self.client.game().setup()).line_from(position);
        console.say("This is a new game, with fresh dice. At its end, or if you resign, the review goes on.")?;
        match Client::new(&line, console) {
            Ok(started) => {
                let mut game = Self::begin(started, self.has_tutor, console)?;
                game.play_out([0; 2], console)?;
            }
            Err(error) => console.say(&sentence(&error))?,
        }
        Ok(())
    }
}

enum AfterMistake {
    GoOn,
    Play,
    Stop,
}

impl AfterMistake {
    fn read(answer: &Input) -> Option<Self> {
        if answer.words().is_empty() {
            return Some(Self::GoOn);
        }
        let plays = answer.either(["play", "stop"])?;
        Some(if plays { Self::Play } else { Self::Stop })
    }
}
