//! The options that set up any game.

use super::{
    declared::{Declared, Description, Opt, PlayerOpt},
    form::{Form, Part, ValueName},
    kinds::{Domain, OneOf, Seeds},
    names::Names,
    settings::Settings,
};
use crate::base::{
    dice::DiceMode,
    error::{Cause, Error},
    seat::Seat,
    seed::Seed,
    text::is_named,
    theme::Theme,
};

/// `None` leaves it to a coin.
pub(crate) const TURN: Opt<OneOf<Option<Seat>>> = Opt {
    name: "turn",
    aliases: &["first"],
    kind: OneOf(&[
        ("1", Some(Seat::One)),
        ("2", Some(Seat::Two)),
        ("random", None),
    ]),
    default: Some(Some(Seat::One)),
    about: "who has the first turn",
    form: Some(Form::new("Who starts", Part::Start).naming(&[
        ValueName::new("1", "Player 1", "Player 1 has the first turn."),
        ValueName::new("2", "Player 2", "Player 2 has the first turn."),
        ValueName::new(
            "random",
            "Toss a coin",
            "A coin decides who has the first turn.",
        ),
    ])),
};

pub(crate) const SEED: Opt<Seeds> = Opt::new("seed", Seeds, None, "fixes the dice; else fresh");

pub(crate) const DICE: Opt<OneOf<DiceMode>> = Opt::new(
    "dice",
    OneOf(&[("auto", DiceMode::Auto), ("manual", DiceMode::Manual)]),
    Some(DiceMode::Auto),
    "who rolls: kyboi, or you",
)
.asked(Form::new("Dice", Part::Start).naming(&[
    ValueName::new("auto", "On screen", "kyboi rolls for both players."),
    ValueName::new(
        "manual",
        "Real dice",
        "You roll for both players, and enter what comes up.",
    ),
]));

pub(crate) const NAMES: Opt<Names> = Opt::new("names", Names, None, "what the players are called");

pub(crate) const NO_OR_YES: OneOf<bool> = OneOf(&[("no", false), ("yes", true)]);

/// The option of `puzzle` that names one of a game's themes.
pub(crate) struct ThemeOpt(pub &'static [Theme]);

impl ThemeOpt {
    pub fn given(&self, settings: &Settings) -> Result<Option<&'static Theme>, Error> {
        let find = |word: &str| {
            let theme = self.0.iter().find(|it| is_named(word, it.name, &[]));
            theme.ok_or_else(|| Cause::bad_value(self.name(), self.describe().domain, word))
        };
        settings.text(self).map(find).transpose()
    }
}

impl Declared for ThemeOpt {
    fn names(&self) -> (&'static str, &'static [&'static str]) {
        ("theme", &[])
    }

    fn describe(&self) -> Description {
        Description {
            domain: Domain::OneOf(self.0.iter().map(|theme| theme.name).collect()),
            default: None,
            about: "the mistake that it invites",
        }
    }
}

/// The option that says who plays `seat` in a new game, or with no `default` in a study.
pub(crate) const fn player_option(seat: Seat, default: Option<&'static str>) -> PlayerOpt {
    PlayerOpt {
        name: seat_key(seat),
        domain: match default {
            Some(_) => Domain::Player,
            None => Domain::Bot,
        },
        default,
        about: ["player 1", "player 2"][seat.index()],
    }
}

pub(crate) const fn seat_key(seat: Seat) -> &'static str {
    ["p1", "p2"][seat.index()]
}

/// The given seed, or a fresh one.
pub(crate) fn given_or_fresh_seed(
    settings: &Settings,
    fresh: &dyn Fn() -> u64,
) -> Result<Seed, Error> {
    Ok(Seed(settings.given(&SEED)?.unwrap_or_else(fresh)))
}
