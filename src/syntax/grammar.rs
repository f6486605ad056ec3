//! From one line to a [`Command`]. `protocol.md` has the same grammar in EBNF.

use std::path::Path;

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{take_till, take_till1, take_while, take_while_m_n},
    character::complete::{char, satisfy},
    combinator::{cut, eof, not, opt, peek, recognize, value, verify},
    error::{ContextError, ErrorKind, FromExternalError, ParseError, context},
    multi::{many0, many0_count},
    sequence::{delimited, preceded, separated_pair, terminated},
};

use super::{
    command::{Command, InGame, Play},
    lines::{KEPT, is_too_long},
    options::Settings,
    spec::{Arguments, COMMANDS, CommandSpec, MOVE},
};
use crate::{
    error::{Error, Fault},
    game::{Action, Piece},
    text::{
        quote,
        word::{is_blank, is_line_end, is_space, nearest},
    },
};

const MAX_ID: usize = 64;

/// A line that is owed a reply.
pub(crate) struct Request<'a> {
    pub id: Option<&'a str>,
    pub command: Result<(&'static CommandSpec, Command<'a>), Error>,
}

impl<'a> Request<'a> {
    /// Whether the line is a command and no more, as an answer must be.
    pub fn is_plain(&self) -> bool {
        self.id.is_none()
    }

    /// The command, if the line has parsed.
    pub fn command(&self) -> Option<&Command<'a>> {
        self.command.as_ref().ok().map(|(_, command)| command)
    }
}

/// Parses a line, with or without its line end. `None` if it is blank or only a comment.
pub(crate) fn parse(line: &str) -> Option<Request<'_>> {
    let line = line.trim_end_matches(is_line_end);
    let (rest, id) = match preceded(gap, opt(terminated(id, gap))).parse(line) {
        // The reader may have cut the line in the middle of its id.
        Ok(("", _)) if line.len() > KEPT => (Ok(""), None),
        Ok((rest, id)) => (Ok(rest), id),
        Err(mismatch) => (Err(mismatch), None),
    };
    let command = match rest {
        _ if is_too_long(line) => Err(Fault::LongLine.into()),
        Ok(rest) if id.is_none() && end(rest).is_ok() => return None,
        Ok(rest) => command(line, rest),
        Err(mismatch) => Err(syntax_error(line, mismatch, "@ID COMMAND".into())),
    };
    Some(Request { id, command })
}

/// Options as a person gives them, among which may stand words without a key.
/// The error is the text from the first that is neither.
pub(crate) fn loose_options(text: &str) -> Result<Vec<(Option<&str>, &str)>, &str> {
    let (mut rest, mut options) = (text, Vec::new());
    while end(rest).is_err() {
        let bare = terminated(word_until(|c| c == '='), not((gap, char('='))));
        let either = alt((
            bare.map(|word| (None, word)),
            setting.map(|(key, value)| (Some(key), value)),
        ));
        let (after, option) = preceded(gap, either).parse(rest).or(Err(rest.trim()))?;
        options.push(option);
        rest = after;
    }
    Ok(options)
}

/// The words of a line, up to its comment.
pub(crate) fn words(line: &str) -> Vec<&str> {
    let words = many0(preceded(gap, word)).parse(line);
    words.map(|(_, words)| words).unwrap_or_default()
}

fn command<'a>(line: &str, rest: &'a str) -> Result<(&'static CommandSpec, Command<'a>), Error> {
    let (after, verb) = context("a command", word_until(|c| c == ':'))
        .parse(rest)
        .map_err(|mismatch| syntax_error(line, mismatch, "[@ID] COMMAND".into()))?;
    let (spec, after) = match CommandSpec::find(verb) {
        Some(spec) => (spec, after),
        None if verb.parse::<Piece>().is_ok() => (&MOVE, rest),
        None => {
            return Err(unknown(
                verb,
                "command",
                COMMANDS.iter().map(|spec| spec.name),
            ));
        }
    };
    match terminated(|input| arguments(spec.arguments, input), end).parse(after) {
        Ok((_, command)) => Ok((spec, command)),
        Err(mismatch) => Err(syntax_error(line, mismatch, spec.usage())),
    }
}

/// The error for a word that is none of `names`.
#[cold]
pub(crate) fn unknown(
    word: &str,
    what: &'static str,
    names: impl Iterator<Item = &'static str>,
) -> Error {
    if word.contains('\0') {
        return Fault::Nul.into();
    }
    let nearest = nearest(word, names);
    let word = quote::word(word);
    Fault::UnknownCommand {
        word,
        what,
        nearest,
    }
    .into()
}

