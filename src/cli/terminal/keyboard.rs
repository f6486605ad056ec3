//! Reads a person's lines: with editing on a terminal, and plainly from anything else.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, IsTerminal, Stdin},
    mem,
};

use rustyline::{
    CompletionType, Config,
    error::ReadlineError,
    history::{DefaultHistory, History},
};

use super::{
    complete::Completion,
    echo::tidied,
    error::ProgramError,
    interrupt,
    screen::{Audience, Screen},
    system,
};
use crate::{
    base::text::{Decoded, Lines, is_named, quote::NonAscii},
    protocol::grammar,
};

type Editor = rustyline::Editor<Completion, DefaultHistory>;

/// A line, unless Ctrl-C or the end of the input came first.
type Typed = Result<String, ProgramError>;

pub(crate) struct Keyboard {
    reader: LineReader,
    /// Lines that have been read and not yet used, as from a paste.
    waiting: VecDeque<String>,
    /// The history that is not in use: the prompt and the questions each have their own.
    idle_history: DefaultHistory,
}

enum LineReader {
    Editor(Box<Editor>),
    Plain(Box<Lines<Decoded<Stdin>>>),
}

impl Keyboard {
    pub fn new(audience: Audience) -> Result<Self, ProgramError> {
        let reader = if audience == Audience::Terminal && io::stdin().is_terminal() {
            interrupt::catch().map_err(ProgramError::Read)?;
            system::restore_modes_at_death().map_err(ProgramError::Read)?;
            LineReader::Editor(editor(DefaultHistory::new())?)
        } else {
            LineReader::Plain(Box::new(Lines::new(io::stdin())))
        };
        Ok(Self {
            reader,
            waiting: VecDeque::new(),
            idle_history: DefaultHistory::new(),
        })
    }

    /// Whether a person is typing at a terminal, and reading it.
    pub fn is_terminal(&self) -> bool {
        matches!(self.reader, LineReader::Editor(_))
    }

    /// The next answer to `question`. Keys that were pressed while the screen was being paced do not count.
    pub fn answer(&mut self, question: &str, screen: &mut Screen) -> Typed {
        let lines = match &mut self.reader {
            LineReader::Plain(_) if let Some(line) = self.waiting.pop_front() => {
                return Ok(line);
            }
            LineReader::Plain(lines) => lines,
            LineReader::Editor(current) => {
                if screen.take_pause() {
                    // The editor holds what it has read ahead, and only a new one is without that.
                    *current = editor(mem::take(current.history_mut()))?;
                    self.waiting.clear();
                    system::discard_keys();
                }
                return self.edit(question, screen);
            }
        };
        // The terminal itself shows what is typed, line end included.
        let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
        screen.put(question)?;
        loop {
            if is_echoed || !lines.is_ready() {
                screen.flush()?;
            }
            let Some((_, line)) = lines.next().map_err(ProgramError::Read)? else {
                screen.say("")?;
                return Err(ProgramError::Quit);
            };
            // A comment is no answer, though a blank line is one.
            if line.contains('#') && grammar::parse(line).is_none() {
                continue;
            }
            if screen.audience == Audience::Transcript {
                let echo = format!("\n> {}", tidied(line, NonAscii::Escape));
                screen.put(&format!("{}\n", echo.trim_end()))?;
            } else if !is_echoed {
                screen.say("")?;
            }
            return Ok(line.into());
        }
    }

    /// The next line at the prompt, with its history and Tab completion. Nothing typed ahead is lost.
    pub fn command(&mut self, prompt: &str, completion: Completion, screen: &mut Screen) -> Typed {
        self.swap_histories(Some(completion));
        let typed = self.edit(prompt, screen);
        self.swap_histories(None);
        typed
    }

    /// Adds `lines` to the history of the prompt.
    pub fn add_history(&mut self, lines: &[String]) {
        for line in lines {
            let _ = self.idle_history.add(line);
        }
    }

    /// Makes `line` the next one.
    pub fn put_back(&mut self, line: String) {
        self.waiting.push_front(line);
    }

    fn swap_histories(&mut self, helper: Option<Completion>) {
        if let LineReader::Editor(editor) = &mut self.reader {
            mem::swap(editor.history_mut(), &mut self.idle_history);
            editor.set_helper(helper);
        }
    }

    fn edit(&mut self, prompt: &str, screen: &mut Screen) -> Typed {
        let LineReader::Editor(editor) = &mut self.reader else {
            return Err(ProgramError::Quit);
        };
        loop {
            if interrupt::is_pending() {
                interrupt::forget();
                self.waiting.clear();
                screen.say("")?;
                return Err(ProgramError::Interrupted);
            }
            if let Some(line) = self.waiting.pop_front() {
                return Ok(line);
            }
            let editors_prompt = if is_dumb() {
                screen.put(prompt)?;
                screen.flush()?;
                // Each look for input waits a moment, and between two of them Ctrl-C is seen.
                while !interrupt::is_pending() && !system::has_input() {}
                ""
            } else {
                screen.flush()?;
                prompt
            };
            if interrupt::is_pending() {
                continue;
            }
            match editor.readline(editors_prompt) {
                Ok(text) if text.is_empty() => return Ok(text),
                Ok(text) => self.waiting.extend(text.lines().map(String::from)),
                Err(ReadlineError::Interrupted) => return Err(ProgramError::Interrupted),
                Err(ReadlineError::Eof) => return Err(ProgramError::Quit),
                // A resize in the middle of a key sequence, a search or a completion.
                Err(ReadlineError::Signal(_)) => {}
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    screen.say("That was not UTF-8. Type the line again.")?;
                }
                Err(error) => return Err(unreadable(error)),
            }
        }
    }
}

/// On these terminals rustyline edits nothing, and would wait through Ctrl-C.
fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| is_named(&term, "dumb", &["cons25", "emacs"]))
}

fn editor(history: DefaultHistory) -> Result<Box<Editor>, ProgramError> {
    let config = Config::builder().auto_add_history(true);
    let config = config.completion_type(CompletionType::List).build();
    let editor = Editor::with_history(config, history);
    editor.map(Box::new).map_err(unreadable)
}

fn unreadable(error: ReadlineError) -> ProgramError {
    ProgramError::Read(io::Error::other(error))
}
