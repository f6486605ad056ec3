//! What a bot did wrong, in words for its author.

use std::{io, time::Duration};

use super::{Launch, Program, dialect::describe, stderr::gist};
use crate::{
    base::{
        Actions, BotFailure, Error,
        text::{
            alternatives, cause_of,
            quote::{self, NonAscii},
        },
    },
    games::Examinable,
    study::{
        exam::{NEVER_ROLLS, Question},
        outside::function_facts::FunctionFailure,
    },
};

/// How much of a wrong answer a message quotes. A runtime that cannot start may say why on stdout, in this much.
const QUOTED: usize = 150;

/// A bot's fault.
pub(super) enum Fault {
    CannotStart(io::Error),
    WrongGame,
    EndedEarly,
    Silent(Duration),
    OverBudget(Duration),
    /// What it said, a line each, and what it could have said.
    WrongAnswer(Vec<String>, Actions),
    Unasked(String),
    FunctionFailed(FunctionFailure),
}

impl Fault {
    /// It has given no answer in time. For a function, the adapter has words for that.
    pub fn silent(program: &Program) -> Self {
        let function = program.function();
        match function.and_then(|it| it.reported.if_silent.get()) {
            Some(failure) => Self::FunctionFailed(failure.clone()),
            None => Self::Silent(program.terms.timeout),
        }
    }

    /// A function has returned `None`, and never said roll.
    pub fn never_rolls(program: &Program) -> Self {
        let reported = program
            .function()
            .and_then(|it| it.reported.if_never_rolls.get());
        let unexplained = || FunctionFailure::new(BotFailure::Answer, NEVER_ROLLS, "");
        Self::FunctionFailed(reported.cloned().unwrap_or_else(unexplained))
    }

    fn reason(&self) -> BotFailure {
        match self {
            Self::CannotStart(_) | Self::WrongGame => BotFailure::Start,
            Self::EndedEarly => BotFailure::Exit,
            Self::Silent(..) => BotFailure::Timeout,
            Self::OverBudget(_) => BotFailure::Budget,
            Self::WrongAnswer(..) | Self::Unasked(_) => BotFailure::Answer,
            Self::FunctionFailed(failure) => failure.reason,
        }
    }

    /// Whether the program is ending by itself, and may have more to say on stderr.
    pub fn is_ending(&self) -> bool {
        match self {
            Self::FunctionFailed(failure) => failure.reason != BotFailure::Timeout,
            other => matches!(other, Self::EndedEarly),
        }
    }

    /// What the bot did and what to change in it, to follow its name.
    fn account<G: Examinable>(&self, program: &Program) -> String {
        match self {
            Self::CannotStart(cause) => cannot_start(program, cause),
            Self::WrongGame => {
                format!("is a function, and a function cannot play {}", G::INFO.name)
            }
            Self::EndedEarly => "ended early".into(),
            Self::Silent(time) if program.function().is_some() => {
                format!("was silent for {time:?}, as Python did not start")
            }
            Self::Silent(time) => {
                format!("was silent for {time:?}; check for an endless loop, and flush the output")
            }
            Self::OverBudget(time) => {
                format!("needs over {time:?} in all")
            }
            Self::WrongAnswer(lines, legal) => {
                let legal = alternatives(legal.iter());
                format!(
                    "said {}; print only {legal}, and notes to stderr",
                    excerpt(&lines.join(" "))
                )
            }
            Self::Unasked(line) => format!(
                "said {} unasked; print one line for each question",
                excerpt(line)
            ),
            Self::FunctionFailed(failure) => failure.account(),
        }
    }

    /// What to change in the call that named the bot.
    fn advice(&self, program: &Program) -> Option<&'static str> {
        match (self, &program.launch) {
            (
                _,
                Launch::Command {
                    wants_shell: true, ..
                },
            ) => Some("no shell runs its command, so for &&, |, > or ~/ write \"sh -c 'COMMAND'\""),
            (Self::CannotStart(_), Launch::Command { words, .. }) if words.len() == 1 => {
                Some("for a script, name what runs it, as in \"python3 bot.py\"")
            }
            (Self::OverBudget(_), _) => Some("speed it up, or raise --bot-budget"),
            _ => None,
        }
    }

    /// The error, for a fault at `question` after which `stderr` had these last lines.
    pub fn into_error<G: Examinable>(
        self,
        program: &Program,
        question: Option<&Question<G>>,
        stderr: Vec<String>,
    ) -> Error {
        let is_command = program.function().is_none();
        let ended_early = matches!(self, Self::EndedEarly);
        let mut account = self.account::<G>(program);
        if ended_early && stderr.is_empty() && is_command {
            // A message is short, and where there are last words they are the better advice.
            account += "; answer every line until the input ends";
        }
        // The adapter words a function's question itself.
        if let Some(question) = question.filter(|_| is_command) {
            account += ". Question: ";
            describe(&question.position, &mut account);
        }
        // What a function writes to stderr is what it prints, and the adapter has named the cause.
        let gist = gist(&stderr).filter(|_| is_command || ended_early);
        if let Some(gist) = gist {
            account += &format!(". Stderr: {gist}");
        }
        let mut error = Error::bot_failed(&program.name, self.reason(), &account);
        if let Self::FunctionFailed(failure) = &self {
            error.line_of_code = failure.code.clone();
        }
        if let Some(advice) = self.advice(program) {
            error = error.advising(advice);
        }
        let has_more = stderr.len() > usize::from(gist.is_some());
        let mut quoted = if has_more { stderr } else { Vec::new() };
        if let Self::WrongAnswer(lines, _) = &self
            && lines.len() > 1
        {
            quoted.extend(lines.iter().map(|line| super::stderr::fit_to_show(line)));
        }
        error.stderr = (!quoted.is_empty()).then(|| quoted.into());
        error
    }
}

fn cannot_start(program: &Program, cause: &io::Error) -> String {
    let cause = cause_of(cause);
    match &program.launch {
        Launch::Function(_) => format!("cannot start Python: {cause}"),
        Launch::Command { words, .. } => {
            let file = quote::path(words[0].as_ref());
            format!("cannot start {file}: {cause}")
        }
    }
}

fn excerpt(text: &str) -> String {
    let text = quote::escaped(text.trim(), NonAscii::Escape);
    format!("'{}'", quote::shortened(text, QUOTED))
}