fn arguments(arguments: Arguments, input: &str) -> Parsed<'_, Command<'_>> {
    let act = |action| Command::play(Play::Act(action));
    let colon = || preceded(opt(char(':')), gap);
    let argument = |expected| preceded(gap, context(expected, word));
    let seat = || preceded(gap, context("1 or 2", word.map_res(str::parse)));
    match arguments {
        Arguments::None(make) => Ok((input, make())),
        Arguments::Face => {
            let face = word.map_res(str::parse);
            let face = preceded(colon(), context("a face from 1 to 6", face));
            optional(face)
                .map(|face| {
                    face.map_or(act(Action::Roll), |face| {
                        Command::play(Play::RollFace(face))
                    })
                })
                .parse(input)
        }
        Arguments::Piece => {
            let piece = context("a piece, 1 to 5 or A to E", word.map_res(str::parse));
            let mut piece = preceded(colon(), piece).map(|piece| act(Action::Move(piece)));
            piece.parse(input)
        }
        Arguments::Game(purpose) => (preceded(blank, argument("a game")), settings)
            .map(|(game, settings)| Command::Start(purpose, game, settings))
            .parse(input),
        Arguments::Resigner => preceded(blank, optional(seat()))
            .map(|seat| Command::play(Play::Resign(seat)))
            .parse(input),
        Arguments::All => preceded(
            blank,
            optional(preceded(gap, context("'all'", keyword("all")))),
        )
        .map(|all| Command::Game(InGame::Review { all: all.is_some() }))
        .parse(input),
        Arguments::SeatAndPlayer => (seat(), argument("a player"))
            .map(|(seat, player)| Command::play(Play::Seat(seat, player)))
            .parse(input),
        Arguments::Bot => preceded(blank, opt(argument("a bot")))
            .map(|bot| Command::play(Play::Go(bot)))
            .parse(input),
        Arguments::File(make) => preceded((blank, gap), file).map(make).parse(input),
        Arguments::Topic => preceded(blank, opt(argument("a topic")))
            .map(Command::Help)
            .parse(input),
    }
}

/// An argument that may be left out, but is not skipped if it is wrong.
fn optional<'a, T>(
    argument: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl Parser<&'a str, Output = Option<T>, Error = Mismatch<'a>> {
    alt((peek(end).map(|()| None), cut(argument).map(Some)))
}

fn keyword<'a>(name: &'static str) -> impl Parser<&'a str, Output = &'a str, Error = Mismatch<'a>> {
    verify(word, move |word: &str| word.eq_ignore_ascii_case(name))
}

fn id(input: &str) -> Parsed<'_, &str> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    let name = terminated(take_while_m_n(1, MAX_ID, allowed), blank);
    let expected = "an id of 1 to 64 letters, digits, '_' or '-'";
    preceded(char('@'), cut(context(expected, name))).parse(input)
}

fn settings(input: &str) -> Parsed<'_, Settings<'_>> {
    many0(preceded(gap, setting)).map(Settings).parse(input)
}

/// `KEY=VALUE`. The value is kept as it was typed, and may be a list with spaces at its commas.
fn setting(input: &str) -> Parsed<'_, (&str, &str)> {
    let symbol = |symbol| (gap, char(symbol), gap);
    let token = || word_until(|c| matches!(c, '=' | ','));
    // A word with `=` behind it is the next key, so the value is missing.
    let item = || terminated(token(), not(symbol('=')));
    let value = recognize((item(), many0_count(preceded(symbol(','), item()))));
    let equals = preceded(gap, context("'=' and a value", (char('='), gap)));
    separated_pair(token(), cut(equals), cut(context("a value", value))).parse(input)
}

fn file(input: &str) -> Parsed<'_, &Path> {
    // A byte that was not text has been replaced, so the name would not be the one meant.
    let unusable = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
    let inside = context("a file name", take_till1(move |c| c == '"' || unusable(c)));
    let close = context("a closing '\"'", char('"'));
    let quoted = delimited(char('"'), cut(inside), cut(close));
    let alone = context(
        "the end of the line, or double quotes round a name with spaces",
        peek(end),
    );
    let bare = terminated(
        context("a file name", word_until(unusable)),
        (blank, gap, alone),
    );
    alt((terminated(quoted, blank), bare))
        .map(Path::new)
        .parse(input)
}

fn word(input: &str) -> Parsed<'_, &str> {
    word_until(|_| false).parse(input)
}

/// A word, or its first part if it has a character that `stops` it.
fn word_until<'a>(
    stops: impl Fn(char) -> bool,
) -> impl Parser<&'a str, Output = &'a str, Error = Mismatch<'a>> {
    preceded(not(char('#')), take_till1(move |c| is_space(c) || stops(c)))
}

fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank).parse(input)
}

/// The end of a word. It consumes nothing.
fn blank(input: &str) -> Parsed<'_, ()> {
    context("a space", not(satisfy(|c| !is_space(c)))).parse(input)
}

fn end(input: &str) -> Parsed<'_, ()> {
    let comment = (char('#'), take_till(is_line_end));
    value((), (gap, opt(comment), context("the end of the line", eof))).parse(input)
}

type Parsed<'a, T> = nom::IResult<&'a str, T, Mismatch<'a>>;

/// Where parsing failed, and what should have stood there.
#[derive(Debug)]
struct Mismatch<'a> {
    rest: &'a str,
    expected: &'static str,
}

impl<'a> ParseError<&'a str> for Mismatch<'a> {
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self { rest, expected: "" }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a, E> FromExternalError<&'a str, E> for Mismatch<'a> {
    fn from_external_error(rest: &'a str, kind: ErrorKind, _: E) -> Self {
        Self::from_error_kind(rest, kind)
    }
}

impl<'a> ContextError<&'a str> for Mismatch<'a> {
    fn add_context(rest: &'a str, expected: &'static str, _: Self) -> Self {
        Self { rest, expected }
    }
}

#[cold]
fn syntax_error(line: &str, mismatch: nom::Err<Mismatch<'_>>, usage: String) -> Error {
    let (nom::Err::Error(Mismatch { rest, expected })
    | nom::Err::Failure(Mismatch { rest, expected })) = mismatch
    else {
        unreachable!("complete parsers never ask for more input");
    };
    let found = match rest.split(is_blank).next() {
        Some(word) if !word.is_empty() => quote::word(word),
        _ => "nothing".into(),
    };
    Fault::Syntax {
        column: line[..line.len() - rest.len()].chars().count() + 1,
        expected,
        found,
        usage,
    }
    .into()
}
