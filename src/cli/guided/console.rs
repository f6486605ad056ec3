//! All that a sitting with a person needs, and how a question is asked.

use std::path::Path;

use super::answer::{Answer, Handled, with_plain_file};
use crate::{
    base::text::{is_too_long, quote},
    cli::{
        kept_games::{Access, KeptGames},
        terminal::{Audience, Keyboard, ProgramError, Screen, Shown, Typed},
    },
    protocol::{
        engine::{dispatch::Engine, session::AnySession},
        grammar,
        record::{self, Source},
    },
};

const RETRY: &str = "That is an incorrect entry. Try again: ";

/// Why a sitting ends before the person has declined another game.
pub(crate) enum Stop {
    /// They typed `quit`, or the input ended.
    Quit,
    Failed(ProgramError),
}

impl From<ProgramError> for Stop {
    fn from(error: ProgramError) -> Self {
        Self::Failed(error)
    }
}

pub(crate) struct Console {
    pub engine: Engine,
    pub keyboard: Keyboard,
    pub screen: Screen,
    pub kept: KeptGames,
}

impl Console {
    /// Games are kept only for a person at a terminal, whatever `access` allows.
    pub fn new(engine: Engine, audience: Audience, access: Access) -> Result<Self, ProgramError> {
        let keyboard = Keyboard::new(audience)?;
        let kept = KeptGames::new(match access {
            Access::Write if !keyboard.is_live() => Access::Read,
            access => access,
        });
        Ok(Self {
            engine,
            keyboard,
            screen: Screen::new(audience),
            kept,
        })
    }

    /// Asks until `judge` is satisfied. `quit`, Ctrl-C and the end of the input stop everything.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut judge: impl FnMut(&Answer, &mut Self) -> Result<Handled<T>, Stop>,
    ) -> Result<T, Stop> {
        let mut prompt = question;
        loop {
            self.show_warning()?;
            let line = match self.keyboard.answer(prompt, &mut self.screen)? {
                Typed::Line(line) => with_plain_file(line, &self.kept),
                Typed::Interrupt => return Err(ProgramError::Interrupted.into()),
                Typed::End => return Err(Stop::Quit),
            };
            let answer = Answer::new(&line);
            let verdict = match answer {
                _ if is_too_long(&line) => Handled::NotUnderstood,
                _ if answer.leaves() => return Err(Stop::Quit),
                _ => judge(&answer, self)?,
            };
            prompt = match verdict {
                Handled::Answered(value) => return Ok(value),
                Handled::AskAgain => question,
                Handled::NotUnderstood if !self.keyboard.is_live() => RETRY,
                Handled::NotUnderstood => self.say(RETRY).map(|()| question)?,
            };
        }
    }

    /// Asks a question to which Enter says no. If it `gives_way`, at a terminal so does a command, which is kept for the next question.
    pub fn confirm(&mut self, question: &str, gives_way: bool) -> Result<bool, Stop> {
        let question = format!("{question} (y/n, Enter for no)? ");
        self.ask(&question, |answer, console| {
            if gives_way && console.keyboard.is_live() && answer.command().is_some() {
                console.keyboard.put_back(answer.line.into());
                console.say("That is taken for no.")?;
                return Ok(Handled::Answered(false));
            }
            let declined = (answer.word() == Some("")).then_some(false);
            Ok(answer.either(["yes", "no"]).or(declined).into())
        })
    }

    pub fn say(&mut self, text: &str) -> Shown {
        self.screen.say(text)
    }

    /// Says `text`, after which the question stands.
    pub fn aside<T>(&mut self, text: &str) -> Result<Handled<T>, Stop> {
        Ok(self.say(text).map(|()| Handled::AskAgain)?)
    }

    pub fn show_warning(&mut self) -> Shown {
        let warnings = self.kept.take_warnings();
        warnings.iter().try_for_each(|warning| self.say(warning))
    }

    /// As the person leaves a game, says how to go on with it.
    pub fn say_kept(&mut self, is_kept: bool) -> Shown {
        let kept = is_kept.then_some("The game is kept. 'kyboi play --continue' goes on with it.");
        kept.map_or(Ok(()), |text| self.say(text))
    }

    /// Whether the record `script` may be saved at `path`. A person is asked before another game is lost.
    pub fn may_save(&mut self, script: &str, path: &Path) -> Result<bool, ProgramError> {
        // Whoever is seated, it has all the play of the old one.
        let is_play = |line: &&str| !line.starts_with('#') && !line.starts_with("seat ");
        let is_same = |old: Box<dyn AnySession>| {
            let old = old.script();
            let [mut old, mut new] = [&old, script].map(|text| text.lines().filter(is_play));
            old.all(|line| new.next() == Some(line))
        };
        if !self.keyboard.is_live()
            || !record::is_at(path)
            || self.engine.read(Source::File(path)).is_ok_and(is_same)
        {
            return Ok(true);
        }
        let file = quote::path(path);
        let question = "Replace it (y/n, Enter for no)? ";
        self.say(&format!(
            "{file} holds a different game, or more of this one."
        ))?;
        if let Typed::Line(line) = self.keyboard.answer(question, &mut self.screen)? {
            match Answer::new(&line).either(["yes", "no"]) {
                Some(true) => return Ok(true),
                // It was typed ahead of this question, and is meant for the next.
                None if grammar::parse(&line).is_some() => self.keyboard.put_back(line),
                _ => {}
            }
        }
        self.screen.say("The game was not saved.").map(|()| false)
    }
}
