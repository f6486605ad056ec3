//! Reasons in Pig: where the advice changes, and what a 1 and a hold would leave.

use super::reason::{CoachGame, Theme};
use crate::{
    game::{Action, Die, Finish, Game, Pig, Step},
    solve::Solver,
};

/// What hangs on the choice between rolling and holding.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stakes {
    /// The next turn total at which the best action is another. There is none if it lasts to the target.
    pub change: Option<u16>,
    /// The lowest total at which perfect play holds, if that is short of the target.
    pub hold: Option<u16>,
    /// The same if the other side had the mover's score.
    pub level: Option<u16>,
    /// The mover's win chance after a 1.
    pub bust: f64,
    /// The same after a hold.
    pub bank: f64,
}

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

impl CoachGame for Pig {
    type Facts = Stakes;

    const THEMES: &[Theme] = &[
        Theme {
            name: "early-behind",
            about: "holding early when behind",
            advice: "The further behind you are, the more you must risk: roll on past 21, by about one for each 8 points.",
        },
        Theme {
            name: "early-ahead",
            about: "holding early when level or ahead",
            advice: "Roll on to about 21, and to one less for each 8 points of your lead.",
        },
        Theme {
            name: "early-end",
            about: "holding when it is time to go for the win",
            advice: "Once either side is near the target, roll until you reach it.",
        },
        Theme {
            name: "late-behind",
            about: "rolling too long when behind",
            advice: "Being behind is worth only a little more risk: hold at 21, plus about one for each 8 points.",
        },
        Theme {
            name: "late-ahead",
            about: "rolling too long when level or ahead",
            advice: "Protect a lead: hold at about 21, and at one less for each 8 points of it.",
        },
    ];
    /// Each answer is right in half of them.
    const PUZZLES: &[usize] = &[0, 1, 2, 3, 4, 4];

    fn theme(&self, best: Action, _: Action, solver: &mut Solver<Self>) -> &'static Theme {
        let (score @ [own, other], total) = (self.standing(), self.total());
        let ahead = usize::from(own >= other);
        &Self::THEMES[match best {
            // Holding wins, under `finish=hold`.
            _ if self.has_enough() => return &Theme::OTHER,
            Action::Hold => 3 + ahead,
            _ if first_total(Action::Hold, self, score, total, solver).is_none() => 2,
            _ => ahead,
        }]
    }

    fn facts(&self, _: Action, other: Action, solver: &mut Solver<Self>) -> Stakes {
        let (score, mover) = (self.standing(), self.status().seat());
        let [bust, bank] = [Step::Roll(Die::ALL[0]), Step::Hold].map(|step| {
            let next = self.after(step, |_| ()).expect("both are legal");
            solver.worth(&next, mover)
        });
        // Where only a hold wins, rolling to the end ends with one.
        let ends_in_hold = self.finish() == Finish::Hold && other == Action::Hold;
        let end = ends_in_hold.then(|| self.target() - score[0]);
        let mut first = |action, score, least| first_total(action, self, score, least, solver);
        Stakes {
            change: first(other, score, self.total() + 1).or(end),
            hold: first(Action::Hold, score, Self::LEAST_TOTAL),
            level: first(Action::Hold, [score[0]; 2], Self::LEAST_TOTAL),
            bust,
            bank,
        }
    }
}
