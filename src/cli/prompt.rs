//! The protocol's commands at a terminal, with line editing and replies in sentences.

use std::collections::HashMap;

use clap::{CommandFactory, Parser};

use super::sitting::Sitting;
use crate::{
    cli::guided::{
        answer::{Answer, with_plain_file},
        console::Console,
        kept_games::Slot,
    },
    cli::terminal::{
        complete::{Completion, at_home},
        failure::Failure,
        keyboard::Typed,
        screen::{Screen, Shown},
    },
    engine::session::AnySession,
    games::{list::Position, narrator::Narrator},
    reply::{Line, Reply},
    syntax::{
        command::{Command, InGame, Purpose},
        grammar,
    },
    text::phrase::sentence,
};

const GREETING: &str = "Welcome to kyboi. Type 'play' for a guided game, 'new pig' or 'new pente' to play by commands, or 'help'.";

const MORE_HELP: &str =
    "At this prompt, 'play' is a guided game; there are 'practice' and 'games' too.";

const LOAD: &str = "--load";

/// A line that is for the prompt, and not for the engine.
#[derive(Parser)]
#[command(multicall = true, disable_help_subcommand = true)]
struct Own {
    #[command(subcommand)]
    sitting: Sitting,
}

/// Talks with a person until they leave.
pub(super) fn run(console: Console) -> Result<(), Failure> {
    let mut prompt = Prompt {
        console,
        slots: HashMap::new(),
    };
    prompt.converse()?;
    let is_kept = prompt.slots.iter().any(|(table, slot)| {
        prompt
            .console
            .engine
            .game(table.as_deref())
            .is_some_and(|game| slot.holds_unfinished(game))
    });
    prompt.console.say_kept(is_kept)?;
    prompt.console.screen.flush()
}

struct Prompt {
    console: Console,
    /// Of the engine's games, by their tables.
    slots: HashMap<Option<String>, Slot>,
}

impl Prompt {
    fn converse(&mut self) -> Shown {
        let verbs: Vec<String> = Own::command()
            .get_subcommands()
            .map(|verb| verb.get_name().into())
            .collect();
        self.console.screen.say(GREETING)?;
        if let Some(history) = self.console.keyboard.history() {
            self.console.kept.recall(history);
        }
        loop {
            self.console.show_warning()?;
            // Ctrl-C has done its work on the last command, but is to drop the rest of a paste too.
            let line = match self.console.keyboard.command(
                "kyboi> ",
                Completion::new(verbs.clone(), self.console.engine.context().programs),
                &mut self.console.screen,
            )? {
                Typed::Line(line) => line,
                Typed::Interrupt => continue,
                Typed::End => return Ok(()),
            };
            if let Some(history) = self.console.keyboard.history() {
                self.console.kept.remember(history);
            }
            let line = match Answer::new(&line).leaves() {
                true => "quit".into(),
                false => line,
            };
            if !self.sit(&line)? && self.execute(&with_plain_file(line))? {
                return Ok(());
            }
        }
    }

