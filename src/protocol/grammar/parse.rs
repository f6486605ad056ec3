//! From one line to a [`Command`]. `protocol.md` has the same grammar in EBNF.

use std::path::Path;

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_till1, take_while_m_n},
    character::complete::{char, satisfy},
    combinator::{cut, fail, not, opt, peek, recognize, rest, value, verify},
    error::context,
    multi::{many0, many0_count},
    sequence::{delimited, preceded, separated_pair, terminated},
};

use super::{
    command::{Command, EntriesStep, InGame, LearnStep, Role, StrategyStep},
    spec::{AS, Arguments, COMMANDS, CommandSpec, TABLE},
};
use crate::base::{
    Action, BotFailure, Cause, Error, Piece, Settings, Throw,
    text::{
        KEPT, is_blank, is_line_end, is_too_long, nearest, number, quote,
        tokens::{Mismatch, Parsed, Rule, blank, end, gap, word, word_until},
    },
};
use crate::play::command::Play;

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
        _ if is_too_long(line) => Err(Cause::LongLine.into()),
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

/// The words of a line, up to its comment.
fn order<'a>(line: &str, rest: &'a str, role: Option<Role>) -> Result<Order<'a>, Error> {
    // A stranger's errors are about their own text.
    let line = role.map_or(line, |_| rest);
    if role.is_some() && end(rest).is_ok() {
        return Err(Cause::NoCommand.into());
    }
    let usage = role.map_or("[@ID] COMMAND", |_| "COMMAND");
    let (after, verb) = context("a command", word_until(|c| c == ':'))
        .parse(rest)
        .map_err(|mismatch| syntax_error(line, mismatch, usage.into()))?;
    let (spec, after) = match CommandSpec::find(verb) {
        Some(spec) if matches!(spec.arguments, Arguments::Prefix(_)) => (spec, rest),
        Some(spec) => (spec, after),
        None if verb.parse::<Piece>().is_ok() => (CommandSpec::of_move(), rest),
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
pub(crate) fn unknown(
    word: &str,
    what: &'static str,
    names: impl Iterator<Item = &'static str>,
) -> Error {
    if word.contains('\0') {
        return Cause::Nul.into();
    }
    let nearest = nearest(word, names);
    let word = quote::word(word);
    Cause::UnknownCommand {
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
        Arguments::Act(action) => Ok((input, act(action))),
        Arguments::Prefix(_) => context(
            "a command (@ID, table and as come once each, in that order)",
            fail(),
        )
        .parse(input),
        Arguments::Face => {
            let roll = |throw: Option<Throw>| throw.map_or(Play::Act(Action::Roll), Play::Throw);
            optional(preceded(colon(), throw))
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
        Arguments::Number(make) => maybe("a number of actions", word.map_opt(number))
            .map(|count| Command::Game(make(count)))
            .parse(input),
        Arguments::Paste => {
            let (input, more) = opt(preceded(gap, keyword("more"))).parse(input)?;
            let (input, piece) = opt(preceded(gap, word)).parse(input)?;
            let (piece, is_more) = (piece.unwrap_or_default(), more.is_some());
            Ok((input, Command::Paste { piece, is_more }))
        }
        Arguments::Entries => entries(input),
        Arguments::Strategy => strategy(input),
        Arguments::Learn => learn(input),
        Arguments::Action => maybe(
            "an action, such as hold or move 3",
            rest.map_opt(Action::read),
        )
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

fn learn(input: &str) -> Parsed<'_, Command<'_>> {
    const STEPS: &str = "results, game, advice, round, mistakes, try or prevented";
    const ACTION: &str = "an action in one word, such as hold or move:3";
    let action = || word.map_opt(Action::read);
    let required_action = || cut(preceded(gap, context(ACTION, action())));
    let round = (maybe("a game", word), maybe("a seed", word.map_opt(number)));
    let step = alt((
        value(LearnStep::Results, keyword("results")),
        value(LearnStep::Game, keyword("game")),
        value(LearnStep::Advice, keyword("advice")),
        preceded(keyword("round"), round).map(|(game, seed)| LearnStep::Round { game, seed }),
        value(LearnStep::Mistakes, keyword("mistakes")),
        preceded(keyword("try"), (required_action(), maybe(ACTION, action())))
            .map(|(action, played)| LearnStep::Try { action, played }),
        preceded(keyword("prevented"), required_action()).map(LearnStep::Prevented),
        context(STEPS, fail()),
    ));
    preceded(gap, step).map(Command::Learn).parse(input)
}

/// One face, or two with a space, `+` or `,` between them.
fn throw(input: &str) -> Parsed<'_, Throw> {
    let is_join = |c| matches!(c, '+' | ',');
    let face = || {
        context(
            "a face from 1 to 6",
            word_until(is_join).map_res(str::parse),
        )
    };
    let second = optional(preceded((gap, opt(satisfy(is_join)), gap), face()));
    let throw = |(first, second)| match second {
        Some(second) => Throw::Two(first, second),
        None => Throw::One(first),
    };
    (face(), second).map(throw).parse(input)
}

fn reason_named(word: &str) -> Option<BotFailure> {
    let is_it = |reason: &BotFailure| word.eq_ignore_ascii_case(reason.as_str());
    BotFailure::ALL.iter().copied().find(is_it)
}

fn entries(input: &str) -> Parsed<'_, Command<'_>> {
    let step = alt((
        value(EntriesStep::Wanted, keyword("wanted")),
        value(EntriesStep::List, keyword("list")),
        context("wanted or list", fail()),
    ));
    preceded(gap, step).map(Command::Entries).parse(input)
}

fn strategy(input: &str) -> Parsed<'_, Command<'_>> {
    const REASONS: &str = "start, exit, answer, timeout, budget or unjudged";
    let argument = |expected| cut(preceded(gap, context(expected, word)));
    let reason = cut(preceded(gap, context(REASONS, word.map_opt(reason_named))));
    let new = (argument("a file's name"), argument("a game"), settings);
    let answer = (argument("a bot"), argument("its answers"));
    let failure = (
        argument("a bot"),
        reason,
        argument("the cause"),
        optional(argument("a line of code")),
    );
    let step = alt((
        preceded(keyword("new"), new).map(|(file, game, settings)| StrategyStep::New {
            file,
            game,
            settings,
        }),
        preceded(keyword("answer"), answer)
            .map(|(bot, letters)| StrategyStep::Answer { bot, letters }),
        preceded(keyword("fail"), failure).map(|(bot, reason, why, code)| StrategyStep::Fail {
            bot,
            reason,
            why,
            code: code.unwrap_or_default(),
        }),
        preceded(keyword("forget"), argument("a bot")).map(StrategyStep::Forget),
        context("new, answer, fail or forget", fail()),
    ));
    preceded(gap, step).map(Command::Strategy).parse(input)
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
    Cause::Syntax {
        column: line[..line.len() - rest.len()].chars().count() + 1,
        expected,
        found,
        usage,
    }
    .into()
}
