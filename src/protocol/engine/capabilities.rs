//! `capabilities`: the declarations, listed for programs.

use super::{context::Context, roster::listed_bots};
use crate::{
    base::{
        Action, CommandOptions, Declared, Domain, ErrorCode, Form, GameInfo, Level, MAX_NAME,
        Piece, PlainLine, Seat, Settings, Theme, Value, Verb,
        limits::{
            MAX_LEAGUE, MAX_LINE, MAX_QUESTIONS, MAX_RECORD, MAX_STEPS, MAX_STRATEGY_BYTES,
            MAX_TABLES, MAX_UNFINISHED_STRATEGIES,
        },
        text::{capitalised, sentence},
    },
    games::{Listed, games, with_game},
    play::bot::BotEntry,
    protocol::{COMMANDS, Purpose},
    study::outside::Programs,
};

/// What this engine accepts, which under `--safe` is less.
pub(crate) fn all(safe: bool, context: Context) -> Vec<PlainLine> {
    let commands = COMMANDS
        .iter()
        .filter(|spec| spec.safe || !safe)
        .map(|spec| named("command", spec.name).with("aliases", Value::words(spec.aliases)));
    let of_input = [
        ("line-bytes", Value::count(MAX_LINE)),
        ("game-actions", Value::count(context.limit)),
        ("record-bytes", Value::Number(MAX_RECORD)),
    ];
    let of_games = games()
        .flat_map(|game| game.info().limits)
        .map(|&(name, value)| (name, value.into()));
    let of_work = [
        ("pairing-steps", Value::Number(MAX_STEPS)),
        ("bot-questions", Value::count(MAX_QUESTIONS)),
        ("strategies", Value::count(MAX_LEAGUE)),
        (
            "unfinished-strategies",
            Value::count(MAX_UNFINISHED_STRATEGIES),
        ),
        ("strategy-bytes", Value::count(MAX_STRATEGY_BYTES)),
        ("tables", Value::count(MAX_TABLES)),
    ];
    let limits = of_input.into_iter().chain(of_games).chain(of_work);
    let limits = limits.map(|(name, value)| named("limit", name).with("value", value));
    let codes = ErrorCode::ALL
        .iter()
        .map(|code| named("code", code.as_str()));
    commands
        .chain(games().flat_map(|game| with_game!(game, game => of_game(game, context.programs))))
        .chain(limits)
        .chain(codes)
        .collect()
}

fn named(kind: &'static str, name: &'static str) -> PlainLine {
    PlainLine::new(kind).with("name", name)
}

fn of_game<G: Listed>(start: G, programs: &Programs) -> Vec<PlainLine> {
    let game = G::INFO;
    let heading = named("game-type", game.name)
        .with("aliases", Value::words(game.aliases))
        .with("title", Value::spaced(game.title))
        .with("teaser", Value::spaced(game.teaser))
        .with_sentence(format!("{}: {}.", game.title, game.teaser));
    let line = |kind| PlainLine::new(kind).with("game", game.name);
    let mut lines = vec![heading];
    for purpose in Purpose::all() {
        let options = purpose.options(start.position());
        let options = options.iter().flat_map(CommandOptions::all);
        lines.extend(options.map(|option| of_option(game, purpose, option)));
    }
    for bot in listed_bots(start, programs) {
        let line = line("bot").with("name", Value::Word(bot.pattern().into()));
        lines.push(match bot.max_number {
            Some(max) => line.range(1, max.into()),
            None => line,
        });
    }
    lines.extend(G::TACTICS.iter().map(|tactic| {
        line("tactic")
            .with("name", Value::Word(tactic.pattern().into()))
            .range(1, tactic.max_number.into())
    }));
    lines.extend(levels(&start));
    lines.extend(G::THEMES.iter().chain([&Theme::OTHER]).map(|theme| {
        let sentence = format!("{}. {}", capitalised(theme.about), theme.advice);
        line("theme-type")
            .with("name", theme.name)
            .with_sentence(sentence.trim_end().into())
    }));
    for option in game.options_of_new().all() {
        lines.extend(values_of::<G>(option));
    }
    lines.extend(actions_of(game).into_iter().map(|action| {
        line("action")
            .with("name", Value::Action(action))
            .with("label", Value::spaced(&label_of(action)))
    }));
    lines.extend(G::capabilities());
    lines
}

/// The bot that each level is under the rules of `position`, weakest first.
pub(super) fn levels<G: Listed>(position: &G) -> Vec<PlainLine> {
    let line = |&level: &Level| {
        let bot = position.level_bot(level);
        let about = BotEntry::about::<G>(&bot).expect("a level is a bot");
        PlainLine::new("level")
            .with("game", G::INFO.name)
            .with("name", level.as_str())
            .with("bot", Value::name(&bot))
            .with_sentence(format!("It {about}."))
    };
    Level::ALL.iter().map(line).collect()
}

/// The values of a choice that a form asks for.
fn values_of<G: Listed>(option: &dyn Declared) -> Vec<PlainLine> {
    let mut lines = Vec::new();
    for value in option.form().map_or(&[][..], |form| form.values) {
        let start = G::set_up(&Settings(vec![(option.name(), value.word)]), Seat::One);
        let dice = start.map_or(1, |start| start.dice().way(0).faces().count());
        let line = PlainLine::new("value")
            .with("game", G::INFO.name)
            .with("option", option.name())
            .with("name", value.word)
            .with("label", Value::spaced(value.label))
            .with_optional("dice", (dice > 1).then(|| Value::count(dice)))
            .with_sentence(value.meaning.into());
        lines.push(line);
    }
    lines
}

fn actions_of(game: &GameInfo) -> Vec<Action> {
    let mut actions = vec![Action::Roll];
    for verb in Verb::ALL.iter().filter(|it| game.verbs.contains(&it.name)) {
        match verb.action {
            Some(action) => actions.push(action),
            None => actions.extend(Piece::ALL.map(Action::Move)),
        }
    }
    actions
}

/// A bare "Move 4" would read as four squares.
fn label_of(action: Action) -> String {
    let verb = capitalised(action.verb());
    match action.piece() {
        Some(piece) => format!("{verb} piece {piece}"),
        None => verb,
    }
}

fn of_option(game: &GameInfo, purpose: Purpose, option: &dyn Declared) -> PlainLine {
    let (name, aliases) = option.names();
    let description = option.describe();
    let takes = |kind: &'static str| {
        PlainLine::new("option")
            .with("game", game.name)
            .with("command", purpose.verb())
            .with("name", name)
            .with("aliases", Value::words(aliases))
            .with("kind", kind)
            .with_sentence(sentence(&description.about))
    };
    let line = match description.domain {
        Domain::Integer { min, max } => takes("integer").range(min, max),
        Domain::Pair { max } => takes("pair").range(0, max),
        Domain::Seed => takes("seed")
            .with("min", Value::Seed(0))
            .with("max", Value::Seed(u64::MAX)),
        Domain::OneOf(words) => takes("choice").with("values", Value::words(&words)),
        Domain::Player => takes("player"),
        Domain::Bot => takes("bot"),
        Domain::Bots => takes("bots").range(2, MAX_LEAGUE as u64),
        Domain::Text => takes("text"),
        Domain::Pieces => takes("pieces"),
        Domain::Names => takes("names").range(1, MAX_NAME as u64),
    };
    let line = line.with_optional("default", description.default);
    match option.form().filter(|_| purpose == Purpose::New) {
        Some(Form {
            label, part, below, ..
        }) => line
            .with("label", Value::spaced(label))
            .with("part", part.as_str())
            .with_optional("below", below),
        None => line,
    }
}
