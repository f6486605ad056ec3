//! The fields of a study's figures, which are the keys of its lines and the columns of its CSV.

use crate::{
    base::{Estimate, Fields, Odds, SEED, Value},
    study::{
        league::{HeadToHead, Rank, Standing},
        matches::PlayedMatch,
        report::GradedBot,
    },
};

pub(super) fn describe_match(played: &PlayedMatch, out: &mut impl Fields) {
    let tally = &played.tally;
    out.field("games", Value::Number(tally.games()));
    SEED.write(played.seed, out);
    out.field("wins", Value::Pair(tally.wins));
    out.field("rate", Value::Probability(tally.rate()));
    out.field("margin", Value::Probability(tally.margin()));
    out.field("actions", Value::Number(tally.actions));
    let [low, high] = tally.interval();
    out.field("low", Value::Probability(low));
    out.field("high", Value::Probability(high));
    flag("partial", played.is_partial, out);
}

pub(super) fn describe_odds(odds: &Odds, out: &mut impl Fields) {
    out.field("win", Value::Probability(odds.win));
    out.optional("actions", odds.actions.map(Value::Figure));
    describe_unfinished(odds, out);
    describe_estimate(odds.estimate.as_ref(), out);
}

pub(super) fn describe_grade(GradedBot { bot, grade, .. }: &GradedBot, out: &mut impl Fields) {
    out.field("bot", Value::name(bot));
    out.field("win", Value::Probability(grade.win));
    out.field("first", Value::Probability(grade.first));
    out.field("second", Value::Probability(grade.second));
    out.field("mistakes", Value::Figure(grade.mistakes));
    out.field("loss", Value::Figure(grade.loss));
    describe_estimate(grade.estimate.as_ref(), out);
}

pub(super) fn describe_pairing(HeadToHead { bots, odds }: &HeadToHead, out: &mut impl Fields) {
    out.field("p1", Value::name(&bots[0]));
    out.field("p2", Value::name(&bots[1]));
    if let Some(odds) = odds {
        out.field("win", Value::Probability(odds.win));
        describe_unfinished(odds, out);
        margin(odds.estimate.map(|it| it.margin()), out);
    }
}

pub(super) fn describe_standing(standing: &Standing, out: &mut impl Fields) {
    let rank = standing.rank.and_then(Rank::number);
    out.optional("rank", rank.map(Value::count));
    out.field("bot", Value::name(&standing.bot));
    out.optional("win", standing.win.map(Value::Probability));
    out.optional("perfect", standing.perfect.map(Value::Probability));
    margin(standing.margin, out);
    added("perfect-margin", standing.perfect_margin, out);
    let unfinished = Some(standing.unfinished).filter(|&it| it > 0.0);
    added("unfinished", unfinished, out);
    if let Some([best, worst]) = standing.rank.and_then(Rank::range) {
        out.field("best-rank", Value::count(best));
        out.field("worst-rank", Value::count(worst));
    }
    flag("too-slow", standing.rank == Some(Rank::TooSlow), out);
    flag("yardstick", standing.rank == Some(Rank::Yardstick), out);
    flag("partial", standing.rank.is_none(), out);
}

pub(super) fn margin(margin: Option<f64>, out: &mut impl Fields) {
    added("margin", margin, out);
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

/// A key that is there only if it is true.
fn flag(key: &'static str, is_true: bool, out: &mut impl Fields) {
    if is_true {
        out.field(key, "yes".into());
    }
}
