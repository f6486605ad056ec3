//! The kind and the fields of each line of a study.

use super::line::Line;
use crate::{
    base::{Estimate, Fields, LineSink, Odds, SEED, Value},
    study::league::{Rank, Standing},
};

impl Line {
    pub(super) fn describe_study(&self, out: &mut impl LineSink) {
        match self {
            Self::Result {
                seed,
                tally,
                is_partial,
            } => {
                out.kind("result");
                out.field("games", Value::Number(tally.games()));
                SEED.write(*seed, out);
                out.field("wins", Value::Pair(tally.wins));
                out.field("rate", Value::Probability(tally.rate()));
                out.field("margin", Value::Probability(tally.margin()));
                out.field("actions", Value::Number(tally.actions));
                let [low, high] = tally.interval();
                out.field("low", Value::Probability(low));
                out.field("high", Value::Probability(high));
                describe_partial(*is_partial, out);
            }
            Self::Odds(odds) => {
                out.kind("odds");
                out.field("win", Value::Probability(odds.win));
                out.optional("actions", odds.actions.map(Value::Figure));
                describe_unfinished(odds, out);
                describe_estimate(odds.estimate.as_ref(), out);
            }
            Self::Cause(cause) => {
                out.kind("cause");
                out.field("name", cause.name.into());
            }
            Self::Grade { bot, grade, .. } => {
                out.kind("grade");
                out.field("bot", Value::name(bot));
                out.field("win", Value::Probability(grade.win));
                out.field("first", Value::Probability(grade.first));
                out.field("second", Value::Probability(grade.second));
                out.field("mistakes", Value::Figure(grade.mistakes));
                out.field("loss", Value::Figure(grade.loss));
                describe_estimate(grade.estimate.as_ref(), out);
            }
            Self::Tendency(tendency) => {
                out.kind("tendency");
                out.field("played", Value::Action(tendency.played));
                out.field("visits", Value::Figure(tendency.visits));
                out.field("loss", Value::Figure(tendency.loss));
                added("margin", tendency.margin, out);
            }
            Self::Theme(theme) => {
                out.kind("theme");
                out.field("name", theme.name.into());
                out.field("visits", Value::Figure(theme.visits));
                out.field("loss", Value::Figure(theme.loss));
                added("margin", theme.margin, out);
            }
            Self::Habit(habit) => {
                out.kind("habit");
                habit.position.position_fields(out);
                out.field("played", Value::Action(habit.played));
                out.field("best", Value::Action(habit.best));
                out.field("cost", Value::Probability(habit.cost));
                out.field("visits", Value::Figure(habit.visits));
                out.field("loss", Value::Figure(habit.loss));
            }
            Self::Standing(standing) => describe_standing(standing, out),
            Self::Pairing {
                bots: [one, two],
                odds,
            } => {
                out.kind("pairing");
                out.field("p1", Value::name(one));
                out.field("p2", Value::name(two));
                out.optional(
                    "win",
                    odds.as_ref().map(|odds| Value::Probability(odds.win)),
                );
                if let Some(odds) = odds {
                    describe_unfinished(odds, out);
                    added("margin", odds.estimate.map(|it| it.margin()), out);
                }
            }
            Self::Failed { bot, reason, .. } => {
                out.kind("failed");
                out.field("bot", Value::name(bot));
                out.field("reason", reason.as_str().into());
            }
            Self::Sheet { bot } => {
                out.kind("sheet");
                out.field("bot", Value::name(bot));
            }
            Self::SheetsMissing(error) => {
                out.kind("sheets-missing");
                out.field("code", error.code().as_str().into());
            }
            _ => unreachable!("the line has no fields"),
        }
    }
}

fn describe_standing(standing: &Standing, out: &mut impl LineSink) {
    out.kind("standing");
    let rank = match standing.rank {
        Some(Rank::At(rank)) => Some(Value::count(rank)),
        _ => None,
    };
    out.optional("rank", rank);
    out.field("bot", Value::name(&standing.bot));
    out.optional("win", standing.win.map(Value::Probability));
    out.optional("perfect", standing.perfect.map(Value::Probability));
    added("margin", standing.margin, out);
    added("perfect-margin", standing.perfect_margin, out);
    added(
        "unfinished",
        Some(standing.unfinished).filter(|&it| it > 0.0),
        out,
    );
    if let Some(Rank::Between { best, worst }) = standing.rank {
        out.field("best-rank", Value::count(best));
        out.field("worst-rank", Value::count(worst));
    }
    describe_partial(standing.rank.is_none(), out);
}

/// A chance that most lines lack, and for which a table then has no column.
fn added(key: &'static str, chance: Option<f64>, out: &mut impl Fields) {
    if let Some(chance) = chance {
        out.field(key, Value::Probability(chance));
    }
}

fn describe_unfinished(odds: &Odds, out: &mut impl Fields) {
    let unfinished = odds.actions.is_none().then_some(odds.unfinished);
    added("unfinished", unfinished, out);
}

fn describe_estimate(estimate: Option<&Estimate>, out: &mut impl Fields) {
    if let Some(estimate) = estimate {
        out.field("margin", Value::Probability(estimate.margin()));
        out.field("games", Value::Number(estimate.games));
    }
}

fn describe_partial(is_partial: bool, out: &mut impl Fields) {
    if is_partial {
        out.field("partial", "yes".into());
    }
}
