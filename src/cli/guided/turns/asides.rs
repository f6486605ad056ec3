//! What a person may type at any question of a game, besides its answer.

use std::mem;

use super::{DONE, GuidedGame, Judged, refused};
use crate::{
    base::{Action, Cause, Refusal, Status, text::sentence},
    cli::{
        guided::{
            answer::{Answer, Handled},
            client::Client,
            commentary::Commentary,
            console::{Console, Stop},
            guide::show_help,
            new_game::NextGame,
        },
        show::{self, review},
    },
    games::Position,
    protocol::grammar::command::{Command, InGame},
};

impl GuidedGame {
    /// Only `undo` settles the question.
    pub(super) fn aside(&mut self, answer: &Answer, console: &mut Console) -> Judged {
        let state = self.client.state();
        let screen = &mut console.screen;
        match answer.command() {
            Some(Command::Game(InGame::Undo)) => return self.undo(console),
            Some(Command::Help(None)) => {
                show_help(state.position, &self.commentary.narrator, screen)?
            }
            Some(Command::Game(InGame::Board)) => self.commentary.draw(state.position, screen)?,
            Some(Command::Game(InGame::Moves)) => match state.legal.first() {
                Some(Action::Move(_)) => self.commentary.situation(state.position, screen)?,
                _ => screen.say(&self.commentary.narrator.next_step(&state, None))?,
            },
            Some(Command::Game(InGame::Save(path)))
                if !console.engine.config.safe
                    && !console.may_save(&self.client.game().script(), path)? => {}
            Some(Command::Game(InGame::Review { all })) if console.keyboard.is_live() => {
                return self.review(all, console);
            }
            Some(
                Command::Help(_)
                | Command::Game(InGame::Hint | InGame::Why(_) | InGame::Review { .. }),
            ) => {
                return self.relay(answer.line, console);
            }
            _ if answer.begins_with("save") => return self.relay(answer.line, console),
            _ => return Ok(Handled::NotUnderstood),
        }
        Ok(Handled::AskAgain)
    }

    fn relay(&mut self, line: &str, console: &mut Console) -> Judged {
        match self.client.send(line) {
            Ok(lines) => show::reply(&lines, &self.commentary.narrator, &mut console.screen)?,
            Err(error) => return refused(&error, console),
        }
        Ok(Handled::AskAgain)
    }

    /// Goes back to the previous question, past the positions where a person can only let the engine roll.
    fn undo(&mut self, console: &mut Console) -> Judged {
        if mem::take(&mut self.wants_face) {
            return Ok(DONE);
        }
        let narrator = self.client.narrator();
        let asks_face = self.has_real_die();
        // With a real die, there is a question wherever the engine waits.
        let was_asked = |&actions: &usize| {
            let state = self.client.state_after(actions);
            let is_persons =
                matches!(state.position.status(), Status::Turn(seat) if !narrator.is_bot(seat));
            asks_face || is_persons && *state.legal != [Action::Roll]
        };
        let Some(goal) = (0..self.commentary.told).rev().find(was_asked) else {
            return refused(&Cause::Refused(Refusal::NothingToUndo).into(), console);
        };
        while self.client.game().actions() > goal {
            if let Err(error) = self.client.send("undo") {
                return refused(&error, console);
            }
        }
        self.client.keep(&mut console.kept);
        self.commentary =
            Commentary::after(&self.client.send("history").unwrap_or_default(), narrator);
        console.say("Back to the previous question.")?;
        Ok(DONE)
    }

    /// At a terminal, `review all` goes through the mistakes one by one.
    fn review(&mut self, all: bool, console: &mut Console) -> Judged {
        let lines = match self.client.send("review") {
            Ok(lines) => lines,
            Err(error) => return refused(&error, console),
        };
        let mistakes = review::mistakes(&lines);
        if !all || mistakes.is_empty() {
            show::reply(&lines, &self.commentary.narrator, &mut console.screen)?;
            let offer = "'review all' goes through every mistake, and lets you play on from any.";
            mistakes.first().map_or(Ok(()), |_| console.say(offer))?;
            return Ok(Handled::AskAgain);
        }
        let narrator = &self.commentary.narrator;
        for (number, &(_, position, text)) in (1..).zip(&mistakes) {
            review::mistake(number, position, text, narrator, &mut console.screen)?;
            let question = format!(
                "Mistake {number} of {}. Enter to go on, p to play from here, or s to stop? ",
                mistakes.len()
            );
            let plays = console.ask(&question, |answer, _| match answer.word() {
                Some("") => Ok(Handled::Answered(None)),
                _ => Ok(answer.either(["play", "stop"]).map(Some).into()),
            })?;
            match plays {
                Some(true) => self.play_on(position, console)?,
                Some(false) => break,
                None => {}
            }
        }
        console.screen.gap()?;
        if !self.client.state().legal.is_empty() {
            self.commentary
                .situation(self.client.state().position, &mut console.screen)?;
        }
        Ok(Handled::AskAgain)
    }

    /// A game of its own, which leaves this one as it is.
    fn play_on(&self, position: Position, console: &mut Console) -> Result<(), Stop> {
        let line = NextGame::like(&self.client.game().setup()).line_from(position);
        console.say("This is a new game, with fresh dice. At its end, or if you resign, the review goes on.")?;
        match Client::new(&line, console) {
            Ok(game) => drop(Self::begin(game, self.tutor, console)?.play_out([0; 2], console)?),
            Err(error) => console.say(&sentence(&error))?,
        }
        Ok(())
    }
}
