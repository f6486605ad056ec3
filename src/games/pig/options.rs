//! Pig's options, and the fields that give them back.

use super::rules::{Finish, Pig};
use crate::base::{
    Choice, Error, Fields, Form, Game, Integer, Opt, Pair, Part, Seat, Settings, ValueName,
};

pub(super) const TARGET: Opt<Integer<u16>> = Opt::new(
    "target",
    Integer(1, Pig::MAX_TARGET),
    Some(Pig::STANDARD_TARGET),
    "the points that win",
)
.asked(Form::new("Target", Part::Rules));

pub(super) const FINISH: Opt<Choice<Finish>> = Opt::new(
    "finish",
    Choice(&[("reach", Finish::Reach), ("hold", Finish::Hold)]),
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

pub(super) fn set_up(settings: &Settings, turn: Seat) -> Result<Pig, Error> {
    let target = settings.get(&TARGET)?;
    let score = settings.get(&SCORE)?;
    let finish = settings.get(&FINISH)?;
    let kind = match finish {
        Finish::Reach => Integer(0, Pig::MAX_TARGET),
        Finish::Hold => TOTAL.kind,
    };
    let total = settings.get(&Opt { kind, ..TOTAL })?;
    Ok(Pig::with_finish(target, finish, turn, score, total)?)
}

pub(super) fn rule_fields(position: &Pig, out: &mut impl Fields) {
    TARGET.write(position.target(), out);
    if position.finish() == Finish::Hold {
        FINISH.write(Finish::Hold, out);
    }
}

pub(super) fn position_fields(position: &Pig, out: &mut impl Fields) {
    SCORE.write(position.score(), out);
    TOTAL.write(position.total(), out);
}
