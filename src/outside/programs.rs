//! The programs that may be started, and how long they may take.

use super::bot::{Guest, Patience};
use crate::{
    games::{list::ListedGame, options::HUMAN},
    player::{Bot, OPTIMAL},
    text::word::is_named,
};

const MAX_BOT_NAME: usize = 32;

/// A bot's name, and the words of its command.
#[derive(Clone)]
pub(crate) struct Program {
    name: String,
    words: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Programs(Vec<(Program, Patience)>);

impl Program {
    pub fn new(name: &str, words: Vec<String>) -> Result<Self, String> {
        let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        if name.len() > MAX_BOT_NAME
            || !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(allowed)
        {
            return Err(format!(
                "a bot's name is a letter, then up to {} letters, digits, '_' or '-'",
                MAX_BOT_NAME - 1
            ));
        }
        if is_named(name, HUMAN, &[OPTIMAL]) {
            return Err(format!("'{name}' is taken; choose another name"));
        }
        if words.is_empty() {
            return Err("the command is missing, as in --bot mine='python3 bot.py'".into());
        }
        Ok(Self {
            name: name.into(),
            words,
        })
    }
}

impl Programs {
    pub fn new(programs: Vec<Program>, patience: &Patience) -> Result<Self, String> {
        let mut all = Self::default();
        for program in programs {
            if all
                .names()
                .any(|name| name.eq_ignore_ascii_case(&program.name))
            {
                return Err(format!(
                    "two bots are named '{}'; give each its own name",
                    program.name
                ));
            }
            all.0.push((program, patience.clone()));
        }
        Ok(all)
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|(program, _)| &*program.name)
    }

    /// The bot with this name. Its program starts when it is first asked.
    pub fn find<G: ListedGame>(&self, name: &str) -> Option<Bot<G>> {
        let (Program { name, words }, patience) = self
            .0
            .iter()
            .find(|(program, _)| program.name.eq_ignore_ascii_case(name))?;
        Some(Bot::outside(name, Guest::new(name, words, patience)))
    }
}
