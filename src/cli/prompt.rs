//! The protocol's commands at a terminal, with line editing and replies in sentences.

use std::{collections::HashMap, ffi::OsString, ops::ControlFlow};

use clap::{CommandFactory, Parser};

use super::{
    activity::{Activity, with_play},
    guided::{
        arguments::with_plain_names,
        console::{Console, GAME_IS_KEPT},
        input::{Input, with_plain_file},
    },
    kept_games::KeptAs,
    show,
    terminal::{Completion, ProgramError, Shown, at_home},
    usage::example_game,
};
use crate::{
    base::{Level, Seat, seat_key, text::sentence},
    games::Position,
    protocol::{
        Answer, AnySession, Command, Engine, Head, InGame, Purpose, Request, grammar, typed,
    },
};

const MORE_HELP: &str =
    "At this prompt, 'play' is a guided game; there are 'practice' and 'games' too.";

/// A line that is for the prompt, and not for the engine.
#[derive(Parser)]
#[command(multicall = true, disable_help_subcommand = true)]
struct PromptCall {
    #[command(subcommand)]
    activity: Activity,
}

/// Talks with a person until they leave.
pub(super) fn run(console: Console) -> Shown {
    let mut prompt = Prompt {
        console,
        kept_as: HashMap::new(),
    };
    prompt.converse()?;
    prompt.console.show_notices()?;
    if prompt.has_a_game_to_continue() {
        prompt.console.say(GAME_IS_KEPT)?;
    }
    prompt.console.screen.flush()
}

struct Prompt {
    console: Console,
    /// For the game at each of the engine's tables.
    kept_as: HashMap<Option<String>, KeptAs>,
}

impl Prompt {
    fn converse(&mut self) -> Shown {
        let game = example_game();
        self.console.say(&format!(
            "Welcome to kyboi. Type 'play' for a guided game, 'new {game}' to play by commands, or 'help'."
        ))?;
        let history = self.console.kept.history();
        self.console.keyboard.add_history(&history);
        while let Some(line) = self.next_line()? {
            if let Some(words) = call_in(&line) {
                self.run_call(words)?;
                continue;
            }
            let line = if Input::new(&line).is_quit() {
                "quit".into()
            } else {
                with_plain_file(with_plain_names(line), &self.console.kept)
            };
            if let Some(request) = grammar::parse(&line)
                && self.execute(request)?.is_break()
            {
                break;
            }
        }
        Ok(())
    }

    /// `None` at the end of the input.
    fn next_line(&mut self) -> Result<Option<String>, ProgramError> {
        let console = &mut self.console;
        loop {
            console.show_notices()?;
            let completion = completion(&console.engine);
            let (keyboard, screen) = (&mut console.keyboard, &mut console.screen);
            match keyboard.command("kyboi> ", completion, screen) {
                Ok(line) => {
                    if !line.trim().is_empty() {
                        console.kept.add_to_history(&line);
                    }
                    return Ok(Some(line));
                }
                // Ctrl-C only drops the line, and the rest of a paste.
                Err(ProgramError::Interrupted) => {}
                Err(ProgramError::Quit) => return Ok(None),
                Err(error) => return Err(error),
            }
        }
    }

    fn run_call(&mut self, words: Vec<String>) -> Shown {
        let words = words.into_iter().map(OsString::from).collect();
        let call = match with_play(words, |words| PromptCall::try_parse_from(words)) {
            Ok(call) => call,
            Err(usage) => return self.console.screen.put(&usage.to_string()),
        };
        match self.run_activity(call.activity) {
            Ok(()) | Err(ProgramError::Interrupted) => Ok(()),
            Err(error @ (ProgramError::Read(_) | ProgramError::Write(_))) => Err(error),
            Err(error) => self.console.say(&sentence(&error)),
        }
    }

    fn run_activity(&mut self, mut activity: Activity) -> Shown {
        if let Activity::Play {
            load: Some(file), ..
        } = &mut activity
        {
            let allowed = self.console.engine.config.unless_safe("--load");
            allowed.map_err(ProgramError::Refused)?;
            // No shell has expanded a `~` here.
            *file = at_home(&file.to_string_lossy()).into();
        }
        activity.run(&mut self.console)
    }

