//! Reads a record, whether `save` or a person wrote it.

use std::io::{self, Read};

use super::format::{END, FORMAT, HEADER};
use crate::{
    catalog::{list::Position, setup::Setup},
    error::{Error, Fault, Flaw},
    limits::MAX_LINE,
    syntax::{
        command::{Command, InGame, Play, Purpose},
        grammar,
        lines::Lines,
    },
    text::{quote, word::is_blank},
};

/// A game that a record can be played into.
pub(crate) trait Replay {
    fn replay(&mut self, play: Play) -> Result<(), Error>;
}

/// A comment that means something to `load`.
enum Marker<'a> {
    Header { format: &'a str },
    End,
}

fn marker(line: &str) -> Option<Marker<'_>> {
    let comment = line.trim_start_matches(is_blank).strip_prefix('#')?;
    let is = str::eq_ignore_ascii_case;
    match grammar::words(comment)[..] {
        [word] if is(word, END) => Some(Marker::End),
        [first, second, format] if is(first, HEADER[0]) && is(second, HEADER[1]) => {
            let is_number = format.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then_some(Marker::Header { format })
        }
        _ => None,
    }
}

/// Whether a header is among the comments at the start of `source`.
pub(crate) fn has_header(source: &mut dyn Read) -> io::Result<bool> {
    let mut lines = Lines::new(source.take(MAX_LINE as u64));
    while let Some((_, line)) = lines.next()? {
        if let Some(Marker::Header { .. }) = marker(line) {
            return Ok(true);
        }
        if grammar::parse(line).is_some() {
            break;
        }
    }
    Ok(false)
}

/// Replays a record. The outer error is the source's, the inner one the record's.
pub(crate) fn game<R: Replay>(
    source: impl Read,
    open: impl Fn(&Setup) -> Result<R, Error>,
) -> io::Result<Result<R, Error>> {
    let mut lines = Lines::new(source);
    let mut replay = Reader {
        session: None,
        end_is_due: false,
        open,
    };
    let flawed = |line, flaw| Ok(Err(Fault::BadRecord { line, flaw }.into()));
    let mut last = 1;
    while let Some((number, line)) = lines.next()? {
        last = number;
        if let Err(flaw) = replay.line(line) {
            // A last line that makes no sense is most likely half a line.
            let cut_off = replay.end_is_due && lines.next()?.is_none();
            return flawed(number, if cut_off { Flaw::CutOff } else { flaw });
        }
    }
    match replay.session {
        _ if replay.end_is_due => flawed(last, Flaw::CutOff),
        None => flawed(last, Flaw::NoNew),
        Some(session) => Ok(Ok(session)),
    }
}

struct Reader<R, F> {
    session: Option<R>,
    /// There has been a header, and no end marker since.
    end_is_due: bool,
    open: F,
}

impl<R: Replay, F: Fn(&Setup) -> Result<R, Error>> Reader<R, F> {
    fn line(&mut self, line: &str) -> Result<(), Flaw> {
        let Some(request) = grammar::parse(line) else {
            return self.comment(line);
        };
        let (spec, command) = request.command.map_err(|error| match line.contains('\0') {
            true => Flaw::Binary,
            false => Flaw::Command(error),
        })?;
        let result = match (command, &mut self.session) {
            (Command::Start(Purpose::New, game, settings), None) => Position::named(game)
                .and_then(|game| (self.open)(&Setup::read(game, &settings)?))
                .map(|session| self.session = Some(session)),
            (_, None) => return Err(Flaw::NoNew),
            (Command::Game(InGame::Play(play)), Some(session)) if !matches!(play, Play::Go(_)) => {
                session.replay(play)
            }
            (_, Some(_)) => return Err(Flaw::Stray(spec.name)),
        };
        result.map_err(Flaw::Command)
    }

    fn comment(&mut self, line: &str) -> Result<(), Flaw> {
        match marker(line) {
            Some(Marker::Header { format }) if self.session.is_none() => {
                if format != FORMAT {
                    return Err(Flaw::Format(quote::word(format)));
                }
                self.end_is_due = true;
            }
            Some(Marker::End) => self.end_is_due = false,
            Some(Marker::Header { .. }) | None => {}
        }
        Ok(())
    }
}
