//! From one line to a [`Command`]. `protocol.md` has the same grammar in EBNF.

use std::path::Path;

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_till, take_till1, take_while, take_while_m_n},
    character::complete::{char, satisfy},
    combinator::{cut, eof, fail, not, opt, peek, recognize, rest, value, verify},
    error::{ContextError, ErrorKind, FromExternalError, ParseError, context},
    multi::{many0, many0_count},
    sequence::{delimited, preceded, separated_pair, terminated},
};

use super::{
    command::{Command, InGame, Play, Role},
    lines::{KEPT, is_too_long},
    options::Settings,
    spec::{AS, Arguments, COMMANDS, CommandSpec, MOVE, Permission, TABLE},
};
use crate::{
    error::{Error, Fault},
    game::{Action, Piece},
    text::{is_blank, is_line_end, is_space, nearest, number, quote},
};

const MAX_ID: usize = 64;

const TABLE_NAME: &str = "a name of 1 to 64 letters, digits, '_' or '-'";

/// A line that is owed a reply.
pub(crate) struct Request<'a> {
    pub head: Head<'a>,
    /// The error is of a line that names no command.
    pub order: Result<Order<'a>, Error>,
}

/// What stands before the command.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Head<'a> {
    pub id: Option<&'a str>,
    pub table: Option<&'a str>,
    pub role: Option<Role>,
}

/// A command, with whatever follows its name.
pub(crate) struct Order<'a> {
    pub spec: &'static CommandSpec,
    /// The name as it was typed.
    pub verb: &'a str,
    pub command: Result<Command<'a>, Error>,
}

impl<'a> Request<'a> {
    /// Whether nothing stands before the command, as in an answer.
    pub fn is_plain(&self) -> bool {
        self.head == Head::default()
    }

    /// The command, if the line has parsed.
    pub fn command(&self) -> Option<&Command<'a>> {
        self.order.as_ref().ok()?.command.as_ref().ok()
    }
}

impl<'a> Head<'a> {
    /// Reads as much of itself as is well-formed, and returns the rest of the line.
    #[inline]
    pub(super) fn read(&mut self, line: &'a str) -> Result<&'a str, Error> {
        let id = name("an id of 1 to 64 letters, digits, '_' or '-'");
        let id = preceded(char('@'), cut(id));
        let (mut rest, id) = preceded(gap, opt(id))
            .parse(line)
            .map_err(|mismatch| syntax_error(line, mismatch, "@ID COMMAND".into()))?;
        // The reader may have cut the line in the middle of its id.
        self.id = id.filter(|_| !(rest.is_empty() && line.len() > KEPT));
        let table = prefix(TABLE.name, name(TABLE_NAME));
        (rest, self.table) = opt(table)
            .parse(rest)
            .map_err(|mismatch| syntax_error(line, mismatch, TABLE.usage(None)))?;
        let role = alt((
            value(Role::Watcher, keyword(Role::WATCHER)),
            word.map_res(str::parse).map(Role::Player),
        ));
        let role = prefix(AS.name, terminated(context("1, 2 or watcher", role), gap));
        (rest, self.role) = opt(role)
            .parse(rest)
            .map_err(|mismatch| syntax_error(line, mismatch, AS.usage(None)))?;
        Ok(rest)
    }
}

/// Parses a line, with or without its line end. `None` if it is blank or only a comment.
pub(crate) fn parse(line: &str) -> Option<Request<'_>> {
    let line = line.trim_end_matches(is_line_end);
    let mut head = Head::default();
    let order = match head.read(line) {
        _ if is_too_long(line) => Err(Fault::LongLine.into()),
        Ok(rest) if head == Head::default() && end(rest).is_ok() => return None,
        rest => rest.and_then(|rest| order(line, rest, head.role)),
    };
    Some(Request { head, order })
}

/// Refuses a name that no line could give a table.
pub(crate) fn table_name(text: &str) -> Result<(), Error> {
    let whole = verify(name(TABLE_NAME), |name: &str| name == text);
    let parsed = context(TABLE_NAME, whole).parse(text).map(drop);
    parsed.map_err(|mismatch| syntax_error(text, mismatch, TABLE.usage(None)))
}

/// The action that `text` is, typed in any way that a command may be.
pub(crate) fn action(text: &str) -> Option<Action> {
    // Another command is not read at all, so `why why why` goes no deeper.
    let (_, verb) = preceded(gap, word_until(|c| c == ':')).parse(text).ok()?;
    CommandSpec::find(verb)
        .is_none_or(|spec| spec.permission == Permission::OnTurn)
        .then_some(())?;
    match parse(text).filter(Request::is_plain)?.command()? {
        &Command::Game(InGame::Play(Play::Act(action))) => Some(action),
        _ => None,
    }
}

/// The words of a line, up to its comment.
pub(crate) fn words(line: &str) -> Vec<&str> {
    let words = many0(preceded(gap, word)).parse(line);
    words.map(|(_, words)| words).unwrap_or_default()
}

