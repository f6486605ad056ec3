//! The protocol's commands at a terminal, with line editing and replies in sentences.

use std::{collections::HashMap, ffi::OsString};

use clap::{CommandFactory, Parser};

use super::{
    activity::{Activity, with_play},
    guided::{
        answer::{Answer, with_plain_file},
        console::Console,
    },
    kept_games::GameFile,
    show,
    terminal::{Completion, ProgramError, Shown, Typed, at_home},
    usage::example_game,
};
use crate::{
    base::{Purpose, Scene, text::sentence},
    games::Position,
    protocol::{
        grammar::{
            self, Head,
            command::{Command, InGame},
            typed,
        },
        reply::line::Line,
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
    let slots = HashMap::new();
    let mut prompt = Prompt { console, slots };
    prompt.converse()?;
    let Prompt { mut console, slots } = prompt;
    let is_kept = slots.iter().any(|(table, slot)| {
        let game = console.engine.game(table.as_deref());
        game.is_some_and(|game| slot.holds_unfinished(game))
    });
    console.say_kept(is_kept)?;
    console.screen.flush()
}

struct Prompt {
    console: Console,
    /// Of the engine's games, by their tables.
    slots: HashMap<Option<String>, GameFile>,
}

impl Prompt {
    fn converse(&mut self) -> Shown {
        let verbs: Vec<String> = PromptCall::command()
            .get_subcommands()
            .map(|verb| verb.get_name().into())
            .collect();
        let game = example_game();
        self.console.say(&format!(
            "Welcome to kyboi. Type 'play' for a guided game, 'new {game}' to play by commands, or 'help'."
        ))?;
        self.console.keyboard.recall(&self.console.kept.history());
        loop {
            self.console.show_warning()?;
            // Ctrl-C has done its work on the last command, but is to drop the rest of a paste too.
            let line = match self.console.keyboard.command(
                "kyboi> ",
                Completion {
                    more_verbs: verbs.clone(),
                    programs: self.console.engine.config.programs.clone(),
                },
                &mut self.console.screen,
            )? {
                Typed::Line(line) => line,
                Typed::Interrupt => continue,
                Typed::End => return Ok(()),
            };
            if !line.trim().is_empty() {
                self.console.kept.remember(&line);
            }
            let line = if Answer::new(&line).leaves() {
                "quit".into()
            } else {
                line
            };
            if !self.sit(&line)? && self.execute(&with_plain_file(line, &self.console.kept))? {
                return Ok(());
            }
        }
    }

    /// Runs a line that is for the prompt, which may be typed as it is from the shell. False if it is not.
    fn sit(&mut self, line: &str) -> Result<bool, ProgramError> {
        let mut words = typed::typed_words(line);
        words.drain(..usize::from(words.first().is_some_and(|word| word == "kyboi")));
        let own = PromptCall::command();
        let is_own = |word: &str| own.find_subcommand(word.to_lowercase()).is_some();
        match &words[..] {
            [verb, ..] if is_own(verb) || Position::named(verb).is_ok() => {}
            [help, verb] if help.eq_ignore_ascii_case("help") && is_own(verb) => {
                words = vec![verb.clone(), "--help".into()]
            }
            _ => return Ok(false),
        }
        words[0].make_ascii_lowercase();
        let words = words.into_iter().map(OsString::from).collect();
        let outcome = with_play(words, |words| PromptCall::try_parse_from(words)).map(
            |PromptCall { mut activity }| {
                if let Activity::Play {
                    load: Some(file), ..
                } = &mut activity
                {
                    let allowed = self.console.engine.config.unless_safe("--load");
                    allowed.map_err(ProgramError::Refused)?;
                    *file = at_home(&file.to_string_lossy()).into();
                }
                activity.run(&mut self.console)
            },
        );
        match outcome {
            Err(usage) => self.console.screen.put(&usage.to_string())?,
            Ok(Ok(()) | Err(ProgramError::Interrupted)) => {}
            Ok(Err(error @ (ProgramError::Read(_) | ProgramError::Write(_)))) => return Err(error),
            Ok(Err(error)) => self.console.say(&sentence(&error))?,
        }
        Ok(true)
    }

    /// Runs a line of the protocol. True if it says to leave.
    fn execute(&mut self, line: &str) -> Result<bool, ProgramError> {
        let Some(request) = grammar::parse(line) else {
            return Ok(false);
        };
        let head = request.head;
        let engine = &self.console.engine;
        let mut is_choice = false;
        let mut source = None;
        let mut last_words = None;
        let may_write = head.role.is_none() && !engine.config.safe;
        match (request.command(), engine.game(head.table)) {
            (Some(Command::Game(InGame::Save(path))), Some(game)) if may_write => {
                let script = game.script();
                if !self.console.may_save(&script, path)? {
                    return Ok(false);
                }
            }
            (Some(&Command::Game(InGame::Play(play))), Some(game)) => {
                is_choice = game.state().is_choice(play)
            }
            (Some(Command::Start(Purpose::New | Purpose::Puzzle, ..)), _) => source = Some(None),
            (Some(&Command::Load(path)), _) => source = Some(Some(path)),
            (Some(Command::Help(None)), _) if request.is_plain() => last_words = Some(MORE_HELP),
            (Some(Command::Close), _) => last_words = Some("The game is closed."),
            _ => {}
        }
        let Console { engine, kept, .. } = &mut self.console;
        let reply = engine.answer(request);
        let mut lines = match reply.outcome {
            Ok(_) if reply.quit => return Ok(true),
            Ok(lines) => lines,
            Err(error) => return self.console.say(&sentence(&error)).map(|()| false),
        };
        if let Some(game) = engine.game(head.table) {
            let slot = self.slots.entry(head.table.map(String::from)).or_default();
            if let Some(path) = source {
                *slot = path
                    .map(|path| kept.file_of(path, game))
                    .unwrap_or_default();
            }
            slot.is_wanted |= is_choice;
            kept.keep(slot, game);
        }
        lines.extend(last_words.map(|text| Line::Text(text.into())));
        self.show(&lines, head).map(|()| false)
    }

    /// Shows a reply, with a drawing before the sentence on its state.
    fn show(&mut self, lines: &[Line], head: Head) -> Shown {
        let Console { engine, screen, .. } = &mut self.console;
        let narrator = &engine.narrator(head);
        let [before @ .., Line::State(state), Line::Text(next_step)] = lines else {
            return show::reply(lines, narrator, screen);
        };
        let drawing = match engine.game(head.table) {
            Some(game) if game.state() == *state => game.draw(narrator),
            _ => state.position.draw(Scene::captioned(narrator)),
        };
        show::reply(before, narrator, screen)?;
        screen.gap()?;
        screen.draw(&drawing)?;
        screen.gap()?;
        screen.say(next_step)
    }
}
