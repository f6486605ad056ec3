//! The protocol's commands at a terminal, with line editing and replies in sentences.

use std::{collections::HashMap, ffi::OsString, ops::ControlFlow, path::Path};

use clap::{CommandFactory, Parser};

use super::{
    activity::{Activity, with_play},
    guided::{
        arguments::with_plain_names,
        console::{Console, GAME_IS_KEPT},
        input::{Input, with_plain_file},
    },
    kept_games::{GameId, is_unfinished},
    show,
    terminal::{Completion, ProgramError, Shown, Typed, at_home},
    usage::example_game,
};
use crate::{
    base::text::sentence,
    games::Position,
    protocol::{
        grammar::{
            self, Request,
            command::{Command, InGame},
            purpose::Purpose,
            typed,
        },
        reply::answer::Answer,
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
pub(super) fn run(console: Console) -> Result<(), ProgramError> {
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
    /// The engine's games that are being kept, by their tables.
    kept_as: HashMap<Option<String>, GameId>,
}

/// What a command means for the keeping of its table's game, if it succeeds.
enum Effect<'a> {
    Starts,
    Loads(&'a Path),
    /// A person makes a choice, so the game is worth keeping.
    Chooses,
    Other,
}

impl Prompt {
    fn converse(&mut self) -> Shown {
        let game = example_game();
        self.console.say(&format!(
            "Welcome to kyboi. Type 'play' for a guided game, 'new {game}' to play by commands, or 'help'."
        ))?;
        self.console
            .keyboard
            .add_history(&self.console.kept.history());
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
            let calls = PromptCall::command();
            let completion = Completion {
                more_verbs: calls
                    .get_subcommands()
                    .map(|call| call.get_name().into())
                    .collect(),
                programs: console.engine.config.programs.clone(),
                dice: console
                    .engine
                    .game(None)
                    .map(|game| game.state().position.dice()),
            };
            match console
                .keyboard
                .command("kyboi> ", completion, &mut console.screen)?
            {
                Typed::Line(line) => {
                    if !line.trim().is_empty() {
                        console.kept.add_to_history(&line);
                    }
                    return Ok(Some(line));
                }
                // Ctrl-C only drops the line, and the rest of a paste.
                Typed::Interrupt => {}
                Typed::End => return Ok(None),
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

    fn run_activity(&mut self, mut activity: Activity) -> Result<(), ProgramError> {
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
        let head = request.head;
        let effect = self.effect_of(&request);
        let is_overview =
            matches!(request.command(), Some(Command::Help(None))) && request.is_plain();
        let closes = matches!(request.command(), Some(Command::Close));
        match self.console.engine.answer(request).outcome {
            Ok(Answer::Quit) => return Ok(ControlFlow::Break(())),
            Ok(_) if closes => self.console.say("The game is closed.")?,
            Ok(answer) => {
                self.keep(head.table, effect);
                let Console { engine, screen, .. } = &mut self.console;
                show::answer(&answer, engine, head, screen)?;
                if is_overview {
                    screen.say(MORE_HELP)?;
                }
            }
            Err(error) => self.console.say(&sentence(&error))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// False if it would save over another game, and the person does not want that.
    fn may_run(&mut self, request: &Request) -> Result<bool, ProgramError> {
        let engine = &self.console.engine;
        let may_write = request.head.role.is_none() && !engine.config.safe;
        match (request.command(), engine.game(request.head.table)) {
            (Some(Command::Game(InGame::Save(path))), Some(game)) if may_write => {
                let record = game.script();
                self.console.may_save(&record, path)
            }
            _ => Ok(true),
        }
    }

    fn effect_of<'a>(&self, request: &Request<'a>) -> Effect<'a> {
        let game = self.console.engine.game(request.head.table);
        match request.command() {
            Some(Command::Start(Purpose::New | Purpose::Puzzle, ..)) => Effect::Starts,
            Some(&Command::Load(path)) => Effect::Loads(path),
            Some(&Command::Game(InGame::Play(play)))
                if game.is_some_and(|game| game.state().is_choice(play)) =>
            {
                Effect::Chooses
            }
            _ => Effect::Other,
        }
    }

    /// Brings the file of the game at `table` up to date.
    fn keep(&mut self, table: Option<&str>, effect: Effect) {
        let Console { engine, kept, .. } = &mut self.console;
        if matches!(effect, Effect::Loads(path) if !kept.is_in_folder(path)) {
            // It may be a friend's game, whose mistakes are not this person's to practise.
            let at_table = table.map(|name| format!("table {name} "));
            engine.execute(&(at_table.unwrap_or_default() + "adopt"));
        }
        let Some(game) = engine.game(table) else {
            return;
        };
        let table = table.map(String::from);
        let old_id = self.kept_as.remove(&table);
        let id = match effect {
            Effect::Starts => None,
            Effect::Loads(path) => kept.reopen(path, game),
            Effect::Chooses => old_id.or_else(|| Some(kept.add(game))),
            Effect::Other => old_id,
        };
        if let Some(id) = id {
            kept.keep(id, game);
            self.kept_as.insert(table, id);
        }
    }

    fn has_a_game_to_continue(&self) -> bool {
        self.kept_as.iter().any(|(table, &id)| {
            let game = self.console.engine.game(table.as_deref());
            game.is_some_and(is_unfinished) && self.console.kept.has(id)
        })
    }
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