    /// Runs a command of the protocol. It breaks after `quit`.
    fn execute(&mut self, request: Request) -> Result<ControlFlow<()>, ProgramError> {
        if !self.may_run(&request)? {
            return Ok(ControlFlow::Continue(()));
        }
        let Head { table, role, .. } = request.head;
        let is_plain = request.is_plain();
        let command = request.command().cloned();
        let is_choice = match (&command, self.console.engine.tables.get(table)) {
            (Some(Command::Game(InGame::Play(play))), Some(game)) => game.state().is_choice(*play),
            _ => false,
        };
        match (self.console.engine.answer(request).outcome, command) {
            (Ok(Answer::Quit), _) => return Ok(ControlFlow::Break(())),
            (Ok(_), Some(Command::Close)) => self.console.say("The game is closed.")?,
            (Ok(answer), command) => {
                self.keep(table, command.as_ref(), is_choice);
                let Console { engine, screen, .. } = &mut self.console;
                let game = engine.tables.get(table);
                show::answer(&answer, game, role, screen)?;
                let advice = match command {
                    Some(Command::Help(None)) if is_plain => Some(MORE_HELP.into()),
                    Some(Command::Start(Purpose::New, ..)) => {
                        game.and_then(how_to_play_the_computer)
                    }
                    _ => None,
                };
                if let Some(advice) = advice {
                    screen.say(&advice)?;
                }
            }
            (Err(error), _) => self.console.say(&sentence(&error))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// False if it would save over another game, and the person does not want that.
    fn may_run(&mut self, request: &Request) -> Result<bool, ProgramError> {
        let engine = &self.console.engine;
        let may_write = request.head.role.is_none() && !engine.config.safe;
        match (request.command(), engine.tables.get(request.head.table)) {
            (Some(Command::Game(InGame::Save(path))), Some(game)) if may_write => {
                self.console.may_save(&game.course(), path)
            }
            _ => Ok(true),
        }
    }

    /// Brings the file of the game at `table` up to date, after `command`.
    fn keep(&mut self, table: Option<&str>, command: Option<&Command>, was_choice: bool) {
        let Console { engine, kept, .. } = &mut self.console;
        let Ok(game) = engine.tables.get_mut(table) else {
            return;
        };
        let kept_as = self.kept_as.entry(table.map(String::from)).or_default();
        match command {
            Some(Command::Start(Purpose::New | Purpose::Puzzle, ..) | Command::Open) => {
                *kept_as = KeptAs::default();
            }
            Some(Command::Load(path)) => *kept_as = kept.take_up(path, game),
            _ => {}
        }
        kept.keep(kept_as, game, was_choice);
    }

    fn has_a_game_to_continue(&self) -> bool {
        self.kept_as.iter().any(|(table, &kept_as)| {
            let game = self.console.engine.tables.get(table.as_deref());
            game.is_some_and(|game| self.console.kept.can_continue(kept_as, game))
        })
    }
}

fn completion(engine: &Engine) -> Completion {
    let calls = PromptCall::command();
    let names = calls.get_subcommands().map(|call| call.get_name().into());
    Completion {
        more_verbs: names.collect(),
        programs: engine.config.programs.clone(),
        dice: engine.position(None).map(|position| position.dice()),
    }
}

/// Advice for a game between two people.
fn how_to_play_the_computer(game: &dyn AnySession) -> Option<String> {
    let setup = game.setup();
    let name = setup.start.info().name;
    let (side, level) = (seat_key(Seat::Two), Level::Fair.as_str());
    (setup.bots == [None, None]).then(|| {
        format!(
            "This game is for two people. To play the computer, type 'new {name} {side}={level}'."
        )
    })
}

/// The words of `line`, if it is a [`PromptCall`]. It may be typed just as it is in a shell.
fn call_in(line: &str) -> Option<Vec<String>> {
    let mut words = typed::typed_words(line);
    if words.first()? == "kyboi" {
        words.remove(0);
    }
    words.first_mut()?.make_ascii_lowercase();
    let calls = PromptCall::command();
    let is_call = |word: &str| calls.find_subcommand(word.to_lowercase()).is_some();
    match &words[..] {
        [verb, ..] if is_call(verb) || Position::named(verb).is_ok() => Some(words),
        [help, verb] if help == "help" && is_call(verb) => {
            Some(vec![verb.to_lowercase(), "--help".into()])
        }
        _ => None,
    }
}
