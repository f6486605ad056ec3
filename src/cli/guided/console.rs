//! All that a dialogue with a person needs, and how a question is asked.

use std::path::Path;

use super::input::{Handled, Input, with_plain_file};
use crate::{
    base::text::{is_too_long, quote},
    cli::{
        kept_games::{Access, KeptGames},
        terminal::{Audience, Keyboard, ProgramError, Screen, Shown},
    },
    play::record::{self, Course, RecordSource},
    protocol::{Engine, ReplyStyle, grammar, loading},
};

const RETRY: &str = "That is an incorrect entry. Try again: \n";

/// Said as a person leaves a game that they can go on with.
pub(crate) const GAME_IS_KEPT: &str = "The game is kept. 'kyboi play --continue' goes on with it.";

pub(crate) struct Console {
    pub engine: Engine,
    pub keyboard: Keyboard,
    pub screen: Screen,
    pub kept: KeptGames,
    /// Whether guided games begin with a tutor.
    pub wants_tutor: bool,
}

impl Console {
    /// Games are kept only for a person at a terminal, whatever `access` allows.
    pub fn new(
        mut engine: Engine,
        audience: Audience,
        access: Access,
    ) -> Result<Self, ProgramError> {
        engine.config.style = ReplyStyle::Screen;
        let keyboard = Keyboard::new(audience)?;
        let kept = KeptGames::new(match access {
            Access::Write if !keyboard.is_terminal() => Access::Read,
            access => access,
        });
        Ok(Self {
            engine,
            keyboard,
            screen: Screen::new(audience),
            kept,
            wants_tutor: false,
        })
    }

    /// Asks until `handle` has an answer. `quit`, Ctrl-C and the end of the input stop everything.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut handle: impl FnMut(&Input, &mut Self) -> Result<Handled<T>, ProgramError>,
    ) -> Result<T, ProgramError> {
        loop {
            self.show_notices()?;
            let line = self.keyboard.answer(question, &mut self.screen)?;
            let line = with_plain_file(line, &self.kept);
            let answer = Input::new(&line);
            let handled = if is_too_long(&line) {
                Handled::NotUnderstood
            } else if answer.is_quit() {
                return Err(ProgramError::Quit);
            } else {
                handle(&answer, self)?
            };
            match handled {
                Handled::Answered(value) => return Ok(value),
                Handled::AskAgain => {}
                Handled::NotUnderstood => self.screen.put(RETRY)?,
            }
        }
    }

    /// Asks a question to which Enter says no.
    pub fn confirm(&mut self, question: &str) -> Result<bool, ProgramError> {
        self.ask(&yes_or_no(question), |answer, _| Ok(answer.agrees().into()))
    }

    /// The same in the middle of a game. A command counts as no, and then answers the next question.
    pub fn confirm_in_game(&mut self, question: &str) -> Result<bool, ProgramError> {
        self.ask(&yes_or_no(question), |answer, console| {
            if answer.command().is_none() {
                return Ok(answer.agrees().into());
            }
            console.keyboard.put_back(answer.line.into());
            console.say("That is taken for no.")?;
            Ok(Handled::Answered(false))
        })
    }

    pub fn say(&mut self, text: &str) -> Shown {
        self.screen.say(text)
    }

    pub fn say_and_ask_again<T>(&mut self, text: &str) -> Result<Handled<T>, ProgramError> {
        self.say(text)?;
        Ok(Handled::AskAgain)
    }

    /// Tries again any write to the folder of games that has failed, and says what there is to say of that folder.
    pub fn show_notices(&mut self) -> Shown {
        self.kept.catch_up();
        for notice in self.kept.notices.drain(..) {
            self.screen.say(&notice)?;
        }
        Ok(())
    }

    /// Whether the game with this `course` may be saved at `path`. A person is asked before another game is lost.
    pub fn may_save(&mut self, course: &Course, path: &Path) -> Result<bool, ProgramError> {
        if !self.would_lose_play(course, path) {
            return Ok(true);
        }
        let file = quote::path(path);
        self.say(&format!(
            "{file} holds a different game, or more of this one."
        ))?;
        let question = yes_or_no("Replace it");
        let line = match self.keyboard.answer(&question, &mut self.screen) {
            Err(ProgramError::Interrupted | ProgramError::Quit) => "no".into(),
            typed => typed?,
        };
        match Input::new(&line).agrees() {
            Some(true) => return Ok(true),
            // It was typed ahead of this question, and is meant for the next.
            None if grammar::parse(&line).is_some() => self.keyboard.put_back(line),
            _ => {}
        }
        self.say("The game was not saved.")?;
        Ok(false)
    }

    /// Whether there is a record at `path` with play that `course` lacks.
    fn would_lose_play(&self, course: &Course, path: &Path) -> bool {
        if !record::is_at(path, grammar::record_line) {
            return false;
        }
        let Ok(old) = loading::load(RecordSource::File(path), self.engine.context()) else {
            return true;
        };
        course.shared_actions(&old.course()) != Some(old.actions())
    }
}

fn yes_or_no(question: &str) -> String {
    format!("{question} (y/n, Enter for no)? ")
}
