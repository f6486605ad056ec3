//! The commands that study bots, and their options.

use crate::{
    base::{
        CommandOptions, Declared, Domain, Integer, OneOf, Opt, PlayerOpt, SEED, Seat, Seeds, TURN,
        player_option,
        text::{alternatives, named_enum},
    },
    games::{Listed, Position, games, with_game},
};

named_enum! {
    /// A command that studies bots.
    pub(crate) enum StudyKind {
        Match = "match",
        Odds = "odds",
        Grade = "grade",
        League = "league",
        Policy = "policy",
        Solo = "solo",
    }
}

/// That of a study in which only some bots need dice.
pub(crate) const PLAY_SEED: Opt<Seeds> = Opt {
    default: Some(1),
    about: "for bots judged by play",
    ..SEED
};

/// Who starts the odd games, and who the even ones.
pub(crate) const TURNS: Opt<OneOf<[Seat; 2]>> = Opt {
    name: TURN.name,
    aliases: TURN.aliases,
    kind: OneOf(&[
        ("1", [Seat::One; 2]),
        ("2", [Seat::Two; 2]),
        ("alternate", Seat::BOTH),
    ]),
    default: Some(Seat::BOTH),
    about: TURN.about,
    form: None,
};

pub(crate) const GAME_COUNT: Opt<Integer<u64>> = Opt::new(
    "games",
    Integer(1, 1_000_000_000),
    Some(10_000),
    "how many to play",
);

/// The two bots that are compared.
pub(crate) static RIVALS: [PlayerOpt; 2] = [
    player_option(Seat::One, None),
    player_option(Seat::Two, None),
];

pub(crate) const GRADED: PlayerOpt = PlayerOpt {
    name: "bot",
    domain: Domain::Bot,
    default: None,
    about: "the bot to study",
};

pub(crate) const ENTRANTS: PlayerOpt = PlayerOpt {
    name: "bots",
    domain: Domain::Bots,
    default: None,
    about: "else each --bot, against optimal too",
};

/// How a reply has the sheets.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SheetsAs {
    Text,
    /// The same, and then in parts, which a front end can fit to its screen.
    Parts,
}

pub(crate) const SHEETS: Opt<OneOf<Option<SheetsAs>>> = Opt::new(
    "sheets",
    OneOf(&[
        ("no", None),
        ("yes", Some(SheetsAs::Text)),
        ("parts", Some(SheetsAs::Parts)),
    ]),
    Some(None),
    "add a sheet for each outside bot",
);

/// Who is to read a CSV.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CsvFor {
    Program,
    Excel,
}

pub(crate) const CSV: Opt<OneOf<Option<CsvFor>>> = Opt::new(
    "csv",
    OneOf(&[
        ("no", None),
        ("yes", Some(CsvFor::Program)),
        ("excel", Some(CsvFor::Excel)),
    ]),
    Some(None),
    "add the rows of --csv",
);

impl StudyKind {
    /// The options that it takes for `game`. `None` if that game does not have this study.
    pub fn options(self, game: Position) -> Option<CommandOptions> {
        let info = game.info();
        let of_two_bots = |shared| CommandOptions {
            players: &RIVALS,
            shared,
            own: [info.rule_options, info.position_options].concat(),
        };
        let of_whole_games = |shared, own: &[&'static dyn Declared]| CommandOptions {
            players: &[],
            shared,
            own: own.into(),
        };
        let rules = info.rule_options;
        Some(match self {
            Self::Match => of_two_bots(const { &[&TURNS, &SEED, &GAME_COUNT] }),
            Self::Odds => of_two_bots(const { &[&TURNS, &PLAY_SEED] }),
            Self::Grade => of_whole_games(const { &[&GRADED, &PLAY_SEED] }, rules),
            Self::League => {
                of_whole_games(const { &[&ENTRANTS, &PLAY_SEED, &SHEETS, &CSV] }, rules)
            }
            _ => of_whole_games(&[], with_game!(game, game => self.own_options(game))?),
        })
    }

    fn own_options<G: Listed>(self, _: G) -> Option<&'static [&'static dyn Declared]> {
        Some(G::own_study(self.as_str())?.options)
    }

    /// The names of the games that have it, for a message.
    pub fn game_names(self) -> String {
        let having = games().filter(|&game| self.options(game).is_some());
        alternatives(having.map(|game| game.info().name))
    }
}
