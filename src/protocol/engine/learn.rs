//! `learn`: practice, for a client that stores a person's records and results.

use super::{context::Context, loading::load, session::AnySession};
use crate::{
    base::{Action, DiceMode, Error, PlainLine, Value},
    play::record::RecordSource,
    protocol::grammar::command::{LearnHere, LearnPast},
    study::practice::{Advice, Exercise, Learner, Outcome, Report, Round},
};

/// A step that is about the person's past, which `learner` holds.
pub(super) fn about_past(
    step: LearnPast,
    learner: &mut Learner,
    pasted: &str,
    context: Context,
) -> Result<Vec<PlainLine>, Error> {
    Ok(match step {
        LearnPast::Results => {
            *learner = Learner::new(pasted);
            Vec::new()
        }
        LearnPast::Game => {
            let mut game = load(RecordSource::Text(pasted), context)?;
            vec![report_line(learner.add_game(&mut *game))]
        }
        LearnPast::Advice => learner.advice().into_iter().map(advice_line).collect(),
        LearnPast::Round { game, seed } => {
            round_lines(learner.round(game, seed.unwrap_or_else(context.fresh))?)
        }
    })
}

/// A step that is about the game in play. None of them changes it.
pub(super) fn about_game(
    step: LearnHere,
    game: &mut dyn AnySession,
) -> Result<Vec<PlainLine>, Error> {
    match step {
        LearnHere::Mistakes => mistakes(game),
        LearnHere::Try { action, played } => judge(game, action, played),
        LearnHere::Prevented(action) => {
            let result = prevented(game, action)?;
            Ok(result.map(remember_line).into_iter().collect())
        }
    }
}

/// The mistakes that people made, as they saw them: on the same side, and with the same names.
fn mistakes(game: &mut dyn AnySession) -> Result<Vec<PlainLine>, Error> {
    let mut lines = Vec::new();
    for themed in game.review()?.peoples_mistakes() {
        let (mistake, position) = (themed.mistake, themed.position);
        let mut setup = game.setup();
        setup.bots[mistake.player.index()] = None;
        // With a real die, the choice to roll could not be made without naming a face.
        setup.dice = DiceMode::Auto;
        let mut exercise = Exercise::new(position, Some(mistake.played));
        exercise.command = setup.command_at(position);
        lines.push(exercise_line(&exercise).with("number", Value::count(mistake.number)));
    }
    Ok(lines)
}

fn judge(
    game: &dyn AnySession,
    action: Action,
    played: Option<Action>,
) -> Result<Vec<PlainLine>, Error> {
    let mut exercise = Exercise::with_choice(game.state().position)?;
    exercise.played = played.map(|it| exercise.legal(it)).transpose()?;
    let attempt = exercise.attempt(action)?;
    let solved = if attempt.is_solved { "yes" } else { "no" };
    Ok(vec![
        remember_line(attempt.result),
        PlainLine::new("verdict")
            .with("solved", solved)
            .with("exercise", Value::spaced(&exercise.as_player_one().command))
            .told(attempt.text),
    ])
}

/// The result to remember when a tutor has talked the mover out of `action`.
/// There is none between two people, as there is no telling whose mistake it would have been.
pub(crate) fn prevented(game: &dyn AnySession, action: Action) -> Result<Option<String>, Error> {
    let position = game.state().position;
    let exercise = Exercise::with_choice(position)?;
    let result = exercise.result(Outcome::Prevented, exercise.legal(action)?);
    let rival = game.setup().bot(position.status().seat().other());
    Ok(rival.map(|_| result))
}

fn remember_line(result: String) -> PlainLine {
    PlainLine::new("remember").with("result", Value::spaced(&result))
}

fn report_line(report: Report) -> PlainLine {
    PlainLine::new("report")
        .with("game", report.game)
        .with_optional("variant", report.variant.as_deref().map(Value::spaced))
        .with("against", Value::spaced(&report.against))
        .with("result", Value::spaced(&report.result))
        .with_optional("cost", report.cost.map(Value::Probability))
        .with_optional("luck", report.luck.map(Value::Probability))
}

fn advice_line(advice: Advice) -> PlainLine {
    PlainLine::new("advice")
        .with("game", advice.game)
        .with_optional("theme", advice.theme)
        .told(advice.text)
}

fn round_lines(round: Round) -> Vec<PlainLine> {
    let heading = PlainLine::new("round").with("length", Value::count(round.exercises.len()));
    let mut lines = vec![heading.told(round.introduction)];
    lines.extend(round.exercises.iter().map(exercise_line));
    lines
}

fn exercise_line(exercise: &Exercise) -> PlainLine {
    PlainLine::new("exercise")
        .with("command", Value::spaced(&exercise.command))
        .with_optional("variant", exercise.variant().as_deref().map(Value::spaced))
        .with_optional("played", exercise.played.map(Value::Action))
}
