//! The options that every game shares, and how `new` and `match` act on them.

use super::{GameEntry, Playable};
use crate::{
    engine::session::Session,
    error::{Error, Fault},
    game::Seat,
    player::{Bot, BotSpec, HireError},
    reply::Line,
    study::play_match,
    syntax::{
        command::Purpose,
        options::{Choice, Declared, Integer, Opt, SeatOpt, Seeds, Settings},
    },
    table::{DiceMode, Referee, Seed},
    text::{phrase::alternatives, quote},
};

pub(crate) const HUMAN: &str = "human";

/// Hears how many games a match will have, and returns what hears how many are
/// done. That can stop the match, and is dropped when it ends, however it ends.
pub(crate) type Progress = fn(u64) -> Box<dyn Fn(u64) -> Result<(), Fault> + Sync>;

/// `None` leaves it to a coin.
pub(crate) const TURN: Opt<Choice<Option<Seat>>> = Opt {
    name: "turn",
    aliases: &["first"],
    kind: Choice(&[
        ("1", Some(Seat::One)),
        ("2", Some(Seat::Two)),
        ("random", None),
    ]),
    default: Some(Some(Seat::One)),
    about: "who starts",
};

pub(crate) const SEED: Opt<Seeds> = Opt {
    name: "seed",
    aliases: &[],
    kind: Seeds,
    default: None,
    about: "fixes the dice; else fresh",
};

pub(crate) const DICE: Opt<Choice<DiceMode>> = Opt {
    name: "dice",
    aliases: &[],
    kind: Choice(&[("auto", DiceMode::Auto), ("manual", DiceMode::Manual)]),
    default: Some(DiceMode::Auto),
    about: "manual is for a real die",
};

/// Who starts the odd games, and who the even ones.
const MATCH_TURN: Opt<Choice<[Seat; 2]>> = Opt {
    name: TURN.name,
    aliases: TURN.aliases,
    kind: Choice(&[
        ("1", [Seat::One; 2]),
        ("2", [Seat::Two; 2]),
        ("alternate", Seat::BOTH),
    ]),
    default: Some(Seat::BOTH),
    about: TURN.about,
};

const GAMES: Opt<Integer<u64>> = Opt {
    name: "games",
    aliases: &[],
    kind: Integer(1, 1_000_000_000),
    default: Some(10_000),
    about: "how many to play",
};

static MATCH_SEATS: [SeatOpt; 2] = SeatOpt::both([None; 2]);

pub(crate) fn seats(game: &'static GameEntry, purpose: Purpose) -> &'static [SeatOpt; 2] {
    match purpose {
        Purpose::New => &game.seats,
        Purpose::Match => &MATCH_SEATS,
    }
}

pub(crate) fn shared_options(purpose: Purpose) -> &'static [&'static dyn Declared] {
    match purpose {
        Purpose::New => &[&TURN, &SEED, &DICE],
        Purpose::Match => &[&MATCH_TURN, &SEED, &GAMES],
    }
}

/// `new`: a game that may have `limit` actions, after the bots have had their say.
pub(crate) fn open<G: Playable>(
    settings: &Settings,
    limit: usize,
) -> Result<Box<dyn Session>, Error> {
    let seed = checked_seed::<G>(settings, Purpose::New)?;
    let turn = settings.get(&TURN)?.unwrap_or_else(|| seed.coin());
    let dice = settings.get(&DICE)?;
    let start = G::set_up(settings, turn)?;
    let [one, two] = G::SEATS.map(|option| {
        let name = settings.text(&option).or(option.default).unwrap_or(HUMAN);
        player(option.name(), name, &start)
    });
    let players = [one?, two?];
    let mut referee = Referee::new(start, seed.0, dice).limited_to(limit);
    for (seat, player) in Seat::BOTH.into_iter().zip(players) {
        referee.seat(seat, player).map_err(Fault::from)?;
    }
    Ok(Box::new(referee))
}

/// `match`.
pub(crate) fn run_match<G: Playable>(
    settings: &Settings,
    progress: Progress,
) -> Result<Line, Error> {
    let seed = checked_seed::<G>(settings, Purpose::Match)?;
    let games = settings.get(&GAMES)?;
    let [odd, even] = settings
        .get(&MATCH_TURN)?
        .map(|turn| G::set_up(settings, turn));
    let starts = [odd?, even?];
    let [one, two] = MATCH_SEATS.each_ref().map(|option| {
        let name = option.name();
        let missing = || Fault::MissingOption {
            name,
            takes: names::<G>(None),
        };
        bot(name, settings.text(option).ok_or_else(missing)?, &starts[0])
    });
    let tally = play_match(starts, &[one?, two?], seed, games, &progress(games))?;
    Ok(Line::Result {
        seed: seed.0,
        tally,
    })
}

/// Checks the keys, then takes the given seed or a fresh one.
fn checked_seed<G: Playable>(settings: &Settings, purpose: Purpose) -> Result<Seed, Error> {
    settings.check(&G::ENTRY.options(purpose), [purpose.verb(), G::NAME])?;
    Ok(settings.given(&SEED)?.map_or_else(Seed::fresh, Seed))
}

/// The bot that `name` selects, or `None` for a human. `asker` is the option or command.
pub(crate) fn player<G: Playable>(
    asker: &'static str,
    name: &str,
    position: &G,
) -> Result<Option<Bot<G>>, Error> {
    if name.eq_ignore_ascii_case(HUMAN) {
        return Ok(None);
    }
    hire(asker, name, position, Some(HUMAN)).map(Some)
}

/// The bot that `name` selects. `asker` is the option or command.
pub(crate) fn bot<G: Playable>(
    asker: &'static str,
    name: &str,
    position: &G,
) -> Result<Bot<G>, Error> {
    hire(asker, name, position, None)
}

fn hire<G: Playable>(
    asker: &'static str,
    name: &str,
    position: &G,
    also: Option<&str>,
) -> Result<Bot<G>, Error> {
    let fault = |error| match error {
        HireError::TooLarge(error) => error.into(),
        HireError::Unknown => Fault::BadValue {
            name: asker,
            takes: names::<G>(also),
            word: quote::word(name),
        },
    };
    Ok(Bot::hire(name, position).map_err(fault)?)
}

/// The names that would work, for a message.
fn names<G: Playable>(also: Option<&str>) -> String {
    let describe = |bot: &BotSpec<G>| match bot.max_number {
        Some(max) => format!("{} (N from 1 to {max})", bot.pattern()),
        None => bot.pattern(),
    };
    let names = also
        .map(String::from)
        .into_iter()
        .chain(G::bots().map(describe));
    format!("{} in {}", alternatives(names), G::NAME)
}
