//! Whether a program's answers follow from the position alone, so that exact figures are true of it.

use std::{collections::HashMap, sync::Arc};

use super::{answers::Answers, interview::Interview, program::Program};
use crate::{
    error::{Error, Fault, Lapse},
    game::{Seat, Status},
    games::ListedGame,
    limits::MAX_QUESTIONS,
    player::{Bot, Doubt, Player},
    referee::{Lots, Seed},
    watch::Watch,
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

impl<G: ListedGame> Memory<G> {
    pub fn note(&mut self, position: G, index: usize) {
        let earlier = self.answers.insert(position, index);
        self.has_changed |= earlier.is_some_and(|earlier| earlier != index);
    }
}

/// The answers of a steady program to every question, or why they will not do.
pub(super) fn examine<G: ListedGame>(
    program: &Arc<Program>,
    rules: &G,
    watch: &dyn Watch,
) -> Result<Result<Answers, Doubt>, Error> {
    if program.terms.is_live {
        return Ok(Err(Doubt::Live));
    }
    let total = rules.choices().take(MAX_QUESTIONS + 1).count();
    if total > MAX_QUESTIONS {
        return Err(Fault::ManyQuestions.into());
    }
    let (mut all, mut again, mut differs) = (Answers::default(), Memory::default(), false);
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
        Ok(()) if again.has_changed => Err(Doubt::Changes),
        Ok(()) if differs => Err(Doubt::Differs),
        Ok(()) => Ok(all),
        Err(error) => match error.lapse {
            None | Some(Lapse::Start | Lapse::Timeout) => return Err(error),
            Some(_) => Err(Doubt::Broke(error)),
        },
    })
}

/// The questions, in order, of games that are played from `answers` against each level and `random`.
fn trial<G: ListedGame>(rules: &G, answers: &Answers) -> Result<Vec<G>, Error> {
    let names = G::LADDER.into_iter().chain(["random"]);
    let rivals = names.map(|name| Bot::named(name, rules));
    let (mut rivals, mut questions) = (rivals.collect::<Result<Vec<_>, _>>()?, Vec::new());
    for game in 0..TRIAL {
        let start = rules.restarted().with_mover(Seat::BOTH[game as usize % 2]);
        let (mut position, lots) = (start.map_err(Fault::from)?, Lots::new(Seed(game)));
        let rival = game as usize % rivals.len();
        for (lot, face) in (0..LONGEST).map(|actions| lots.with_face(actions)) {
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
