//! Reasons in Pente Grammai: the counts in which two moves differ.

use super::{
    counts::{Count, Found},
    rules::Pente,
};
use crate::base::{Action, Move, PlainLine, Theme, Value};

/// A count in which the best move and another differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Difference {
    pub count: Count,
    pub best: Found,
    pub other: Found,
}

impl Difference {
    pub fn of(count: Count, position: &Pente, best: Move, other: Move) -> Self {
        let [best, other] = [best, other].map(|way| count.after(position, way));
        Self { count, best, other }
    }

    /// How far it favours the best move, by the weights of the level `hard`.
    pub fn lead(&self) -> i32 {
        self.count.weight() * (i32::from(self.best.size()) - i32::from(self.other.size()))
    }

    pub fn line(&self) -> PlainLine {
        let size = |found: Found| u16::from(found.size());
        let faces = |found: Found| {
            let faces = found.faces().map(|pips| Value::Number(pips.into()));
            matches!(found, Found::Faces(_)).then(|| Value::List(faces.collect()))
        };
        PlainLine::new("count")
            .with("name", self.count.as_str())
            .with("best", size(self.best))
            .with_optional("best-faces", faces(self.best))
            .with("other", size(self.other))
            .with_optional("other-faces", faces(self.other))
    }
}

const POINT: Theme = Theme {
    name: Count::Point.as_str(),
    about: "leaving or missing the goal",
    advice: "Move a piece to the goal when you can, and leave it there.",
};

const EXTRA_TURN: Theme = Theme {
    name: Count::ExtraTurn.as_str(),
    about: "missing an extra turn",
    advice: "Look for a move that lands on a sacred line.",
};

const HOME: Theme = Theme {
    name: Count::Home.as_str(),
    about: "leaving few rolls that reach the goal",
    advice: "Spread your pieces over the six squares before your goal, so that more rolls take one there.",
};

const FORCE: Theme = Theme {
    name: Count::Force.as_str(),
    about: "letting the other side stay on its goal",
    advice: "Block the other side's last pieces, so that some rolls force a piece off its goal.",
};

const SACRED: Theme = Theme {
    name: Count::Sacred.as_str(),
    about: "leaving few rolls that earn a turn",
    advice: "Count the rolls that would next take a piece to either sacred line.",
};

pub(super) const THEMES: &[Theme] = &[POINT, EXTRA_TURN, HOME, FORCE, SACRED];

pub(super) const PUZZLE_THEMES: &[Theme] = &[EXTRA_TURN, HOME, HOME, HOME, FORCE, FORCE, SACRED];

/// That of the first count that favours the best move.
pub(super) fn theme(position: &Pente, best: Action, played: Action) -> &'static Theme {
    let differences = differences(position, way(position, best), way(position, played));
    let first = differences.iter().find(|difference| difference.lead() > 0);
    let theme = first.and_then(|first| THEMES.iter().find(|it| it.name == first.count.as_str()));
    theme.unwrap_or(&Theme::OTHER)
}

/// The move that a legal action makes, where there is a choice.
pub(super) fn way(position: &Pente, action: Action) -> Move {
    let way = position
        .moves()
        .find(|way| Some(way.piece) == action.piece());
    way.expect("a choice is between legal moves")
}

pub(super) fn differences(position: &Pente, best: Move, other: Move) -> Vec<Difference> {
    // After a win there is nothing more to count.
    let wins = position.is_won_by(best);
    Count::under(position.variant())
        .filter(|&count| !wins || count == Count::Point)
        .filter(|count| count.is_reliable(position.variant()))
        .map(|count| Difference::of(count, position, best, other))
        .filter(|difference| difference.lead() != 0)
        .collect()
}