    /// Runs a line that is for the prompt. False if it is not.
    fn sit(&mut self, line: &str) -> Result<bool, Failure> {
        // A file's name may be in quotes.
        let load = line.split_once(LOAD).and_then(|(before, rest)| {
            Some((
                before,
                grammar::typed_file(rest.trim_start_matches([' ', '=']))?,
            ))
        });
        let file = load.map(|(_, (name, _))| at_home(name)).unwrap_or_default();
        let words = match load {
            Some((before, (_, after))) => [
                grammar::words(before),
                vec![LOAD, &file],
                grammar::words(after),
            ]
            .concat(),
            None => grammar::words(line),
        };
        let is_own = |word: &str| {
            Own::command()
                .find_subcommand(word.to_lowercase())
                .is_some()
        };
        // A call may be typed as it is from the shell.
        let words = words.strip_prefix(&["kyboi"]).unwrap_or(&words);
        let words = match *words {
            [game, ..] if Position::named(game).is_ok() => [&["play"], words].concat(),
            [verb, ref rest @ ..] if is_own(verb) => [&[verb], rest].concat(),
            [help, verb] if help.eq_ignore_ascii_case("help") && is_own(verb) => {
                vec![verb, "--help"]
            }
            _ => return Ok(false),
        };
        let verb = words[0].to_lowercase();
        match Own::try_parse_from([&*verb].iter().chain(&words[1..])).map(|Own { sitting }| {
            if let Sitting::Play { load: Some(_), .. } = sitting {
                self.console
                    .engine
                    .unless_safe(LOAD)
                    .map_err(Failure::Refused)?;
            }
            sitting.hold(&mut self.console)
        }) {
            Err(usage) => self.console.screen.put(&usage.to_string())?,
            Ok(Ok(()) | Err(Failure::Interrupted)) => {}
            Ok(Err(failure @ (Failure::Read(_) | Failure::Write(_)))) => return Err(failure),
            Ok(Err(failure)) => self.console.screen.say(&sentence(&failure))?,
        }
        Ok(true)
    }

    /// Runs a line of the protocol. True if it says to leave.
    fn execute(&mut self, line: &str) -> Result<bool, Failure> {
        let Some(request) = grammar::parse(line) else {
            return Ok(false);
        };
        let table = request.head.table;
        let game = self.console.engine.game(table);
        let (mut is_choice, mut source, mut is_overview, mut closes) = (false, None, false, false);
        let admitted = grammar::parse(line).and_then(|again| {
            self.console
                .engine
                .admit(again.head, again.order.ok()?)
                .ok()
        });
        match (admitted, game) {
            (Some(Command::Game(InGame::Save(path))), Some(game)) => {
                let script = game.script();
                if !self.console.may_save(&script, path)? {
                    return Ok(false);
                }
            }
            (Some(Command::Game(InGame::Play(play))), Some(game)) => {
                is_choice = game.state().is_choice(play)
            }
            (Some(Command::Start(Purpose::New, ..)), _) => source = Some(None),
            (Some(Command::Load(path)), _) => source = Some(Some(path)),
            (Some(Command::Help(None)), _) => is_overview = request.is_plain(),
            (Some(Command::Close), Some(_)) => closes = true,
            _ => {}
        }
        let reply = self.console.engine.answer(request);
        let Console {
            engine,
            screen,
            kept,
            ..
        } = &mut self.console;
        if let (Ok(_), Some(game)) = (reply.outcome(), engine.game(table)) {
            let slot = self.slots.entry(table.map(String::from)).or_default();
            if let Some(path) = source {
                *slot = path
                    .map(|path| kept.slot_of(path, game))
                    .unwrap_or_default();
            }
            slot.is_wanted |= is_choice;
            kept.keep(slot, game);
        }
        if closes {
            screen.say("The game is closed.")?;
        } else if !reply.is_quit() {
            tell(&reply, engine.game(table), screen)?;
        }
        if is_overview {
            screen.say(MORE_HELP)?;
        }
        Ok(reply.is_quit())
    }
}

/// A reply in sentences, and after one that ends in a state, the `game` that it is about.
pub(super) fn tell(reply: &Reply, game: Option<&dyn AnySession>, screen: &mut Screen) -> Shown {
    let narrator = game
        .map(|game| Narrator::of(&game.setup()))
        .unwrap_or_default();
    let lines = match reply.outcome() {
        Ok(lines) => lines,
        Err(error) => return screen.say(&narrator.reason(error)),
    };
    match (lines, game) {
        ([Line::Drawing(_), ..], Some(game)) => screen.draw(&game.draw(&narrator)),
        ([.., Line::State(state)], Some(game)) => {
            narrator.tell(lines, screen)?;
            screen.gap()?;
            screen.draw(&game.draw(&narrator))?;
            screen.gap()?;
            screen.say(&narrator.next_step(state))
        }
        _ => narrator.tell(lines, screen),
    }
}
