//! The study `policy`.

use super::{
    heat_map,
    options::{BUST, FINISH, RULES, TARGET},
    rules::Pig,
    thresholds::{Threshold, lowest_holds, thresholds},
};
use crate::{
    base::{Cause, Domain, Error, OPTIMAL, OneOf, Opt, PlainLine, PlayerOpt, Value},
    games::own_studies::{Asked, Findings, OwnStudy, StudyRequest},
};

/// The highest target for which `policy` lists every pair of scores.
pub(super) const MAX_POLICY_TARGET: u16 = 200;

const BOT: PlayerOpt = PlayerOpt {
    name: "bot",
    domain: Domain::Bot,
    default: Some(OPTIMAL),
    about: "the bot to study",
};

const TOTALS: Opt<OneOf<Asked>> = Opt::new(
    "totals",
    OneOf(&[("all", Asked::Everywhere), ("reached", Asked::WhereItGets)]),
    None,
    "which to ask about; else all, if the bot allows",
);

pub(super) const STUDY: OwnStudy<Pig> = OwnStudy {
    command: "policy",
    options: &[&BOT, &TARGET, &FINISH, &RULES, &BUST, &TOTALS],
    rows: "policy",
    run,
};

fn run(request: &StudyRequest<Pig>) -> Result<Findings, Error> {
    if request.start.target() > MAX_POLICY_TARGET {
        let message = format!("'policy' needs a target of at most {MAX_POLICY_TARGET}");
        return Err(Cause::GameLimit(message).into());
    }
    let (mut bot, asked) = (request.steady_bot)(&BOT, request.settings.given(&TOTALS)?)?;
    let thresholds = match asked {
        Asked::Everywhere => thresholds(&mut bot, &request.start, request.watch)?,
        Asked::WhereItGets => lowest_holds(&mut bot, &request.start)?,
    };
    Ok(Findings {
        lines: thresholds.iter().map(line).collect(),
        picture: heat_map::draw(&thresholds),
    })
}

fn line(threshold: &Threshold) -> PlainLine {
    let changes = threshold.changes.iter().copied().map(Value::from);
    PlainLine::new(STUDY.rows)
        .with("score", Value::score(threshold.score))
        .with_optional("hold", threshold.hold)
        .with("changes", Value::List(changes.collect()))
}
