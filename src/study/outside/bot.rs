//! A program as a player: when it is asked, and what it is told.

use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use super::{
    answers::Answers,
    interview::Interview,
    program::Program,
    steady::{self, Memory, TRIAL},
};
use crate::{
    base::{
        Action, BotFailure, Error,
        watch::{Watch, locked},
    },
    games::Listed,
    play::outside_player::{OutsidePlayer, WhyPlayed},
};

/// A program in one seat of one command, or of one game.
pub(super) struct Guest<G> {
    program: Arc<Program>,
    examined: OnceLock<Result<Answers, WhyPlayed>>,
    has_overshot: AtomicBool,
    play: Mutex<InPlay<G>>,
}

/// The questions that are put one by one.
struct InPlay<G> {
    interview: Interview<G>,
    /// Only in a match.
    memory: Option<Memory<G>>,
    games: u64,
    course: Course,
}

/// How far one side has come in a game.
#[derive(Default)]
struct Course {
    has_acted: bool,
    /// Those that it has finished.
    turns: u64,
    /// In this turn.
    rolls: u64,
    /// It has rolled at the last question of this turn, and so rolls until it busts.
    is_past_asking: bool,
}

impl Course {
    fn add(&mut self, position: &impl Listed, action: Action) {
        if *position.legal() == [Action::Roll] {
            (self.turns, self.rolls) = (self.turns + u64::from(self.has_acted), 0);
        }
        self.has_acted = true;
        self.rolls += u64::from(action == Action::Roll);
        self.is_past_asking = action == Action::Roll && position.is_last_question();
    }
}

impl<G: Listed> Guest<G> {
    pub fn new(program: &Arc<Program>) -> Self {
        Self {
            program: Arc::clone(program),
            examined: OnceLock::new(),
            has_overshot: AtomicBool::new(false),
            play: Mutex::new(InPlay {
                interview: Interview::new(program),
                memory: None,
                games: 0,
                course: Course::default(),
            }),
        }
    }
}

impl<G: Listed> InPlay<G> {
    /// The index of the answer about a seen position.
    fn answer(&mut self, seen: G, is_live: bool) -> Result<usize, Error> {
        if let Some(memory) = &self.memory
            && self.games >= TRIAL
            && !memory.has_changed
            && let Some(&index) = memory.answers.get(&seen)
        {
            return Ok(index);
        }
        let Course { turns, rolls, .. } = self.course;
        let counts = [("games", self.games), ("turns", turns), ("rolls", rolls)];
        let index = self
            .interview
            .ask(seen, if is_live { &counts } else { &[] })?;
        self.memory.iter_mut().for_each(|it| it.note(seen, index));
        Ok(index)
    }
}

impl<G: Listed> OutsidePlayer<G> for Guest<G> {
    fn choose(&self, position: &G) -> Result<Action, Error> {
        let action_of = |index: usize| position.unseen(position.seen().legal()[index]);
        let all = self.examined.get().and_then(|found| found.as_ref().ok());
        // Only a turn total of 1, which can be set up but not rolled, is not among all the answers.
        let action = match (&*position.legal(), all.map(|all| all.get(position.key()))) {
            (&[], _) => return Ok(Action::Roll),
            (&[only], Some(_)) => only,
            (_, Some(Some(index))) => action_of(index),
            (legal, _) => {
                let play = &mut *locked(&self.play);
                let action = match legal {
                    &[only] => only,
                    _ if play.course.is_past_asking && position.is_last_question() => Action::Roll,
                    _ => action_of(play.answer(position.seen(), self.program.terms.is_live)?),
                };
                play.course.add(position, action);
                action
            }
        };
        if action == Action::Roll && position.is_last_question() {
            self.has_overshot.store(true, Relaxed);
        }
        Ok(action)
    }

    fn examine(&self, rules: &G, watch: &dyn Watch) -> Result<(), Error> {
        let found = steady::examine(&self.program, rules, watch);
        locked(&self.play).interview.failure = found.as_ref().err().cloned();
        found.map(|found| drop(self.examined.set(found)))
    }

    fn doubt(&self) -> Option<&WhyPlayed> {
        self.examined.get()?.as_ref().err()
    }

    fn remember(&self) {
        locked(&self.play).memory = (!self.program.terms.is_live).then(Memory::default);
    }

    fn begin(&self, past: &dyn Fn() -> Vec<(G, Action)>) {
        let play = &mut *locked(&self.play);
        (play.interview.spent, play.interview.failure) = Default::default();
        if self.program.terms.is_live {
            play.course = Course::default();
            for (position, action) in past() {
                play.course.add(&position, action);
            }
        }
    }

    fn end_game(&self) {
        let play = &mut *locked(&self.play);
        (play.games, play.course) = (play.games + 1, Course::default());
    }

    fn dismiss(&self) -> Result<(), Error> {
        locked(&self.play).interview.end()
    }

    fn failure(&self) -> Option<Error> {
        let failure = locked(&self.play).interview.failure.clone()?;
        Some(match (failure.bot_failure?, self.doubt()) {
            // One that reads all its input first is silent in play, which says nothing of its fault.
            (BotFailure::Timeout, Some(WhyPlayed::Broke(first))) => first.clone(),
            _ => failure,
        })
    }

    fn has_overshot(&self) -> bool {
        self.has_overshot.load(Relaxed)
    }
}
