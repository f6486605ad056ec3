//! Pig's kinds of mistake, and the stakes of a choice: where the advice changes, and what a bust and a hold would leave.

use super::rules::{Finish, Pig};
use crate::base::{Action, Game, PlainLine, Seat, Solver, Theme, Value};

/// The lowest total from `least` on, and short of the target, at which `action` is best with these scores.
fn first_total(
    action: Action,
    rules: &Pig,
    score: [u16; 2],
    least: u16,
    solver: &mut Solver<Pig>,
) -> Option<u16> {
    let is_best = |&total: &u16| solver.best(&rules.at(score, total)) == Ok(Some(action));
    (least..rules.target() - score[0]).find(is_best)
}

const EARLY_BEHIND: Theme = Theme {
    name: "early-behind",
    about: "holding early when behind",
    advice: "When you are behind, roll on a little longer than usual. The further behind, the more you must risk.",
};

const EARLY_AHEAD: Theme = Theme {
    name: "early-ahead",
    about: "holding early when level or ahead",
    advice: "Roll on while a roll gains more on average than it risks. Only a big lead is a reason to stop sooner.",
};

const EARLY_END: Theme = Theme {
    name: "early-end",
    about: "holding when it is time to go for the win",
    advice: "Once either side is near the target, roll until you reach it.",
};

const LATE_BEHIND: Theme = Theme {
    name: "late-behind",
    about: "rolling too long when behind",
    advice: "Being behind is worth only a little more risk. Hold soon after a roll risks more than it gains on average.",
};

const LATE_AHEAD: Theme = Theme {
    name: "late-ahead",
    about: "rolling too long when level or ahead",
    advice: "Hold once a roll risks more than it gains on average. With a big lead, hold sooner.",
};

pub(super) const THEMES: &[Theme] = &[
    EARLY_BEHIND,
    EARLY_AHEAD,
    EARLY_END,
    LATE_BEHIND,
    LATE_AHEAD,
];

/// Each answer is right in half of them.
pub(super) const PUZZLE_THEMES: &[Theme] = &[
    EARLY_BEHIND,
    EARLY_AHEAD,
    EARLY_END,
    LATE_BEHIND,
    LATE_AHEAD,
    LATE_AHEAD,
];

pub(super) const TENDENCIES: &[(Action, &str)] = &[
    (Action::Roll, "Rolling when it should hold"),
    (Action::Hold, "Holding when it should roll"),
];

pub(super) fn theme(position: &Pig, best: Action, solver: &mut Solver<Pig>) -> &'static Theme {
    // With `finish=hold`, holding would have won.
    if position.has_enough() {
        return &Theme::OTHER;
    }
    let [own, other] = position.standing();
    let is_behind = own < other;
    if best == Action::Hold {
        return if is_behind { &LATE_BEHIND } else { &LATE_AHEAD };
    }
    if rolls_to_the_end(position, solver) {
        &EARLY_END
    } else if is_behind {
        &EARLY_BEHIND
    } else {
        &EARLY_AHEAD
    }
}

/// Whether perfect play rolls on from here until it has enough.
pub(super) fn rolls_to_the_end(position: &Pig, solver: &mut Solver<Pig>) -> bool {
    next_hold(position, solver).is_none()
}

/// The lowest total from here on at which perfect play holds, if that is short of the target.
pub(super) fn next_hold(position: &Pig, solver: &mut Solver<Pig>) -> Option<u16> {
    let least = position.total();
    first_total(Action::Hold, position, position.standing(), least, solver)
}

/// What hangs on the choice between rolling and holding. `other` is the action that is not the best.
pub(super) fn stakes(position: &Pig, other: Action, solver: &mut Solver<Pig>) -> PlainLine {
    let [own, theirs] = position.standing();
    // The mover's win chance after a bust, and after a hold.
    let bust = solver.worth(&position.at([theirs, own], 0), Seat::Two);
    let bank = solver.worth_after(position, position.status().seat(), Action::Hold);
    let mut first = |action, score, least| first_total(action, position, score, least, solver);
    // The next turn total at which the best action is another. There is none if it lasts to the target.
    let change = first(other, [own, theirs], position.total() + 1);
    // Where only a hold wins, rolling to the end ends with one.
    let ends_in_hold = position.finish() == Finish::Hold && other == Action::Hold;
    let end = ends_in_hold.then(|| position.target() - own);
    // Where perfect play first holds, and where it would if the other side had the mover's score.
    let hold = first(Action::Hold, [own, theirs], position.least_total());
    let level = first(Action::Hold, [own, own], position.least_total());
    PlainLine::new("stakes")
        .with_optional("change", change.or(end))
        .with_optional("hold", hold)
        .with_optional("level", level)
        .with("bust", Value::Probability(bust))
        .with("bank", Value::Probability(bank))
}
