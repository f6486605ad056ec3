//! A line of a record, which is a script of commands.

use super::{
    command::{Command, InGame},
    parse::{Request, parse},
    purpose::Purpose,
    spec::{AS, TABLE},
};
use crate::{
    base::RecordFlaw,
    games::Position,
    play::{command::Play, record::RecordLine},
};

pub(crate) fn record_line(line: &str) -> Option<RecordLine<'_>> {
    let note = |error| {
        if line.contains('\0') || line.starts_with(char::REPLACEMENT_CHARACTER) {
            RecordLine::Note(RecordFlaw::Binary)
        } else {
            RecordLine::Note(RecordFlaw::Prose(error))
        }
    };
    let Request { head, order } = parse(line)?;
    Some(
        match order.and_then(|order| Ok((order.spec.name, order.verb, order.command?))) {
            Err(error) => note(error),
            Ok(_) if head.table.is_some() => RecordLine::Stray(TABLE.name),
            Ok(_) if head.role.is_some() => RecordLine::Stray(AS.name),
            Ok((name, _, Command::Start(purpose, game, settings))) => match Position::named(game) {
                Err(error) => note(error),
                Ok(game) if purpose == Purpose::New => RecordLine::New(game, settings),
                Ok(_) => RecordLine::Stray(name),
            },
            Ok((_, verb, Command::Game(InGame::Play(play)))) if !matches!(play, Play::Go(_)) => {
                RecordLine::Play(play, verb)
            }
            Ok((name, ..)) => RecordLine::Stray(name),
        },
    )
}
