//! The protocol's commands at a terminal, with line editing and replies in sentences.

use std::io::{self, ErrorKind};

use rustyline::{CompletionType, Config, Editor, error::ReadlineError, history::DefaultHistory};

use super::complete::Completion;
use crate::{
    engine::Engine,
    prose::{narrator::Narrator, tell::reason},
    reply::{Line, Reply},
    syntax::command::{Command, InGame},
    terminal::{
        failure::Failure,
        interrupt,
        screen::{Audience, Screen, Shown},
    },
};

const GREETING: &str = "Welcome to kyboi. Type 'new pig' or 'new pente' to start, or 'help'.";

/// The lines of a reply that are told between two looks for Ctrl-C.
const PAGE: usize = 100;

/// Talks with a person until they leave.
pub fn prompt(engine: Engine) -> Result<(), Failure> {
    let unreadable = |error| Failure::Read(io::Error::other(error));
    let config = Config::builder()
        .auto_add_history(true)
        .completion_type(CompletionType::List)
        .build();
    let mut editor: Editor<Completion, DefaultHistory> =
        Editor::with_config(config).map_err(unreadable)?;
    editor.set_helper(Some(Completion));
    let mut talk = Talk {
        engine,
        narrator: Narrator::default(),
        screen: Screen::new(Audience::Terminal),
    };
    interrupt::catch().map_err(Failure::Read)?;
    talk.screen.say(GREETING)?;
    loop {
        talk.screen.flush()?;
        let typed = match editor.readline("kyboi> ") {
            Ok(typed) => typed,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                talk.screen
                    .say("That was not UTF-8. Type the line again.")?;
                continue;
            }
            Err(error) => return Err(unreadable(error)),
        };
        interrupt::forget();
        // A paste can hold several lines.
        for line in typed.lines().take_while(|_| !interrupt::is_pending()) {
            match talk.engine.execute(line) {
                Some(reply) if reply.is_quit() => return talk.screen.flush(),
                Some(reply) => talk.tell(&reply)?,
                None => {}
            }
        }
    }
}

struct Talk {
    engine: Engine,
    narrator: Narrator,
    screen: Screen,
}

impl Talk {
    fn tell(&mut self, reply: &Reply) -> Shown {
        let screen = &mut self.screen;
        let lines = match reply.outcome() {
            Ok([]) => return screen.say("There is nothing to list just now."),
            Ok(lines) => lines,
            Err(error) => return screen.say(&reason(error)),
        };
        if let [Line::Game(setup), ..] = lines {
            self.narrator = Narrator::of(setup);
        }
        for (index, page) in lines.chunks(PAGE).enumerate() {
            if index > 0 && interrupt::is_pending() {
                screen.say("The command was carried out; the rest of its reply is left out.")?;
                break;
            }
            self.narrator.tell(page, screen)?;
        }
        if let [.., Line::State(state)] = lines {
            let board = self
                .engine
                .run(Command::Game(InGame::Board))
                .unwrap_or_default();
            screen.gap()?;
            self.narrator.tell(&board, screen)?;
            screen.gap()?;
            screen.say(&self.narrator.next_step(state))?;
        }
        Ok(())
    }
}
