//! Reasons in Pente Grammai: the counts in which two moves differ.

use super::reason::{CoachGame, Theme};
use crate::{
    game::{Action, Pente},
    player::{Count, Found},
    solve::Solver,
};

/// A count in which the best move and another differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub(crate) count: Count,
    pub(crate) best: Found,
    pub(crate) other: Found,
}

impl Difference {
    /// How far it favours the best move, by the weights of the level `hard`.
    pub(crate) fn lead(&self) -> i32 {
        self.count.weight() * (i32::from(self.best.size()) - i32::from(self.other.size()))
    }
}

impl CoachGame for Pente {
    type Facts = Vec<Difference>;

    /// One for each count, in their order.
    const THEMES: &[Theme] = &[
        Theme {
            name: Count::Point.as_str(),
            about: "giving up a point",
            advice: "Bring a piece home when you can, and leave it there.",
        },
        Theme {
            name: Count::ExtraTurn.as_str(),
            about: "missing an extra turn",
            advice: "Look for a move that lands on a sacred line.",
        },
        Theme {
            name: Count::Home.as_str(),
            about: "leaving few rolls that score",
            advice: "Spread your pieces over the six squares before your goal, and count the faces that would then bring one home.",
        },
        Theme {
            name: Count::Force.as_str(),
            about: "letting the other side keep its points",
            advice: "Block the other side's last pieces, so that some rolls leave it only a move off its goal.",
        },
        Theme {
            name: Count::Sacred.as_str(),
            about: "leaving few rolls that earn a turn",
            advice: "Count the faces that would next land a piece on either sacred line.",
        },
    ];
    const PUZZLES: &[usize] = &[1, 2, 2, 2, 3, 3, 4];

    fn theme(&self, best: Action, played: Action, solver: &mut Solver<Self>) -> &'static Theme {
        let differences = self.facts(best, played, solver);
        let first = differences.iter().find(|difference| difference.lead() > 0);
        first.map_or(&Theme::OTHER, |first| &Self::THEMES[first.count as usize])
    }

    fn facts(&self, best: Action, other: Action, _: &mut Solver<Self>) -> Vec<Difference> {
        let way = |action| self.moves().find(|way| Action::Move(way.piece) == action);
        let difference = |count: Count| {
            let [best, other] = [way(best)?, way(other)?].map(|way| count.after(self, way));
            (best.size() != other.size()).then_some(Difference { count, best, other })
        };
        // After a win there is nothing more to count.
        let wins = way(best).is_some_and(|way| self.is_won_by(way));
        Count::under(self.variant())
            .filter(|&count| !wins || count == Count::Point)
            .filter(|count| count.is_reliable(self.variant()))
            .filter_map(difference)
            .collect()
    }
}
