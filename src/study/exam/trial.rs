//! The questions of games that are played from a bot's table, with their true counts.
//! A steady bot answers them as its table does.

use std::collections::HashMap;

use super::{
    question::{Decision, Question, TurnCount},
    table::DecisionTable,
};
use crate::{
    base::{Action, Error, Level, Lots, Player, RANDOM, Seat, Seed, Status},
    games::Examinable,
    play::bot::Bot,
};

/// The games for the first fresh process, which show a bot that remembers or learns.
const GAMES: u32 = 2000;

/// The games for each later one, which need only show that it has the same plan.
const FEWER_GAMES: u32 = 200;

/// Of a longer game, the trial has only so many actions.
const LONGEST_GAME: usize = 1000;

/// About so many turns are added in which every roll is the lowest. Games seldom have such counts of rolls.
const LONG_TURNS: usize = 300;

/// How a process's answers compare with the table.
#[derive(PartialEq)]
pub(super) enum Agreement {
    Same,
    /// It gave two answers in one position, at one count of rolls.
    Changes,
    /// It differs, but never on a turn's first roll, so the count of rolls may be the reason.
    DiffersAfterMoreRolls,
    Differs,
}

/// The questions for the first fresh process.
pub(super) fn questions<G: Examinable>(
    rules: &G,
    table: &DecisionTable<G>,
) -> Result<Vec<Question<G>>, Error> {
    let names = Level::ALL
        .iter()
        .map(|level| level.as_str())
        .chain([RANDOM]);
    let rivals = names.map(|name| Bot::named(name, rules));
    let mut rivals = rivals.collect::<Result<Vec<_>, _>>()?;
    let mut questions = Vec::new();
    for game in 0..GAMES {
        let start = rules
            .restarted()
            .with_mover(Seat::BOTH[game as usize % 2])?;
        let rival = game as usize % rivals.len();
        play(start, table, &mut rivals[rival], game, &mut questions);
    }
    let spacing = rules.first_choices().count().div_ceil(LONG_TURNS).max(1);
    for first in rules.first_choices().step_by(spacing) {
        let rolls_on = |it: &G| table.action(it) == Action::Roll && !it.is_last_question();
        let lowest_roll = |it: &G| rolls_on(it).then(|| it.choices_after_a_roll().next())?;
        let turn = std::iter::successors(Some(first), lowest_roll);
        questions.extend(turn.map(|position| Question {
            position,
            turns: 0,
            games: GAMES,
        }));
    }
    Ok(questions)
}

/// Those of `all` that are for each later process.
pub(super) fn fewer<G: Copy>(all: &[Question<G>]) -> &[Question<G>] {
    &all[..all.partition_point(|question| question.games < FEWER_GAMES)]
}

/// Adds the questions that player 1 gets in one game.
fn play<G: Examinable>(
    start: G,
    table: &DecisionTable<G>,
    rival: &mut Bot<G>,
    games: u32,
    questions: &mut Vec<Question<G>>,
) {
    let lots = Lots::new(Seed(games.into()));
    let mut position = start;
    let mut turns = TurnCount::default();
    for actions in 0..LONGEST_GAME {
        let (lot, throw) = lots.with_throw(actions, position.dice());
        let action = match position.status() {
            Status::Won(_) => return,
            Status::Turn(Seat::Two) => rival.choose(&position, lot),
            Status::Turn(Seat::One) => {
                turns.add(&position);
                if position.legal().len() > 1 {
                    questions.push(Question {
                        position: position.seen(),
                        turns: turns.finished(),
                        games,
                    });
                }
                table.action(&position)
            }
        };
        let next = position.after(action.with_face(throw), |_| ());
        // The table has no counts for a turn that goes on past its last question.
        if action == Action::Roll && position.is_last_question() {
            return;
        }
        position = next.expect("the action is legal");
    }
}

pub(super) fn compare<G: Examinable>(
    table: &DecisionTable<G>,
    questions: &[Question<G>],
    answers: &[Decision],
) -> Agreement {
    let positions = questions.iter().map(|question| question.position);
    let given = || positions.clone().zip(answers.iter().map(|it| it.action()));
    let differences = given().filter(|(position, action)| table.action(position) != *action);
    let Some(fewest_rolls) = differences.map(|(position, _)| position.rolls()).min() else {
        return Agreement::Same;
    };
    let mut earlier = HashMap::new();
    if given().any(|(position, action)| *earlier.entry(position).or_insert(action) != action) {
        Agreement::Changes
    } else if fewest_rolls > 1 {
        Agreement::DiffersAfterMoreRolls
    } else {
        Agreement::Differs
    }
}
