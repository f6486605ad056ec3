//! A program as a player: when it is asked, and what it is told.

use std::sync::{Arc, Mutex};

use super::{Function, Program, account::Fault, interview::Interview, process::Reading};
use crate::{
    base::{
        Action, BotFailure, Error,
        watch::{Watch, locked},
    },
    games::Examinable,
    play::outside_player::{AnswerWarnings, BudgetUsed, OutsidePlayer, Scope, Verdict, WhyPlayed},
    study::exam::{Decision, Exam, Next, Question, TurnCount},
};

/// How many questions at a time a function gets, to see whether it ever says roll.
const PROBE: usize = 64;

/// A program in one seat of one command, or of one game.
struct Running<G> {
    program: Arc<Program>,
    play: Mutex<InPlay<G>>,
}

pub(in crate::study::outside) fn player<G: Examinable>(
    program: &Arc<Program>,
) -> Arc<dyn OutsidePlayer<G>> {
    Arc::new(Running {
        program: Arc::clone(program),
        play: Mutex::new(InPlay {
            interview: Interview::new(program, Reading::LineByLine),
            games: 0,
            turns: TurnCount::default(),
            rolls_until_it_busts: false,
            has_said_roll: false,
            warnings: AnswerWarnings::default(),
            failure_in_exam: None,
        }),
    })
}

/// The state of real games, whose questions are put one by one.
struct InPlay<G> {
    interview: Interview<G>,
    /// Those that the present process has finished.
    games: u32,
    turns: TurnCount,
    /// It has rolled at the last question of this turn.
    rolls_until_it_busts: bool,
    has_said_roll: bool,
    warnings: AnswerWarnings<G>,
    failure_in_exam: Option<Error>,
}

impl<G: Examinable> InPlay<G> {
    /// Its side has taken `action` in `position`.
    fn follow(&mut self, position: &G, action: Action) {
        self.rolls_until_it_busts = action == Action::Roll && position.is_last_question();
    }
}

impl<G: Examinable> Running<G> {
    /// Its answer in a seen position.
    fn ask(&self, play: &mut InPlay<G>, position: G) -> Result<Action, Error> {
        let answer = play.interview.ask(Question {
            position,
            turns: play.turns.finished(),
            games: play.games,
        })?;
        if answer == Decision::Nothing {
            if !play.has_said_roll {
                self.expect_a_roll_somewhere(&position)?;
                play.has_said_roll = true;
            }
            play.warnings.first_none.get_or_insert(position);
        }
        play.has_said_roll |= answer.action() == Action::Roll;
        Ok(answer.action())
    }

    /// A function that says roll anywhere that it can reach does so at some turn's first choice.
    /// Another process is asked about those, so that the game's own is not disturbed.
    fn expect_a_roll_somewhere(&self, rules: &G) -> Result<(), Error> {
        let mut interview = Interview::new(&self.program, Reading::LineByLine);
        let mut unasked = rules.first_choices().map(Question::about);
        loop {
            let questions: Arc<[_]> = unasked.by_ref().take(PROBE).collect();
            if questions.is_empty() {
                return Err(self.never_rolls());
            }
            let answers = interview.ask_all(&questions, false, &*self.program.terms.watch)?;
            if answers.contains(&Decision::Takes(Action::Roll)) {
                return Ok(());
            }
        }
    }

    /// Which of two failures tells the bot's author more.
    fn clearest(&self, in_play: Error, in_exam: Option<&Error>) -> Error {
        let Some(in_exam) = in_exam else {
            return in_play;
        };
        // One that reads all its input first is silent in play, which says nothing of its fault.
        let is_silent = in_play.bot_failure == Some(BotFailure::Timeout);
        // The exam's question does not depend on the dice, and is the one that the page names.
        let is_like_it =
            self.program.function().is_some() && in_play.bot_failure == in_exam.bot_failure;
        if is_silent || is_like_it {
            in_exam.clone()
        } else {
            in_play
        }
    }

    fn never_rolls(&self) -> Error {
        Fault::never_rolls(&self.program).into_error::<G>(&self.program, None, Vec::new())
    }

