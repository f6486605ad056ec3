//! The games in play: one without a name, and any number with one.

use std::collections::HashMap;

use super::{context::ReplyStyle, session::AnySession};
use crate::{
    base::{Cause, Error, Seat, limits::MAX_TABLES, text::alternatives},
    games::games,
    protocol::{Answer, Table},
};

#[derive(Default)]
pub(crate) struct Tables {
    unnamed: Option<Box<dyn AnySession>>,
    named: HashMap<String, Box<dyn AnySession>>,
}

impl Tables {
    pub fn get(&self, name: Option<&str>) -> Option<&dyn AnySession> {
        name.map_or(self.unnamed.as_ref(), |name| self.named.get(name))
            .map(|game| &**game)
    }

    pub fn get_mut(&mut self, name: Option<&str>) -> Result<&mut dyn AnySession, Error> {
        let game = name.map_or(self.unnamed.as_mut(), |name| self.named.get_mut(name));
        Ok(&mut **game.ok_or_else(|| no_game(name))?)
    }

    /// Puts the game that `open` makes in place of any other, and tells it from its start.
    pub fn open(
        &mut self,
        name: Option<&str>,
        open: impl FnOnce() -> Result<Box<dyn AnySession>, Error>,
    ) -> Result<Answer, Error> {
        if self.named.len() >= MAX_TABLES && name.is_some_and(|name| !self.named.contains_key(name))
        {
            return Err(Cause::ManyTables.into());
        }
        let game = open()?;
        let story = game.history();
        match name {
            Some(name) => self.named.insert(name.into(), game),
            None => self.unnamed.replace(game),
        };
        Ok(Answer::Story(story))
    }

    pub fn close(&mut self, name: Option<&str>) -> Result<(), Error> {
        let game = name.map_or_else(|| self.unnamed.take(), |name| self.named.remove(name));
        game.map(drop).ok_or_else(|| no_game(name))
    }

    pub fn list(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        for (name, game) in &self.named {
            let narrator = ReplyStyle::Plain.narrator(None, &game.setup());
            tables.push(Table {
                name: name.clone(),
                position: game.state().position,
                actions: game.actions(),
                sides: Seat::BOTH.map(|seat| narrator.name(seat)),
            });
        }
        tables.sort_unstable_by(|one, other| one.name.cmp(&other.name));
        tables
    }
}

fn no_game(name: Option<&str>) -> Error {
    let table = name.map_or(String::new(), |name| format!("table {name} "));
    let commands = games().map(|game| format!("'{table}new {}'", game.info().name));
    Cause::NoGame(alternatives(commands)).into()
}
