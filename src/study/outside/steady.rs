//! Whether a program's answers follow from the position alone, so that exact figures are true of it.

use std::{collections::HashMap, sync::Arc};

use super::{answers::Answers, interview::Interview, program::Program};
use crate::{
    base::{
        BotFailure, Cause, Error, Level, Lots, Player, RANDOM, Seat, Seed, Status,
        limits::MAX_QUESTIONS, watch::Watch,
    },
    games::Listed,
    play::{bot::Bot, outside_player::WhyPlayed},
};

/// The games in which a program must show no change of mind.
pub(super) const TRIAL: u64 = 2000;

/// Of a longer game, the trial has only so many actions.
const LONGEST: usize = 1000;

/// The answers of one process.
#[derive(Default)]
pub(super) struct Memory<G> {
    pub answers: HashMap<G, usize>,
    pub has_changed: bool,
}

impl<G: Listed> Memory<G> {
    pub fn note(&mut self, position: G, index: usize) {
        let earlier = self.answers.insert(position, index);
        self.has_changed |= earlier.is_some_and(|earlier| earlier != index);
    }
}

/// The answers of a steady program to every question, or why they will not do.
pub(super) fn examine<G: Listed>(
    program: &Arc<Program>,
    rules: &G,
    watch: &dyn Watch,
) -> Result<Result<Answers, WhyPlayed>, Error> {
    if program.terms.is_live {
        return Ok(Err(WhyPlayed::Live));
    }
    let total = rules.choices().take(MAX_QUESTIONS + 1).count();
    if total > MAX_QUESTIONS {
        return Err(Cause::ManyQuestions.into());
    }
    let mut all = Answers::default();
    let mut again = Memory::default();
    let mut differs = false;
    let note = |position: G, index| all.insert(position.key(), index);
    let asked = Interview::new(program).ask_all(|| rules.choices(), total, watch, note);
    let asked = asked.and_then(|()| {
        let trial = trial(rules, &all)?;
        let note = |position: G, index| {
            again.note(position, index);
            differs |= all.get(position.key()) != Some(index);
        };
        Interview::new(program).ask_all(|| trial.clone().into_iter(), trial.len(), watch, note)
    });
    Ok(match asked {
        Ok(()) if again.has_changed => Err(WhyPlayed::Changes),
        Ok(()) if differs => Err(WhyPlayed::Differs),
        Ok(()) => Ok(all),
        Err(error) => match error.bot_failure {
            None | Some(BotFailure::Start | BotFailure::Timeout) => return Err(error),
            Some(_) => Err(WhyPlayed::Broke(error)),
        },
    })
}

/// The questions, in order, of games that are played from `answers` against each level and `random`.
fn trial<G: Listed>(rules: &G, answers: &Answers) -> Result<Vec<G>, Error> {
    let names = Level::ALL
        .iter()
        .map(|level| level.as_str())
        .chain([RANDOM]);
    let rivals = names.map(|name| Bot::named(name, rules));
    let (mut rivals, mut questions) = (rivals.collect::<Result<Vec<_>, _>>()?, Vec::new());
    for game in 0..TRIAL {
        let start = rules.restarted().with_mover(Seat::BOTH[game as usize % 2]);
        let mut position = start.map_err(Cause::from)?;
        let lots = Lots::new(Seed(game));
        let rival = game as usize % rivals.len();
        for (lot, face) in (0..LONGEST).map(|actions| lots.with_throw(actions, rules.dice())) {
            let action = match (position.status(), &*position.legal()) {
                (Status::Won(_), _) => break,
                (_, &[only]) => only,
                (Status::Turn(Seat::Two), _) => rivals[rival].choose(&position, lot),
                (Status::Turn(Seat::One), _) => {
                    let seen = position.seen();
                    questions.push(seen);
                    let index = answers.get(seen.key()).expect("it has been asked");
                    position.unseen(seen.legal()[index])
                }
            };
            let next = position.after(action.with_face(face), |_| ());
            position = next.expect("the action is legal");
        }
    }
    Ok(questions)
}
