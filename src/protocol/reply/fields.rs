//! The kind and the fields of each data line: the one source of both wire forms.

use super::line::{Line, State};
use crate::{
    base::{Action, DiceMode, HUMAN, Landing, LineSink, Seat, Value},
    play::setup::describe_status,
};

impl Line {
    pub(crate) fn describe(&self, out: &mut impl LineSink) {
        match self {
            Self::Game(setup) => {
                out.kind("game");
                out.field("name", setup.start.info().name.into());
                setup.start.rule_fields(out);
                setup.shared_fields(out);
            }
            Self::Event(event) => event.describe(out),
            Self::State(state) => describe_state(state, out),
            Self::Move(Landing {
                way: step, same, ..
            }) => {
                out.kind("move");
                out.field("action", Value::Action(Action::Move(step.piece)));
                step.describe(out);
                out.optional("same", same.map(Value::Action));
            }
            Self::Hint(rating) => {
                out.kind("hint");
                out.field("action", Value::Action(rating.action));
                out.field("win", Value::Probability(rating.win));
                out.field("cost", Value::Probability(rating.cost));
            }
            Self::Reason(reason) => {
                out.kind("reason");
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
                out.kind("mistake");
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
                out.kind("point");
                out.field("number", Value::count(*number));
                out.field("win", Value::Probability(*win));
            }
            Self::Summary(summary) => {
                out.kind("summary");
                out.field("player", summary.player.into());
                out.field("decisions", Value::count(summary.decisions));
                out.field("mistakes", Value::count(summary.mistakes));
                out.field("cost", Value::Probability(summary.cost));
                out.field("luck", Value::Probability(summary.luck));
            }
            Self::Chance(chance) => {
                out.kind("chance");
                out.field("player", Seat::One.into());
                out.field("start", Value::Probability(chance.start()));
                out.field("now", Value::Probability(chance.now()));
            }
            Self::Table {
                name,
                position,
                actions,
                ..
            } => {
                out.kind("table");
                out.field("name", Value::name(name));
                out.field("game", position.info().name.into());
                describe_status(position.status(), out);
                out.field("actions", Value::count(*actions));
            }
            Self::Undone { actions } => {
                out.kind("undone");
                out.field("actions", Value::count(*actions));
            }
            Self::Saved { actions } => {
                out.kind("saved");
                out.field("actions", Value::count(*actions));
            }
            Self::Engine { version, protocol } => {
                out.kind("engine");
                out.field("name", env!("CARGO_PKG_NAME").into());
                out.field("version", (*version).into());
                out.field("protocol", Value::Number((*protocol).into()));
            }
            Self::Capability(line)
            | Self::Client(line)
            | Self::Fact(line)
            | Self::Finding(line) => line.describe(out),
            Self::Text(text) => out.text(text),
            Self::Drawing(row) => out.text(&row.to_string()),
            _ => self.describe_study(out),
        }
    }
}

fn describe_state(state: &State, out: &mut impl LineSink) {
    out.kind("state");
    describe_status(state.position.status(), out);
    state.position.position_fields(out);
    let named = (state.dice == DiceMode::Manual).then(|| state.position.dice());
    out.field("legal", Value::Legal(state.legal, named));
}
