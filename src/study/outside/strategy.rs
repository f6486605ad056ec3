//! A bot whose answers a client gives in commands, as a page does for a function that it runs itself.

use std::{any::Any, sync::Arc};

use super::asking::{self, QuestionBlock};
use crate::{
    base::{Action, BotFailure, Error, Seat, limits::MAX_QUESTIONS, watch::Watch},
    games::Examinable,
    play::outside_player::{OutsidePlayer, Scope, Verdict, WhyPlayed},
    study::exam::{Decision, DecisionTable, Exam, NEVER_ROLLS, Next},
};

/// What the client knows of its strategy.
#[derive(Clone, Copy)]
pub(crate) struct StrategyOptions {
    pub counts_rolls: bool,
    /// It cannot remember or toss coins, so trial games would show nothing.
    pub is_steady: bool,
}

/// A strategy that the client has more to answer for, under any game's rules.
pub(crate) trait Unfinished: Send {
    /// How many of the questions that have been put are still to be answered.
    fn owed(&self) -> usize;

    /// Takes at most so many answers.
    fn take(self: Box<Self>, answers: Vec<Decision>) -> Result<StrategyState, Error>;
}

pub(crate) enum StrategyState {
    /// With the next questions, unless some that were put before are still owed.
    Asking(Box<dyn Unfinished>, Option<Questions>),
    Done(Strategy),
}

pub(crate) struct Questions {
    pub names: Vec<&'static str>,
    pub blocks: Vec<QuestionBlock>,
    pub count: usize,
    /// The client must first start the strategy afresh.
    pub is_fresh: bool,
}

/// A strategy as a bot.
#[derive(Clone)]
pub(crate) enum Strategy {
    Ready {
        /// A [`TableForRules`] of some game.
        answers: Arc<dyn Any + Send + Sync>,
        bytes: usize,
    },
    Failed(Error),
}

struct TableForRules<G> {
    rules: G,
    table: Arc<DecisionTable<G>>,
}

struct Asking<G> {
    bot: String,
    rules: G,
    exam: Box<Exam<G>>,
    /// How many of the exam's batch have been put to the client.
    put: usize,
    answers: Vec<Decision>,
}

pub(crate) fn begin<G: Examinable>(
    bot: &str,
    rules: G,
    options: StrategyOptions,
) -> Result<StrategyState, Error> {
    let scope = if options.counts_rolls {
        Scope::ReachableByRolls
    } else {
        Scope::Reachable
    };
    let starts = [rules, rules.with_mover(Seat::Two)?];
    let mut next = Exam::begin(starts, scope)?;
    if options.is_steady
        && let Next::Ask(exam) = &mut next
    {
        exam.skip_trial();
    }
    Ok(state(bot.into(), rules, next))
}

fn state<G: Examinable>(bot: String, rules: G, next: Next<G>) -> StrategyState {
    let failed = |reason, account| StrategyState::Done(Strategy::failed(&bot, reason, account));
    match next {
        Next::Ask(exam) => Box::new(Asking {
            bot,
            rules,
            exam,
            put: 0,
            answers: Vec::new(),
        })
        .ask(),
        Next::Steady(table) => StrategyState::Done(Strategy::Ready {
            bytes: table.bytes(),
            answers: Arc::new(TableForRules {
                rules,
                table: table.into(),
            }),
        }),
        Next::NeverRolls => failed(BotFailure::Answer, NEVER_ROLLS.into()),
        Next::Unsteady(WhyPlayed::TooManyQuestions) => {
            let why = format!("exact figures would take over {MAX_QUESTIONS} questions");
            failed(BotFailure::Unjudged, why)
        }
        Next::Unsteady(_) => {
            let why =
                "it gave two answers to one question, so it must remember things or toss coins";
            failed(BotFailure::Unjudged, why.into())
        }
    }
}

impl<G: Examinable> Asking<G> {
    /// Puts as much more of the batch as a reply may hold.
    fn ask(mut self: Box<Self>) -> StrategyState {
        let batch = &self.exam.batch;
        let (blocks, count) = asking::blocks(&batch.questions[self.put..]);
        let questions = Questions {
            names: asking::names::<G>(),
            blocks,
            count,
            is_fresh: batch.is_fresh_run && self.put == 0,
        };
        self.put += count;
        StrategyState::Asking(self, Some(questions))
    }
}

impl<G: Examinable> Unfinished for Asking<G> {
    fn owed(&self) -> usize {
        self.put - self.answers.len()
    }

    fn take(mut self: Box<Self>, answers: Vec<Decision>) -> Result<StrategyState, Error> {
        self.answers.extend(answers);
        if self.owed() > 0 {
            return Ok(StrategyState::Asking(self, None));
        }
        if self.put < self.exam.batch.questions.len() {
            return Ok(self.ask());
        }
        let next = self.exam.mark(&self.answers)?;
        Ok(state(self.bot, self.rules, next))
    }
}

impl Strategy {
    pub fn failed(bot: &str, reason: BotFailure, why: String) -> Self {
        let account = format!("has no figure: {why}");
        Self::Failed(Error::bot_failed(bot, reason, &account))
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Ready { bytes, .. } => *bytes,
            Self::Failed(_) => 0,
        }
    }

    /// Its player from `position` on. Where its table might lack an answer, that is one that fails.
    pub fn player<G: Examinable>(&self, bot: &str, position: &G) -> Arc<dyn OutsidePlayer<G>> {
        let answers = match self {
            Self::Failed(error) => return Arc::new(Failing(error.clone())),
            Self::Ready { answers, .. } => answers.downcast_ref::<TableForRules<G>>(),
        };
        let rules = position.restarted().with_mover(Seat::One).ok();
        let why = match answers.filter(|answers| Some(answers.rules) == rules) {
            None => "its answers are for other rules",
            Some(_) if position.legal().len() > 1 => {
                "its answers are for whole turns, and this one has begun"
            }
            Some(answers) => return answers.table.clone(),
        };
        Self::failed(bot, BotFailure::Start, why.into()).player(bot, position)
    }
}

struct Failing(Error);

impl<G: Examinable> OutsidePlayer<G> for Failing {
    fn choose(&self, _: &G) -> Result<Action, Error> {
        Err(self.0.clone())
    }

    fn examine(self: Arc<Self>, _: &[G; 2], _: Scope, _: &dyn Watch) -> Result<Verdict<G>, Error> {
        Err(self.0.clone())
    }

    fn failure(&self) -> Option<Error> {
        Some(self.0.clone())
    }
}
