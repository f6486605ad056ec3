//! Finds out whether a bot is *steady*: whether its answers follow from the position and the count
//! of rolls alone, so that exact figures are true of it.
//!
//! An [`Exam`] only hands out questions and marks answers. It needs no process and no clock, so a
//! browser can hold one as well as a terminal.

mod packed;
mod question;
mod survey;
mod table;
mod trial;

use std::sync::Arc;

pub(crate) use question::{Decision, NEVER_ROLLS, Question, TurnCount};
use survey::{Survey, TooManyQuestions};
pub(crate) use table::DecisionTable;
use trial::Agreement;

use crate::{
    base::{Cause, Error},
    games::Examinable,
    play::outside_player::{Scope, WhyPlayed},
};

/// How many fresh runs must agree with the table. A bot that picks one of two plans when it starts
/// passes all eleven once in 2,048 tries. If it fails the first, it may be examined again as a bot
/// that counts rolls, so its whole chance is 1.5 in 2,048, which is less than one in a thousand.
const FRESH_RUNS: usize = 11;

/// An examination that waits for the answers to one batch of questions.
pub(crate) struct Exam<G> {
    starts: [G; 2],
    scope: Scope,
    stage: Stage<G>,
    pub batch: Batch<G>,
}

enum Stage<G> {
    Survey(Survey<G>),
    Trial {
        table: DecisionTable<G>,
        runs_passed: usize,
    },
}

pub(crate) struct Batch<G> {
    /// To be asked in this order.
    pub questions: Arc<[Question<G>]>,
    /// The bot must be started afresh for them.
    pub is_fresh_run: bool,
    /// No later batch goes to the same run of the bot.
    pub ends_run: bool,
}

/// Where an examination stands.
pub(crate) enum Next<G> {
    Ask(Box<Exam<G>>),
    Steady(Box<DecisionTable<G>>),
    Unsteady(WhyPlayed),
    /// The bot fails as [`NEVER_ROLLS`] says.
    NeverRolls,
}

impl<G: Examinable> Exam<G> {
    pub fn begin(starts: [G; 2], scope: Scope) -> Result<Next<G>, Error> {
        match Survey::new(&starts, scope) {
            Ok(survey) => Self::go_on(starts, scope, survey, true),
            Err(TooManyQuestions) if scope == Scope::Everything => Err(Cause::ManyQuestions.into()),
            Err(TooManyQuestions) => Ok(Next::Unsteady(WhyPlayed::TooManyQuestions)),
        }
    }

    /// For a bot that cannot be anything but steady.
    pub fn skip_trial(&mut self) {
        if let Stage::Survey(survey) = &mut self.stage {
            survey.needs_trial = false;
        }
    }

    /// Takes a legal answer to each question of the batch.
    pub fn mark(self, answers: &[Decision]) -> Result<Next<G>, Error> {
        let questions = self.batch.questions;
        assert_eq!(answers.len(), questions.len());
        let (table, runs_passed) = match self.stage {
            Stage::Survey(mut survey) => {
                for (question, &answer) in questions.iter().zip(answers) {
                    survey.note(question.position, answer);
                }
                return Self::go_on(self.starts, self.scope, survey, false);
            }
            Stage::Trial { table, runs_passed } => (table, runs_passed),
        };
        let may_count_rolls = self.scope == Scope::Reachable && runs_passed == 0;
        Ok(match trial::compare(&table, &questions, answers) {
            Agreement::Same => {
                let questions = trial::fewer(&questions).into();
                Self::try_out(self.starts, self.scope, table, runs_passed + 1, questions)
            }
            Agreement::DiffersAfterMoreRolls if may_count_rolls => {
                Self::begin(self.starts, Scope::ReachableByRolls)?
            }
            Agreement::Changes => Next::Unsteady(WhyPlayed::Changes),
            _ => Next::Unsteady(WhyPlayed::Differs),
        })
    }

    /// Asks the survey's next questions, or else begins the trial.
    fn go_on(
        starts: [G; 2],
        scope: Scope,
        mut survey: Survey<G>,
        is_first: bool,
    ) -> Result<Next<G>, Error> {
        let Ok(questions) = survey.next_batch() else {
            return Ok(Next::Unsteady(WhyPlayed::TooManyQuestions));
        };
        if !questions.is_empty() {
            return Ok(Next::Ask(Box::new(Self {
                starts,
                scope,
                stage: Stage::Survey(survey),
                batch: Batch {
                    questions: questions.into(),
                    is_fresh_run: is_first,
                    ends_run: false,
                },
            })));
        }
        if survey.has_none_but_no_roll() {
            return Ok(Next::NeverRolls);
        }
        if !survey.needs_trial {
            return Ok(Next::Steady(Box::new(survey.into_table())));
        }
        let table = survey.into_table();
        let questions = trial::questions(&starts[0], &table)?.into();
        Ok(Self::try_out(starts, scope, table, 0, questions))
    }

    /// Puts `questions` to one more fresh run, unless enough have passed.
    fn try_out(
        starts: [G; 2],
        scope: Scope,
        table: DecisionTable<G>,
        runs_passed: usize,
        questions: Arc<[Question<G>]>,
    ) -> Next<G> {
        if runs_passed == FRESH_RUNS || questions.is_empty() {
            return Next::Steady(Box::new(table));
        }
        Next::Ask(Box::new(Self {
            starts,
            scope,
            stage: Stage::Trial { table, runs_passed },
            batch: Batch {
                questions,
                is_fresh_run: true,
                ends_run: true,
            },
        }))
    }
}

#[cfg(test)]
mod tests;
