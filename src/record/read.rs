//! Reads a record, whether `save` or a person wrote it.

use std::io::{self, Read};

use super::{
    format::FORMAT,
    marks::{Mark, mark, unprefixed},
};
use crate::{
    error::{Error, Fault, Flaw},
    games::{list::Position, setup::Setup},
    limits::MAX_RECORD,
    syntax::{
        command::{Command, InGame, Play, Purpose},
        grammar::{self, Request},
        lines::Lines,
        options::Settings,
        spec::{AS, TABLE},
    },
    text::quote,
};

/// Where a line stands, by the marks so far.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// There has been no header and no game.
    Above,
    Inside,
    /// Behind a comment such as `# end of game`, which is the end unless a command follows.
    PerhapsBelow,
    Below,
}

/// What a line that is not blank or a comment comes to.
enum RecordLine<'a> {
    New(Position, Settings<'a>),
    /// With its verb as it was typed.
    Play(Play<'a>, &'a str),
    /// A command that has no place in a record.
    Stray(&'static str),
    /// It is no command, and this is why.
    Note(Flaw),
}

fn entry(line: &str) -> Option<RecordLine<'_>> {
    let note = |error| {
        RecordLine::Note(if line.contains('\0') {
            Flaw::Binary
        } else {
            Flaw::Prose(error)
        })
    };
    let Request { head, order } = grammar::parse(line)?;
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

/// Why `save` may not replace `source`, which is not empty.
pub(super) fn reason_to_keep(source: &mut dyn Read) -> io::Result<Option<String>> {
    let mut lines = Lines::new(source.take(MAX_RECORD));
    let mut reader = Reader::new();
    while let Some((number, line)) = lines.next()? {
        // Whatever stands between marks that `save` has written is a record, however damaged.
        let is_between_marks = reader.is_cut_off();
        if let Err((line, flaw)) =
            reader.line(number, unprefixed(line), |_| Ok(()), |_, _, _| Ok(()))
            && !is_between_marks
            && !matches!(flaw, Flaw::Format(_))
        {
            reader.skipped.get_or_insert(line);
        }
    }
    Ok(match reader.has_header {
        false => Some("it exists and is not a kyboi record; choose another name".into()),
        true => reader.skipped.map(|line| {
            format!(
                "its line {line} is no part of the record, and would be lost; choose another name"
            )
        }),
    })
}

/// Replays a record into the game that `open` starts. The outer error is the source's, the inner one the record's.
pub(super) fn game<R>(
    source: impl Read,
    open: impl Fn(&Setup) -> Result<R, Error>,
    replay: impl Fn(&mut R, Play, &str) -> Result<(), Error>,
) -> io::Result<Result<R, Error>> {
    let mut lines = Lines::new(source);
    let mut reader = Reader::new();
    let flawed = |(line, flaw)| Ok(Err(Fault::BadRecord { line, flaw }.into()));
    let mut last = 1;
    while let Some((number, line)) = lines.next()? {
        last = number;
        if let Err((line, flaw)) = reader.line(number, unprefixed(line), &open, &replay) {
            // A last line that makes no sense is most likely half a line.
            let cut_off = reader.is_cut_off() && line == number && lines.next()?.is_none();
            return flawed((line, if cut_off { Flaw::CutOff } else { flaw }));
        }
    }
    match (reader.is_cut_off(), reader.game, reader.doubtful) {
        (true, ..) => flawed((last, Flaw::CutOff)),
        (_, None, doubtful) => flawed(doubtful.unwrap_or((last, Flaw::NoNew))),
        (_, Some(game), _) => Ok(Ok(game)),
    }
}

struct Reader<R> {
    game: Option<R>,
    part: Part,
    /// There has been an exact header, and no exact end mark since.
    end_is_due: bool,
    /// The first line that is skipped only if it turns out to be outside the marks.
    doubtful: Option<(u64, Flaw)>,
    /// The first line that has been skipped or doubted.
    skipped: Option<u64>,
    has_header: bool,
}

impl<R> Reader<R> {
    fn new() -> Self {
        Self {
            game: None,
            part: Part::Above,
            end_is_due: false,
            doubtful: None,
            skipped: None,
            has_header: false,
        }
    }

    fn is_cut_off(&self) -> bool {
        self.end_is_due && self.part != Part::PerhapsBelow
    }

    fn line(
        &mut self,
        number: u64,
        line: &str,
        open: impl Fn(&Setup) -> Result<R, Error>,
        replay: impl Fn(&mut R, Play, &str) -> Result<(), Error>,
    ) -> Result<(), (u64, Flaw)> {
        let flaw = match (entry(line), self.part) {
            (None, _) => return self.comment(number, line),
            (Some(RecordLine::Note(_)), Part::Below) => None,
            (Some(RecordLine::Note(flaw)), Part::Above | Part::PerhapsBelow) => Some(flaw),
            // A title may happen to be a command.
            (Some(RecordLine::Stray(_) | RecordLine::Play(..)), Part::Above) => Some(Flaw::NoNew),
            (Some(entry), _) => {
                self.doubtful.take().map_or(Ok(()), Err)?;
                if self.part != Part::Below {
                    self.part = Part::Inside;
                }
                let outcome = match (entry, &mut self.game) {
                    (RecordLine::Note(flaw), _) => Err(flaw),
                    (RecordLine::New(game, settings), None) => Setup::read(game, &settings)
                        .and_then(|setup| open(&setup))
                        .map(|game| self.game = Some(game))
                        .map_err(Flaw::Command),
                    (_, None) => Err(Flaw::NoNew),
                    (RecordLine::Play(play, verb), Some(game)) => {
                        replay(game, play, verb).map_err(Flaw::Command)
                    }
                    (RecordLine::New(..), _) => Err(Flaw::Stray(Purpose::New.verb())),
                    (RecordLine::Stray(name), _) => Err(Flaw::Stray(name)),
                };
                return outcome.map_err(|flaw| (number, flaw));
            }
        };
        self.skipped.get_or_insert(number);
        self.doubtful = self.doubtful.take().or(flaw.map(|flaw| (number, flaw)));
        Ok(())
    }

    fn comment(&mut self, number: u64, line: &str) -> Result<(), (u64, Flaw)> {
        match mark(line) {
            Some(Mark::Header(format)) if self.game.is_none() => {
                self.end_is_due |= format.is_some();
                (self.part, self.doubtful, self.has_header) = (Part::Inside, None, true);
                if let Some(unknown) = format.filter(|&format| format != FORMAT) {
                    return Err((number, Flaw::Format(quote::word(unknown))));
                }
            }
            Some(Mark::End { is_exact: true }) => {
                // What was in doubt is inside after all.
                if self.part == Part::PerhapsBelow {
                    self.doubtful.take().map_or(Ok(()), Err)?;
                }
                self.end_is_due = false;
                if self.game.is_some() {
                    self.part = Part::Below;
                }
            }
            Some(Mark::End { .. }) if self.game.is_some() && self.part == Part::Inside => {
                self.part = Part::PerhapsBelow
            }
            _ => {}
        }
        Ok(())
    }
}
