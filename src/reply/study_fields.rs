//! The kind and the fields of each line of a study.

use super::Line;
use crate::{
    fields::{LineKind, LineSink, Value},
    games::options::SEED,
};

impl Line {
    pub(super) fn describe_study(&self, out: &mut impl LineSink) {
        match self {
            Self::Result { seed, tally } => {
                out.kind(LineKind::Result);
                out.field("games", Value::Number(tally.games()));
                SEED.write(*seed, out);
                out.field("wins", Value::Pair(tally.wins));
                out.field("rate", Value::Probability(tally.rate()));
                out.field("margin", Value::Probability(tally.margin()));
                out.field("actions", Value::Number(tally.actions));
                let [low, high] = tally.interval();
                out.field("low", Value::Probability(low));
                out.field("high", Value::Probability(high));
            }
            Self::Odds(odds) => {
                out.kind(LineKind::Odds);
                out.field("win", Value::Probability(odds.win));
                let ends = odds.actions.is_finite();
                out.optional("actions", ends.then_some(Value::Figure(odds.actions)));
                if !ends {
                    out.field("unfinished", Value::Probability(odds.unfinished));
                }
            }
            Self::Grade {
                bot,
                win,
                first,
                second,
                mistakes,
                loss,
            } => {
                out.kind(LineKind::Grade);
                out.field("bot", Value::name(bot));
                out.field("win", Value::Probability(*win));
                out.field("first", Value::Probability(*first));
                out.field("second", Value::Probability(*second));
                out.field("mistakes", Value::Figure(*mistakes));
                out.field("loss", Value::Figure(*loss));
            }
            Self::Tendency(tendency) => {
                out.kind(LineKind::Tendency);
                out.field("played", Value::Action(tendency.played));
                out.field("visits", Value::Figure(tendency.visits));
                out.field("loss", Value::Figure(tendency.loss));
            }
            Self::Theme(theme) => {
                out.kind(LineKind::Theme);
                out.field("name", theme.name.into());
                out.field("visits", Value::Figure(theme.visits));
                out.field("loss", Value::Figure(theme.loss));
            }
            Self::Habit(habit) => {
                out.kind(LineKind::Habit);
                habit.position.position_fields(out);
                out.field("played", Value::Action(habit.played));
                out.field("best", Value::Action(habit.best));
                out.field("cost", Value::Probability(habit.cost));
                out.field("visits", Value::Figure(habit.visits));
                out.field("loss", Value::Figure(habit.loss));
            }
            Self::Standing(standing) => {
                out.kind(LineKind::Standing);
                out.field("rank", Value::count(standing.rank));
                out.field("bot", Value::name(&standing.bot));
                out.optional("win", standing.win.map(Value::Probability));
                out.optional("perfect", standing.perfect.map(Value::Probability));
            }
            Self::Pairing {
                bots: [one, two],
                win,
            } => {
                out.kind(LineKind::Pairing);
                out.field("p1", Value::name(one));
                out.field("p2", Value::name(two));
                out.optional("win", win.map(Value::Probability));
            }
            Self::Failed { bot, reason } => {
                out.kind(LineKind::Failed);
                out.field("bot", Value::name(bot));
                out.field("reason", reason.as_str().into());
            }
            Self::Policy(threshold) => {
                let total = |&total: &u16| Value::Number(total.into());
                out.kind(LineKind::Policy);
                out.field("score", Value::score(threshold.score));
                out.optional("hold", threshold.hold.as_ref().map(total));
                out.field(
                    "changes",
                    Value::List(threshold.changes.iter().map(total).collect()),
                );
            }
            _ => unreachable!("the line has no fields"),
        }
    }
}
