//! The kind and the fields of each data line: the one source of both wire forms.

use super::{Line, State};
use crate::{
    fields::{Fields, LineKind, LineSink, Value},
    game::{Action, Event, Move, Seat},
    games::{HUMAN, describe_status},
};

impl Line {
    pub(crate) fn describe(&self, out: &mut impl LineSink) {
        match self {
            Self::Game(setup) => {
                out.kind(LineKind::Game);
                out.field("name", setup.start.info().name.into());
                setup.start.rule_fields(out);
                setup.shared_fields(out);
            }
            Self::Event(event) => describe_event(*event, out),
            Self::State(state) => describe_state(state, out),
            Self::Move(step) => {
                out.kind(LineKind::Move);
                out.field("action", Value::Action(Action::Move(step.piece)));
                describe_move(*step, out);
            }
            Self::Hint(rating) => {
                out.kind(LineKind::Hint);
                out.field("action", Value::Action(rating.action));
                out.field("win", Value::Probability(rating.win));
                out.field("cost", Value::Probability(rating.cost));
            }
            Self::Count(difference) => {
                let sides = [
                    ("best", "best-faces", difference.best),
                    ("other", "other-faces", difference.other),
                ];
                out.kind(LineKind::Count);
                out.field("name", difference.count.as_str().into());
                for (key, faces_key, found) in sides {
                    let number = |number: u8| Value::Number(number.into());
                    out.field(key, number(found.size()));
                    out.optional(
                        faces_key,
                        found
                            .faces()
                            .map(|faces| Value::List(faces.map(number).collect())),
                    );
                }
            }
            Self::Stakes(stakes) => {
                let number = |total: u16| Value::Number(total.into());
                out.kind(LineKind::Stakes);
                out.optional("change", stakes.change.map(number));
                out.optional("hold", stakes.hold.map(number));
                out.optional("level", stakes.level.map(number));
                out.field("bust", Value::Probability(stakes.bust));
                out.field("bank", Value::Probability(stakes.bank));
            }
            Self::Reason(reason) => {
                out.kind(LineKind::Reason);
                out.field("best", Value::Action(reason.best.action));
                if let Some(other) = reason.other {
                    out.field("other", Value::Action(other.action));
                    out.field("cost", Value::Probability(other.cost));
                }
                out.optional("theme", reason.theme.map(Value::from));
                out.optional("warn", reason.warns.then(|| "yes".into()));
            }
            Self::Mistake {
                mistake,
                position,
                theme,
                by,
            } => {
                out.kind(LineKind::Mistake);
                out.field("number", Value::count(mistake.number));
                out.field("player", mistake.player.into());
                out.field("played", Value::Action(mistake.played));
                out.field("best", Value::Action(mistake.best));
                out.field("cost", Value::Probability(mistake.cost));
                position.position_fields(out);
                out.field("theme", (*theme).into());
                out.field("by", Value::name(by.as_deref().unwrap_or(HUMAN)));
            }
            Self::Point { number, win } => {
                out.kind(LineKind::Point);
                out.field("number", Value::count(*number));
                out.field("win", Value::Probability(*win));
            }
            Self::Summary(summary) => {
                out.kind(LineKind::Summary);
                out.field("player", summary.player.into());
                out.field("decisions", Value::count(summary.decisions));
                out.field("mistakes", Value::count(summary.mistakes));
                out.field("cost", Value::Probability(summary.cost));
                out.field("luck", Value::Probability(summary.luck));
            }
            Self::Chance(chance) => {
                out.kind(LineKind::Chance);
                out.field("player", Seat::One.into());
                out.field("start", Value::Probability(chance.start()));
                out.field("now", Value::Probability(chance.now()));
            }
            Self::Table {
                name,
                position,
                actions,
            } => {
                out.kind(LineKind::Table);
                out.field("name", Value::name(name));
                out.field("game", position.info().name.into());
                describe_status(position.status(), out);
                out.field("actions", Value::count(*actions));
            }
            Self::Undone { actions } => {
                out.kind(LineKind::Undone);
                out.field("actions", Value::count(*actions));
            }
            Self::Saved { actions } => {
                out.kind(LineKind::Saved);
                out.field("actions", Value::count(*actions));
            }
            Self::Engine { version, protocol } => {
                out.kind(LineKind::Engine);
                out.field("name", env!("CARGO_PKG_NAME").into());
                out.field("version", (*version).into());
                out.field("protocol", Value::Number((*protocol).into()));
            }
            Self::Capability(capability) => capability.describe(out),
            Self::Text(text) => out.text(text),
            Self::Drawing(row) => out.text(&row.to_string()),
            _ => self.describe_study(out),
        }
    }
}

#[inline]
fn describe_state(state: &State, out: &mut impl LineSink) {
    out.kind(LineKind::State);
    describe_status(state.position.status(), out);
    state.position.position_fields(out);
    out.field("legal", Value::Legal(state.legal, state.dice));
}

#[inline]
fn describe_event(event: Event, out: &mut impl LineSink) {
    let mut begin = |kind, player: Seat| {
        out.kind(kind);
        out.field("player", player.into());
    };
    match event {
        Event::Rolled { player, die, total } => {
            begin(LineKind::Rolled, player);
            out.field("die", Value::Number(die.pips().into()));
            if let Some(total) = total {
                out.field("total", Value::Number(total.into()));
            }
        }
        Event::Busted { player, lost } => {
            begin(LineKind::Busted, player);
            out.field("lost", Value::Number(lost.into()));
        }
        Event::Held {
            player,
            points,
            score,
        } => {
            begin(LineKind::Held, player);
            out.field("points", Value::Number(points.into()));
            out.field("score", Value::score(score));
        }
        Event::Moved { player, way, score } => {
            begin(LineKind::Moved, player);
            describe_move(way, out);
            out.field("score", Value::score(score));
        }
        Event::ExtraTurn { player } => begin(LineKind::ExtraTurn, player),
        Event::Passed { player } => begin(LineKind::Passed, player),
        Event::Resigned { player } => begin(LineKind::Resigned, player),
        Event::Won { player, score } => {
            begin(LineKind::Won, player);
            out.field("score", Value::score(score));
        }
    }
}

#[inline]
fn describe_move(step: Move, out: &mut impl Fields) {
    out.field("piece", Value::Piece(step.piece));
    out.field("from", Value::Place(step.from));
    out.field("to", Value::Place(step.to));
}
