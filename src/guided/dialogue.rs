//! Asks a question until the answer means something.

use std::io::{self, IsTerminal, Stdin};

use crate::{
    syntax::{
        command::Command,
        grammar::{self, Request},
        lines::{Lines, is_too_long},
    },
    terminal::{
        echo::tidied,
        failure::Failure,
        screen::{Audience, Screen},
    },
    text::{quote::NonAscii, word::is_named},
};

const RETRY: &str = "That is an incorrect entry. Try again: ";

/// Why the games end before the person has declined another.
pub(crate) enum Stop {
    /// They typed `quit`, or the input ended.
    Leave,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// What an answer came to.
pub(crate) enum Verdict<T> {
    /// It settles the question.
    Settled(T),
    /// It has been dealt with, and the question stands.
    Aside,
    /// It means nothing.
    Nonsense,
}

impl<T> Verdict<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Settled(value) => Verdict::Settled(change(value)),
            Self::Aside => Verdict::Aside,
            Self::Nonsense => Verdict::Nonsense,
        }
    }
}

/// One line from the person.
pub(crate) struct Answer<'a> {
    line: &'a str,
    words: Vec<&'a str>,
}

impl Answer<'_> {
    /// The answer, if it is one word or none.
    pub fn word(&self) -> Option<&str> {
        match self.words[..] {
            [] => Some(""),
            [word] => Some(word),
            _ => None,
        }
    }

    /// True for the first word and false for the second, each also by its initial.
    pub fn either(&self, words: [&str; 2]) -> Option<bool> {
        let answer = self.word()?;
        let position = words
            .iter()
            .position(|word| is_named(answer, word, &[&word[..1]]))?;
        Some(position == 0)
    }

    pub fn begins_with(&self, verb: &str) -> bool {
        self.words
            .first()
            .is_some_and(|word| word.eq_ignore_ascii_case(verb))
    }

    /// The answer as a command of the protocol.
    pub fn request(&self) -> Option<Request<'_>> {
        grammar::parse(self.line).filter(|request| request.id.is_none())
    }

    pub fn command(&self) -> Option<Command<'_>> {
        Some(self.request()?.command.ok()?.1)
    }
}

pub(crate) struct Dialogue {
    input: Lines<Stdin>,
    /// The terminal itself shows what is typed, line end included.
    terminal_echoes: bool,
    pub screen: Screen,
}

impl Dialogue {
    pub fn new(audience: Audience) -> Self {
        Self {
            input: Lines::new(io::stdin()),
            terminal_echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
            screen: Screen::new(audience),
        }
    }

    /// Asks until `judge` is satisfied. `quit` and the end of the input stop everything.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut judge: impl FnMut(&Answer, &mut Screen) -> Result<Verdict<T>, Failure>,
    ) -> Result<T, Stop> {
        self.screen.ask(question)?;
        loop {
            if self.terminal_echoes || !self.input.is_ready() {
                self.screen.flush()?;
            }
            let Some((_, line)) = self.input.next().map_err(Failure::Read)? else {
                self.screen.say("")?;
                return Err(Stop::Leave);
            };
            let answer = Answer {
                line,
                words: grammar::words(line),
            };
            let fits = !is_too_long(line);
            if fits && answer.words.is_empty() && line.contains('#') {
                // A comment is no answer, though a blank line is one.
                continue;
            }
            if self.screen.audience == Audience::Transcript {
                let echo = format!("\n> {}", tidied(line, NonAscii::Escape));
                self.screen.ask(&format!("{}\n", echo.trim_end()))?;
            } else if !self.terminal_echoes {
                self.screen.say("")?;
            }
            let verdict = match answer.command() {
                Some(Command::Quit) => return Err(Stop::Leave),
                _ if fits => judge(&answer, &mut self.screen)?,
                _ => Verdict::Nonsense,
            };
            match verdict {
                Verdict::Settled(value) => return Ok(value),
                Verdict::Aside => self.screen.ask(question)?,
                Verdict::Nonsense => self.screen.ask(RETRY)?,
            }
        }
    }
}
