//! Fills a bot's table. Each batch of questions has the positions that one more roll leads to.

use std::mem;

use super::{
    packed::{Bits, Indexes},
    question::{Decision, Question},
    table::{Change, DecisionTable},
};
use crate::{
    base::{Action, limits::MAX_QUESTIONS},
    games::Examinable,
    play::outside_player::Scope,
};

/// The most questions in a batch when every position is asked about, which bounds the memory.
const LARGEST_BATCH: usize = 500_000;

pub(super) struct Survey<G> {
    scope: Scope,
    table: DecisionTable<G>,
    /// The positions that have been put in a batch. When rolls are counted, in the coming one.
    listed: Bits,
    answered: Bits,
    latest: Indexes,
    /// When every position is asked about, those that are in no batch yet.
    unlisted: Box<dyn Iterator<Item = G> + Send>,
    coming: Vec<Question<G>>,
    asked: usize,
    has_rolled: bool,
    /// Whether the table is to be checked in trial games.
    pub needs_trial: bool,
}

/// The survey would take more than [`MAX_QUESTIONS`].
pub(super) struct TooManyQuestions;

impl<G: Examinable> Survey<G> {
    pub fn new(starts: &[G; 2], scope: Scope) -> Result<Self, TooManyQuestions> {
        let rules = starts[0];
        let mut survey = Self {
            scope,
            table: DecisionTable::default(),
            listed: Bits::default(),
            answered: Bits::default(),
            latest: Indexes::default(),
            unlisted: Box::new(std::iter::empty()),
            coming: Vec::new(),
            asked: 0,
            has_rolled: false,
            needs_trial: true,
        };
        if scope == Scope::Everything {
            within_limit(rules.choices().take(MAX_QUESTIONS + 1).count())?;
            survey.unlisted = Box::new(rules.choices());
        } else {
            within_limit(rules.first_choices().take(MAX_QUESTIONS + 1).count())?;
            let set_up = starts.iter().map(G::seen).filter(|it| it.legal().len() > 1);
            for position in rules.first_choices().chain(set_up) {
                survey.list(position);
            }
        }
        Ok(survey)
    }

    fn list(&mut self, position: G) {
        if !self.listed.get(position.key()) {
            self.listed.set(position.key(), true);
            self.coming.push(Question::about(position));
        }
    }

    /// The next questions. There are none once the table is complete.
    pub fn next_batch(&mut self) -> Result<Vec<Question<G>>, TooManyQuestions> {
        let unlisted = self.unlisted.by_ref().take(LARGEST_BATCH);
        self.coming.extend(unlisted.map(Question::about));
        if self.scope == Scope::ReachableByRolls {
            self.listed = Bits::default();
        }
        self.asked += self.coming.len();
        within_limit(self.asked)?;
        Ok(mem::take(&mut self.coming))
    }

    pub fn note(&mut self, position: G, answer: Decision) {
        let action = answer.action();
        let index = position.legal().iter().position(|&it| it == action);
        self.enter(&position, index.expect("an answer is legal"));
        if answer == Decision::Nothing {
            self.table.warnings.first_none.get_or_insert(position);
        }
        if action != Action::Roll {
            return;
        }
        self.has_rolled = true;
        if position.is_last_question() {
            self.table.warnings.rolls_past_the_last_question = true;
        } else if self.scope != Scope::Everything {
            for next in position.choices_after_a_roll() {
                self.list(next);
            }
        }
    }

    fn enter(&mut self, position: &G, index: usize) {
        let key = position.key();
        if !self.answered.get(key) {
            self.answered.set(key, true);
            self.table.first.set(key, index);
        } else if self.latest.get(key) != index {
            self.table.has_change.set(key, true);
            self.table.changes.push(Change {
                key: key as u32,
                rolls: position.rolls(),
                index: index as u8,
            });
        }
        self.latest.set(key, index);
    }

    pub fn has_none_but_no_roll(&self) -> bool {
        self.table.warnings.first_none.is_some() && !self.has_rolled
    }

    pub fn into_table(mut self) -> DecisionTable<G> {
        self.table.changes.sort_unstable();
        self.table
    }
}

fn within_limit(questions: usize) -> Result<(), TooManyQuestions> {
    if questions > MAX_QUESTIONS {
        return Err(TooManyQuestions);
    }
    Ok(())
}
