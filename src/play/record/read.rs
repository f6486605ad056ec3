//! Reads a record, whether `save` or a person wrote it.

use std::io::{self, BufRead, Read};

use super::{
    format::FORMAT,
    marks::{Mark, mark, unprefixed},
};
use crate::{
    base::{
        Cause, Error, RecordFlaw, Seat, Settings,
        limits::MAX_RECORD,
        text::{Lines, quote},
    },
    games::Position,
    play::{
        command::Play,
        setup::{NEW, Setup},
    },
};

/// What a record is replayed into.
pub(crate) trait Replay {
    /// Comes first, and once.
    fn open(&mut self, game: Position, settings: &Settings) -> Result<(), Error>;
    /// `verb` is the command's name as it was typed.
    fn play(&mut self, play: Play, verb: &str) -> Result<(), Error>;
    /// A comment names who made the actions of a side: all, or those from here on.
    fn name(&mut self, seat: Seat, name: &str, is_from_here: bool);
    /// A comment says that somebody else made the actions so far.
    fn adopt(&mut self);
}

/// Reads a record's form, and plays nothing.
impl Replay for () {
    fn open(&mut self, game: Position, settings: &Settings) -> Result<(), Error> {
        Setup::read(game, settings, &|| 0).map(drop)
    }

    fn play(&mut self, _: Play, _: &str) -> Result<(), Error> {
        Ok(())
    }

    fn name(&mut self, _: Seat, _: &str, _: bool) {}

    fn adopt(&mut self) {}
}

/// Where a line stands, by the marks so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    /// There has been no header and no game.
    #[default]
    Above,
    Inside,
    /// Behind a comment such as `# end of game`, which is the end unless a command follows.
    PerhapsBelow,
    Below,
}

/// What a line that is not blank or a comment comes to.
pub(crate) enum RecordLine<'a> {
    New(Position, Settings<'a>),
    /// With its verb as it was typed.
    Play(Play<'a>, &'a str),
    /// A command that has no place in a record.
    Stray(&'static str),
    /// It is no command, and this is why.
    Note(RecordFlaw),
}

/// Parses a line, unless it is blank or a comment. The grammar is the protocol's, so the caller brings it.
pub(crate) type ParseLine = for<'a> fn(&'a str) -> Option<RecordLine<'a>>;

/// Why `save` may not replace `source`, which is not empty.
pub(super) fn reason_to_keep(
    source: &mut dyn Read,
    parse: ParseLine,
) -> io::Result<Option<String>> {
    let mut source = source.take(MAX_RECORD + 1);
    let mut lines = Lines::new(&mut source);
    let mut reader = Reader::default();
    while let Some((number, line)) = lines.next()? {
        if let Err((line, _)) = reader.line(number, unprefixed(line), parse, &mut ()) {
            reader.skipped.get_or_insert(line);
        }
    }
    let reason = if !reader.has_header {
        "it exists and is not a kyboi record".into()
    } else if source.limit() == 0 {
        "it is too long to be a record".into()
    } else if let Some(line) = reader.skipped {
        format!("its line {line} cannot be read as part of the record, and would be lost")
    } else {
        return Ok(None);
    };
    Ok(Some(reason))
}

/// Replays a record. The outer error is the source's, the inner one the record's.
pub(super) fn game(
    mut lines: Lines<impl BufRead>,
    parse: ParseLine,
    replay: &mut impl Replay,
) -> io::Result<Result<(), Error>> {
    let mut reader = Reader::default();
    let flawed = |(line, flaw)| Ok(Err(Cause::BadRecord { line, flaw }.into()));
    let mut last = 1;
    while let Some((number, line)) = lines.next()? {
        last = number;
        if let Err((line, flaw)) = reader.line(number, unprefixed(line), parse, replay) {
            // A last line that makes no sense is most likely half a line.
            let cut_off = reader.is_cut_off() && line == number && lines.next()?.is_none();
            return flawed((line, if cut_off { RecordFlaw::CutOff } else { flaw }));
        }
    }
    if reader.is_cut_off() {
        return flawed((last, RecordFlaw::CutOff));
    }
    if reader.has_game {
        return Ok(Ok(()));
    }
    let (line, flaw) = reader.doubtful.unwrap_or((last, RecordFlaw::NoNew));
    if reader.has_header {
        flawed((line, flaw))
    } else {
        Ok(Err(Cause::NoRecord { line, flaw }.into()))
    }
}

