//! Pig's options.

use super::{
    rules::{Finish, Pig},
    throws::{Rules, Throws},
};
use crate::base::{Form, Integer, OneOf, Opt, Pair, Part, ValueName};

pub(super) const TARGET: Opt<Integer<u16>> = Opt::new(
    "target",
    Integer(1, Pig::MAX_TARGET),
    Some(Pig::STANDARD_TARGET),
    "the points that win",
)
.asked(Form::new("Target", Part::Rules));

pub(super) const FINISH: Opt<OneOf<Finish>> = Opt::new(
    "finish",
    OneOf(&[("reach", Finish::Reach), ("hold", Finish::Hold)]),
    Some(Finish::Reach),
    "whether a win must be banked",
)
.asked(Form::new("Finish", Part::Rules).naming(&[
    ValueName::new(
        "reach",
        "On reaching it",
        "You win as soon as your points reach the target.",
    ),
    ValueName::new(
        "hold",
        "By holding",
        "You must hold to win, even when you have enough points.",
    ),
]));

pub(super) const RULES: Opt<OneOf<Rules>> = Opt::new(
    "rules",
    OneOf(&[
        ("classic", Rules::Classic),
        ("two-dice", Rules::TwoDice),
        ("no-wipe", Rules::NoWipe),
        ("big", Rules::Big),
    ]),
    Some(Throws::CLASSIC.rules),
    "how the dice count",
)
.asked(Form::new("Rules", Part::Rules).naming(&[
    ValueName::new(
        "classic",
        "One die",
        "The usual game. The bust face loses the turn total.",
    ),
    ValueName::new(
        "two-dice",
        "Two dice",
        "One bust face loses the turn total, and two lose your whole score.",
    ),
    ValueName::new(
        "no-wipe",
        "Two dice, safe score",
        "A bust face loses the turn total, but never your score.",
    ),
    ValueName::new(
        "big",
        "Big Pig",
        "Two dice. Doubles count twice, and two bust faces add 25.",
    ),
]));

pub(super) const BUST: Opt<Integer<u8>> = Opt::new(
    "bust",
    Integer(1, 6),
    Some(Throws::CLASSIC.bust.pips()),
    "the face that busts",
)
.asked(Form::new("Bust face", Part::Rules));

pub(super) const SCORE: Opt<Pair> = Opt::new(
    "score",
    Pair(Pig::MAX_TARGET),
    Some([0, 0]),
    "the banked points",
)
.asked(Form::new("Head start", Part::Start).below(TARGET.name));

pub(super) const TOTAL: Opt<Integer<u16>> = Opt::new(
    "total",
    Integer(0, Pig::MAX_TOTAL),
    Some(0),
    "the turn total",
);