fn order<'a>(line: &str, rest: &'a str, role: Option<Role>) -> Result<Order<'a>, Error> {
    // A stranger's errors are about their own text.
    let line = role.map_or(line, |_| rest);
    if role.is_some() && end(rest).is_ok() {
        return Err(Fault::NoCommand.into());
    }
    let usage = role.map_or("[@ID] COMMAND", |_| "COMMAND");
    let (after, verb) = context("a command", word_until(|c| c == ':'))
        .parse(rest)
        .map_err(|mismatch| syntax_error(line, mismatch, usage.into()))?;
    let (spec, after) = match CommandSpec::find(verb) {
        Some(spec) if matches!(spec.arguments, Arguments::Prefix(_)) => (spec, rest),
        Some(spec) => (spec, after),
        None if verb.parse::<Piece>().is_ok() => (&MOVE, rest),
        None => {
            let known = COMMANDS.iter().filter(|spec| spec.is_for(role));
            return Err(unknown(verb, "command", known.map(|spec| spec.name)));
        }
    };
    let command = match terminated(|input| arguments(spec.arguments, input), end).parse(after) {
        Ok((_, command)) => Ok(command),
        Err(mismatch) => Err(syntax_error(line, mismatch, spec.usage(role))),
    };
    Ok(Order {
        spec,
        verb,
        command,
    })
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
        Arguments::Prefix(_) => context(
            "a command (@ID, table and as come once each, in that order)",
            fail(),
        )
        .parse(input),
        Arguments::Face => {
            let face = context("a face from 1 to 6", word.map_res(str::parse));
            let roll = |face: Option<_>| face.map_or(Play::Act(Action::Roll), Play::RollFace);
            optional(preceded(colon(), face))
                .map(roll)
                .map(Command::play)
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
        Arguments::All => maybe("'all'", keyword("all"))
            .map(|all| Command::Game(InGame::Review { all: all.is_some() }))
            .parse(input),
        Arguments::Number => maybe("a number of actions", word.map_opt(number))
            .map(|count| Command::Game(InGame::State(count)))
            .parse(input),
        Arguments::Action => maybe("an action, such as hold or move 3", rest.map_opt(action))
            .map(|action| Command::Game(InGame::Why(action)))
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
fn optional<'a, T>(argument: impl Rule<'a, T>) -> impl Rule<'a, Option<T>> {
    alt((peek(end).map(|()| None), cut(argument).map(Some)))
}

/// The same, behind a space.
fn maybe<'a, T>(expected: &'static str, argument: impl Rule<'a, T>) -> impl Rule<'a, Option<T>> {
    preceded(blank, optional(preceded(gap, context(expected, argument))))
}

fn keyword<'a>(name: &'static str) -> impl Rule<'a, &'a str> {
    verify(word, move |word: &str| word.eq_ignore_ascii_case(name))
}

/// An id, or the name of a table.
fn name<'a>(expected: &'static str) -> impl Rule<'a, &'a str> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    let name = terminated(take_while_m_n(1, MAX_ID, allowed), blank);
    terminated(context(expected, name), gap)
}

fn prefix<'a, T>(word: &'static str, argument: impl Rule<'a, T>) -> impl Rule<'a, T> {
    preceded((tag_no_case(word), blank, gap), cut(argument))
}

fn settings(input: &str) -> Parsed<'_, Settings<'_>> {
    many0(preceded(gap, setting)).map(Settings).parse(input)
}

/// `KEY=VALUE`. The value is kept as it was typed, and may be a list with spaces at its commas.
pub(super) fn setting(input: &str) -> Parsed<'_, (&str, &str)> {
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
        "the end of the line, or \"straight double quotes\" round a name with spaces",
        peek(end),
    );
    let bare = context("a file name", word_until(unusable));
    let bare = terminated(bare, (blank, gap, alone));
    alt((terminated(quoted, blank), bare))
        .map(Path::new)
        .parse(input)
}

pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    word_until(|_| false).parse(input)
}

/// A word, or its first part if it has a character that `stops` it.
pub(super) fn word_until<'a>(stops: impl Fn(char) -> bool) -> impl Rule<'a, &'a str> {
    preceded(not(char('#')), take_till1(move |c| is_space(c) || stops(c)))
}

pub(super) fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank).parse(input)
}

/// The end of a word. It consumes nothing.
pub(super) fn blank(input: &str) -> Parsed<'_, ()> {
    context("a space", not(satisfy(|c| !is_space(c)))).parse(input)
}

pub(super) fn end(input: &str) -> Parsed<'_, ()> {
    let comment = (char('#'), take_till(is_line_end));
    value((), (gap, opt(comment), context("the end of the line", eof))).parse(input)
}

/// A parser of a line.
pub(super) trait Rule<'a, T>: Parser<&'a str, Output = T, Error = Mismatch<'a>> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = Mismatch<'a>>> Rule<'a, T> for P {}

pub(super) type Parsed<'a, T> = nom::IResult<&'a str, T, Mismatch<'a>>;

/// Where parsing failed, and what should have stood there.
#[derive(Debug)]
pub(super) struct Mismatch<'a> {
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
