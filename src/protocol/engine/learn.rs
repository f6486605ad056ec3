//! `learn`: practice, for a client that stores a person's records and results.

use super::{context::Context, loading::load, session::AnySession};
use crate::{
    base::{Action, DiceMode, Error, PlainLine, Value},
    play::record::RecordSource,
    protocol::grammar::command::LearnStep,
    study::practice::{Advice, Exercise, Learner, Outcome, Report, Round},
};

/// `learner` holds the person's past. Only some steps need a game `in_play`, and none changes it.
pub(super) fn run(
    step: LearnStep,
    learner: &mut Learner,
    in_play: Result<&mut dyn AnySession, Error>,
    pasted: &str,
    context: Context,
) -> Result<Vec<PlainLine>, Error> {
    Ok(match step {
        LearnStep::Results => {
            *learner = Learner::new(pasted);
            Vec::new()
        }
        LearnStep::Game => {
            let mut game = load(RecordSource::Text(pasted), context)?;
            vec![report_line(learner.add_game(&mut *game))]
        }
        LearnStep::Advice => learner.advice().into_iter().map(advice_line).collect(),
        LearnStep::Round { game, seed } => {
            round_lines(learner.round(game, seed.unwrap_or_else(context.fresh))?)
        }
        LearnStep::Mistakes => mistakes(in_play?)?,
        LearnStep::Try { action, played } => judge(in_play?, action, played)?,
        LearnStep::Prevented(action) => {
            Vec::from_iter(prevented(in_play?, action)?.map(remember_line))
        }
    })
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
            .with_sentence(attempt.text),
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
        .with_sentence(advice.text)
}

fn round_lines(round: Round) -> Vec<PlainLine> {
    let heading = PlainLine::new("round").with("length", Value::count(round.exercises.len()));
    let mut lines = vec![heading.with_sentence(round.introduction)];
    lines.extend(round.exercises.iter().map(exercise_line));
    lines
}

fn exercise_line(exercise: &Exercise) -> PlainLine {
    PlainLine::new("exercise")
        .with("command", Value::spaced(&exercise.command))
        .with_optional("variant", exercise.variant().as_deref().map(Value::spaced))
        .with_optional("played", exercise.played.map(Value::Action))
}
