//! The games in play: one without a name, and any number with one.

use std::collections::HashMap;

use smol_str::SmolStr;

use super::session::AnySession;
use crate::{
    error::{Error, Fault},
    games::games,
    limits::MAX_TABLES,
    reply::Line,
    text::alternatives,
};

type Game = Box<dyn AnySession>;

#[derive(Default)]
pub(super) struct Tables {
    unnamed: Option<Game>,
    /// A short name stands in the map itself, which saves a read from memory.
    named: HashMap<SmolStr, Game>,
}

impl Tables {
    pub fn get(&self, name: Option<&str>) -> Option<&dyn AnySession> {
        name.map_or(self.unnamed.as_ref(), |name| self.named.get(name))
            .map(|game| &**game)
    }

    #[inline]
    pub fn get_mut(&mut self, name: Option<&str>) -> Result<&mut Game, Error> {
        name.map_or(self.unnamed.as_mut(), |name| self.named.get_mut(name))
            .ok_or_else(|| no_game(name))
    }

    /// Puts the game that `open` makes in place of any other, and tells it from its start.
    pub fn open(
        &mut self,
        name: Option<&str>,
        open: impl FnOnce() -> Result<Game, Error>,
    ) -> Result<Vec<Line>, Error> {
        if self.named.len() >= MAX_TABLES && name.is_some_and(|name| !self.named.contains_key(name))
        {
            return Err(Fault::ManyTables.into());
        }
        let game = open()?;
        let lines = game.history(None);
        match name {
            Some(name) => self.named.insert(name.into(), game),
            None => self.unnamed.replace(game),
        };
        Ok(lines)
    }

    pub fn close(&mut self, name: Option<&str>) -> Result<(), Error> {
        let game = name.map_or_else(|| self.unnamed.take(), |name| self.named.remove(name));
        game.map(drop).ok_or_else(|| no_game(name))
    }

    pub fn list(&self) -> Vec<Line> {
        let mut tables: Vec<_> = self.named.iter().collect();
        tables.sort_unstable_by_key(|&(name, _)| name);
        let line = |(name, game): (&SmolStr, &Game)| Line::Table {
            name: name.to_string(),
            position: game.state().position,
            actions: game.actions(),
        };
        tables.into_iter().map(line).collect()
    }
}

#[cold]
fn no_game(name: Option<&str>) -> Error {
    let table = name.map_or(String::new(), |name| format!("table {name} "));
    Fault::NoGame(alternatives(
        games().map(|game| format!("'{table}new {}'", game.info().name)),
    ))
    .into()
}