#[derive(Default)]
struct Reader {
    has_game: bool,
    section: Section,
    /// There has been an exact header, and no exact end mark since.
    end_is_due: bool,
    /// The first line that is skipped only if it turns out to be outside the marks.
    doubtful: Option<(u64, RecordFlaw)>,
    /// The first line that has been skipped or doubted.
    skipped: Option<u64>,
    has_header: bool,
}

impl Reader {
    fn is_cut_off(&self) -> bool {
        self.end_is_due && self.section != Section::PerhapsBelow
    }

    fn line(
        &mut self,
        number: u64,
        line: &str,
        parse: ParseLine,
        replay: &mut impl Replay,
    ) -> Result<(), (u64, RecordFlaw)> {
        let flaw = match (parse(line), self.section) {
            (None, _) => return self.comment(number, line, replay),
            (Some(RecordLine::Note(_)), Section::Below) => None,
            (Some(RecordLine::Note(flaw)), Section::Above | Section::PerhapsBelow) => Some(flaw),
            // A title may happen to be a command.
            (Some(RecordLine::Stray(_) | RecordLine::Play(..)), Section::Above) => {
                Some(RecordFlaw::NoNew)
            }
            (Some(entry), _) => {
                self.doubtful.take().map_or(Ok(()), Err)?;
                if self.section != Section::Below {
                    self.section = Section::Inside;
                }
                let outcome = match (entry, self.has_game) {
                    (RecordLine::Note(flaw), _) => Err(flaw),
                    (RecordLine::New(game, settings), false) => {
                        self.has_game = true;
                        replay.open(game, &settings).map_err(RecordFlaw::Command)
                    }
                    (_, false) => Err(RecordFlaw::NoNew),
                    (RecordLine::Play(play, verb), _) => {
                        replay.play(play, verb).map_err(RecordFlaw::Command)
                    }
                    (RecordLine::New(..), _) => Err(RecordFlaw::Stray(NEW)),
                    (RecordLine::Stray(name), _) => Err(RecordFlaw::Stray(name)),
                };
                return outcome.map_err(|flaw| (number, flaw));
            }
        };
        self.skipped.get_or_insert(number);
        self.doubtful = self.doubtful.take().or(flaw.map(|flaw| (number, flaw)));
        Ok(())
    }

    fn comment(
        &mut self,
        number: u64,
        line: &str,
        replay: &mut impl Replay,
    ) -> Result<(), (u64, RecordFlaw)> {
        match mark(line) {
            Some(Mark::Header(format)) if !self.has_game => {
                self.end_is_due |= format.is_some();
                (self.section, self.doubtful, self.has_header) = (Section::Inside, None, true);
                if let Some(unknown) = format.filter(|&format| format != FORMAT) {
                    return Err((number, RecordFlaw::Format(quote::word(unknown))));
                }
            }
            Some(Mark::End { is_exact: true }) => {
                // What was in doubt is inside after all.
                if self.section == Section::PerhapsBelow {
                    self.doubtful.take().map_or(Ok(()), Err)?;
                }
                self.end_is_due = false;
                if self.has_game {
                    self.section = Section::Below;
                }
            }
            Some(Mark::End { .. }) if self.has_game && self.section == Section::Inside => {
                self.section = Section::PerhapsBelow
            }
            Some(Mark::Adopted) => replay.adopt(),
            Some(Mark::Maker(seat, name, from_here)) if self.has_game => {
                replay.name(seat, name, from_here)
            }
            _ => {}
        }
        Ok(())
    }
}