    fn is_given_rolls(&self) -> bool {
        self.program.function().is_some_and(Function::counts_rolls)
    }

    fn take_exam(
        &self,
        starts: &[G; 2],
        scope: Scope,
        watch: &dyn Watch,
    ) -> Result<Verdict<G>, Error> {
        let mut interview = Interview::new(&self.program, Reading::InBulk);
        let mut next = Exam::begin(*starts, scope)?;
        loop {
            let exam = match next {
                Next::Ask(exam) => exam,
                Next::Steady(table) => {
                    return interview.end().map(|()| Verdict::Steady(Arc::new(*table)));
                }
                Next::Unsteady(why) => return Ok(Verdict::Unsteady(why)),
                Next::NeverRolls => return Err(self.never_rolls()),
            };
            let batch = &exam.batch;
            if batch.is_fresh_run {
                interview.end()?;
                interview.renew_budget();
            }
            let answers = interview.ask_all(&batch.questions, batch.ends_run, watch)?;
            // A function's parameters are known only once its file has run.
            if scope == Scope::Reachable && self.is_given_rolls() {
                drop(interview);
                return self.take_exam(starts, Scope::ReachableByRolls, watch);
            }
            next = exam.mark(&answers)?;
        }
    }
}

impl<G: Examinable> OutsidePlayer<G> for Running<G> {
    fn choose(&self, position: &G) -> Result<Action, Error> {
        let play = &mut *locked(&self.play);
        play.turns.add(position);
        let action = match *position.legal() {
            // The game is over, and the referee refuses any action.
            [] => Action::Roll,
            [only] => only,
            _ if play.rolls_until_it_busts && position.is_last_question() => Action::Roll,
            _ => match self.ask(play, position.seen()) {
                Ok(action) => position.unseen(action),
                Err(error) => {
                    let error = self.clearest(error, play.failure_in_exam.as_ref());
                    return Err(play.interview.failure.insert(error).clone());
                }
            },
        };
        play.follow(position, action);
        play.warnings.rolls_past_the_last_question |= play.rolls_until_it_busts;
        Ok(action)
    }

    fn examine(
        self: Arc<Self>,
        starts: &[G; 2],
        scope: Scope,
        watch: &dyn Watch,
    ) -> Result<Verdict<G>, Error> {
        if self.program.terms.is_live {
            return Ok(Verdict::Unsteady(WhyPlayed::Asked));
        }
        let function = self.program.function();
        let error = match self.take_exam(starts, scope, watch) {
            Ok(verdict) => return Ok(verdict),
            Err(error) => error,
        };
        let why = match error.bot_failure {
            None | Some(BotFailure::Start | BotFailure::Timeout) => return Err(error),
            // What a function means by its other answers cannot be trusted either.
            Some(BotFailure::Answer) if function.is_some() => return Err(error),
            Some(BotFailure::Budget) => WhyPlayed::TooSlow(error.clone()),
            Some(_) => WhyPlayed::Broke(error.clone()),
        };
        locked(&self.play).failure_in_exam = Some(error);
        Ok(Verdict::Unsteady(why))
    }

    fn warnings(&self) -> AnswerWarnings<G> {
        locked(&self.play).warnings
    }

    fn begin(&self, past: &[(G, Action)]) {
        let play = &mut *locked(&self.play);
        play.interview.renew_budget();
        play.turns = TurnCount::default();
        play.rolls_until_it_busts = false;
        for (position, action) in past {
            play.turns.add(position);
            play.follow(position, *action);
        }
    }

    fn end_game(&self) {
        let play = &mut *locked(&self.play);
        play.games = play.games.saturating_add(1);
        play.turns = TurnCount::default();
        play.rolls_until_it_busts = false;
    }

    fn dismiss(&self) -> Result<(), Error> {
        let play = &mut *locked(&self.play);
        play.games = 0;
        play.interview.end()
    }

    fn failure(&self) -> Option<Error> {
        locked(&self.play).interview.failure.clone()
    }

    fn budget_used(&self) -> BudgetUsed {
        locked(&self.play).interview.budget_used()
    }
}
