//! What a person may type at any question of a game, besides its answer.

use std::mem;

use super::{ANSWERED, GuidedGame, Handling};
use crate::{
    base::{Action, Cause, Error, Refusal, Seed, Status, text::sentence},
    cli::{
        guided::{
            commentary::Commentary,
            console::Console,
            guide::show_help,
            input::{Handled, Input},
        },
        show::{self, review},
        terminal::Shown,
    },
    games::Position,
    play::review::ThemedMistake,
    protocol::{Answer, Command, InGame, help, loading},
};

impl GuidedGame {
    /// Only `undo` settles the question.
    pub(super) fn other_command(&mut self, input: &Input, console: &mut Console) -> Handling {
        let position = self.game.state().position;
        match input.parsed() {
            Some(Ok(Command::Game(command))) => self.command_in_game(command, console),
            Some(Ok(Command::Help(None))) => {
                show_help(position, &self.commentary.narrator, &mut console.screen)?;
                Ok(Handled::AskAgain)
            }
            Some(Ok(Command::Help(topic))) => {
                let page = help::on(topic, Some(position), console.engine.context());
                self.show(page.map(Answer::Help), console)
            }
            Some(Err(error)) if input.begins_with("save") => self.refused(&error, console),
            _ => Ok(Handled::NotUnderstood),
        }
    }

    fn command_in_game(&mut self, command: InGame, console: &mut Console) -> Handling {
        let state = self.game.state();
        let screen = &mut console.screen;
        match command {
            InGame::Undo => return self.undo(console),
            InGame::Review { all } => return self.review(all, console),
            InGame::Board => self.commentary.draw(state.position, screen)?,
            InGame::Moves(None) => match state.legal.first() {
                Some(Action::Move(_)) => self.commentary.situation(state.position, screen)?,
                _ => screen.say(&self.commentary.narrator.next_step(&state, None))?,
            },
            InGame::Save(_) if let Err(error) = console.engine.config.unless_safe("save") => {
                return self.refused(&error, console);
            }
            InGame::Save(path) if !console.may_save(&self.game.course(), path)? => {}
            // These are answered just as they are at the prompt.
            InGame::Save(_)
            | InGame::Hint
            | InGame::Why(_)
            | InGame::History(_)
            | InGame::State(_)
            | InGame::Record => {
                let outcome = self.game.run(command, console.engine.context());
                return self.show(outcome, console);
            }
            _ => return Ok(Handled::NotUnderstood),
        }
        Ok(Handled::AskAgain)
    }

    fn show(&self, outcome: Result<Answer, Error>, console: &mut Console) -> Handling {
        match outcome {
            Ok(answer) => show::answer(&answer, Some(&*self.game), None, &mut console.screen)?,
            Err(error) => return self.refused(&error, console),
        }
        Ok(Handled::AskAgain)
    }

    /// Goes back to the previous question, past the positions where a person can only let the engine roll.
    fn undo(&mut self, console: &mut Console) -> Handling {
        if mem::take(&mut self.wants_face) {
            return Ok(ANSWERED);
        }
        let narrator = &self.commentary.narrator;
        // With a real die, there is a question wherever the engine waits.
        let was_asked = |&actions: &usize| {
            let position = self.game.position_after(actions);
            let is_persons =
                matches!(position.status(), Status::Turn(seat) if !narrator.is_bot(seat));
            self.has_real_dice() || is_persons && *position.legal() != [Action::Roll]
        };
        let Some(goal) = (0..self.game.actions()).rev().find(was_asked) else {
            return self.refused(&Cause::Refused(Refusal::NothingToUndo).into(), console);
        };
        while self.game.actions() > goal {
            if let Err(error) = self.game.run(InGame::Undo, console.engine.context()) {
                return self.refused(&error, console);
            }
        }
        console.kept.keep(&mut self.kept_as, &*self.game, false);
        self.commentary = Commentary::up_to_date(&*self.game);
        console.say("Back to the previous question.")?;
        Ok(ANSWERED)
    }

    fn review(&mut self, all: bool, console: &mut Console) -> Handling {
        let review = match self.game.review() {
            Ok(review) => review,
            Err(error) => return self.refused(&error, console),
        };
        let mistakes: Vec<_> = review.peoples_mistakes().collect();
        if all && !mistakes.is_empty() {
            self.go_through(&mistakes, console)?;
            return Ok(Handled::AskAgain);
        }
        let narrator = &self.commentary.narrator;
        review::review(&review, false, narrator, &mut console.screen)?;
        if !mistakes.is_empty() {
            console
                .say("'review all' goes through every mistake, and lets you play on from any.")?;
        }
        Ok(Handled::AskAgain)
    }

    /// Shows the mistakes one by one, and then the game again if it is unfinished.
    fn go_through(&self, mistakes: &[&ThemedMistake], console: &mut Console) -> Shown {
        let narrator = &self.commentary.narrator;
        for (number, mistake) in (1..).zip(mistakes) {
            review::show_mistake(number, mistake, narrator, &mut console.screen)?;
            let question = format!(
                "Mistake {number} of {}. Enter to go on, p to play from here, or s to stop? ",
                mistakes.len()
            );
            let goes_on = console.ask(&question, |input, console| {
                match input.either(["play", "stop"]) {
                    Some(true) => self.play_on(mistake.position, console)?,
                    Some(false) => return Ok(Handled::Answered(false)),
                    None if input.words.is_empty() => {}
                    None => return Ok(Handled::NotUnderstood),
                }
                Ok(Handled::Answered(true))
            })?;
            if !goes_on {
                break;
            }
        }
        console.screen.gap()?;
        let state = self.game.state();
        if !state.legal.is_empty() {
            self.commentary
                .situation(state.position, &mut console.screen)?;
        }
        Ok(())
    }

    /// A game of its own, which leaves this one as it is.
    fn play_on(&self, position: Position, console: &mut Console) -> Shown {
        let mut setup = self.game.setup();
        setup.start = position;
        setup.seed = Some(Seed::fresh().0);
        setup.bots[position.status().seat().index()] = None;
        console.say("This is a new game, with fresh dice. At its end, or if you resign, the review goes on.")?;
        match loading::start(&setup, console.engine.context()) {
            Ok(game) => {
                Self::new(game, self.has_tutor).play_out([0; 2], console)?;
            }
            Err(error) => console.say(&sentence(&error))?,
        }
        Ok(())
    }
}
