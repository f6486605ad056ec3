//! Puts questions to a program, and hears its answers within the limits on time.

use std::{
    io::{self, ErrorKind},
    process::Command,
    sync::{Arc, mpsc::RecvTimeoutError},
    time::{Duration, Instant},
};

use super::{
    Launch, Program,
    account::Fault,
    clock::{Forecast, Stopwatch, TICK},
    dialect::{Dialect, Said},
    process::{GRACE, Process, Reading},
    wait::{Sign, Wait},
};
use crate::{
    base::{Cause, Error, text::quote, watch::Watch},
    games::Examinable,
    play::outside_player::BudgetUsed,
    study::exam::{Decision, Question},
};

/// How many questions are written at a time.
const PAGE: usize = 256;

/// The most lines that are quoted of what a program says in place of its first answer.
const GREETING_LINES: usize = 10;

/// The questions that share one budget. A process starts at the first of them, and again after [`Self::end`].
pub(super) struct Interview<G> {
    program: Arc<Program>,
    dialect: Dialect,
    reading: Reading,
    process: Option<Process>,
    /// The question that the process is at, or has last answered.
    latest: Option<Question<G>>,
    has_answered: bool,
    /// It does not flush, or reads all its input first. So each batch needs a process of its own.
    waits_for_the_end: bool,
    spent: Duration,
    /// The part of that after each process's first answer.
    answering: Duration,
    /// What the latest process took to give its first answer.
    time_to_start: Duration,
    /// While it stands, the program is not started again.
    pub failure: Option<Error>,
}

/// Why an interview broke off.
enum Break {
    Fault(Fault),
    /// It was no fault of the bot.
    Stopped(Error),
}

impl From<Fault> for Break {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl<G: Examinable> Interview<G> {
    pub fn new(program: &Arc<Program>, reading: Reading) -> Self {
        Self {
            program: Arc::clone(program),
            dialect: program
                .function()
                .map_or(Dialect::Words, |_| Dialect::Numbers),
            reading,
            process: None,
            latest: None,
            has_answered: false,
            waits_for_the_end: false,
            spent: Duration::ZERO,
            answering: Duration::ZERO,
            time_to_start: Duration::ZERO,
            failure: None,
        }
    }

    /// Forgets the time spent, and any failure.
    pub fn renew_budget(&mut self) {
        self.spent = Duration::ZERO;
        self.answering = Duration::ZERO;
        self.failure = None;
    }

    pub fn budget_used(&self) -> BudgetUsed {
        let budget = self.program.terms.budget;
        BudgetUsed {
            in_all: self.spent.div_duration_f64(budget),
            to_start: self.time_to_start.div_duration_f64(budget),
            answering: self.answering.div_duration_f64(budget),
            budget_seconds: budget.as_secs_f64(),
        }
    }

    pub fn ask(&mut self, question: Question<G>) -> Result<Decision, Error> {
        let watch = Arc::clone(&self.program.terms.watch);
        self.with_process(&*watch, |this, process| {
            this.expect_no_more_yet(process)?;
            process.send(Box::new(std::iter::once(this.dialect.encode(&[question]))));
            Ok(this.hear(process, &[question], &*watch)?[0])
        })
    }

    /// Puts all `questions` at once, which is far quicker. With `is_last`, the process then ends.
    pub fn ask_all(
        &mut self,
        questions: &Arc<[Question<G>]>,
        is_last: bool,
        watch: &dyn Watch,
    ) -> Result<Vec<Decision>, Error> {
        let is_restart = self.waits_for_the_end;
        let answers = self.with_process(watch, |this, process| {
            this.expect_no_more_yet(process)?;
            process.send(Box::new(pages(Arc::clone(questions), this.dialect)));
            if is_last || this.waits_for_the_end {
                process.close();
            }
            this.hear(process, questions, watch)
        })?;
        if is_restart {
            // It was kyboi's choice to ask in several batches.
            self.spent = self.spent.saturating_sub(self.time_to_start);
        }
        if is_last || self.waits_for_the_end {
            self.end()?;
        }
        Ok(answers)
    }

    /// Ends the process. An answer too many is an error.
    pub fn end(&mut self) -> Result<(), Error> {
        if self.process.is_some() {
            let watch = Arc::clone(&self.program.terms.watch);
            self.with_process(&*watch, |this, process| {
                process.close();
                Ok(expect_silence(process, this.dialect, GRACE)?)
            })?;
        }
        self.process = None;
        Ok(())
    }

    /// Does `work` with the process, which is started if need be, and ended if it fails.
    fn with_process<T>(
        &mut self,
        watch: &dyn Watch,
        work: impl FnOnce(&mut Self, &mut Process) -> Result<T, Break>,
    ) -> Result<T, Error> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self
                .start()
                .inspect_err(|error| self.failure = Some(error.clone()))?,
        };
        let error = match work(self, &mut process) {
            Ok(result) => {
                self.process = Some(process);
                return Ok(result);
            }
            Err(Break::Stopped(error)) => error,
            // The Ctrl-C that stops kyboi may have reached the bot first.
            Err(Break::Fault(fault)) => watch.check().err().unwrap_or_else(|| {
                let stderr = process.last_words(fault.is_ending());
                fault.into_error(&self.program, self.latest.as_ref(), stderr)
            }),
        };
        Err(self.failure.insert(error).clone())
    }

    fn start(&mut self) -> Result<Process, Error> {
        self.latest = None;
        self.has_answered = false;
        self.time_to_start = Duration::ZERO;
        let program = &*self.program;
        let failed = |fault: Fault| fault.into_error::<G>(program, None, Vec::new());
        let (command, folder) = match &program.launch {
            Launch::Function(_) if G::CALL_NAMES.is_empty() => {
                return Err(failed(Fault::WrongGame));
            }
            Launch::Function(function) => {
                let names: Vec<&str> = Question::<G>::names().collect();
                let prepared = function.command(&names, program.terms.timeout);
                let (command, folder) =
                    prepared.map_err(|cause| Cause::NoRoom(program.name.clone(), cause))?;
                (command, Some(folder))
            }
            Launch::Command { words, .. } => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                (command, None)
            }
        };
        let file = quote::path(command.get_program().as_ref());
        let process = Process::start(command, folder, self.reading, program.log.clone()).map_err(
            |cause| {
                if is_lack_of_room(&cause) {
                    Cause::NoRoom(file, cause).into()
                } else {
                    failed(Fault::CannotStart(cause))
                }
            },
        )?;
        program.log.iter().try_for_each(|log| log.create())?;
        Ok(process)
    }

    fn expect_no_more_yet(&self, process: &Process) -> Result<(), Fault> {
        if self.has_answered {
            expect_silence(process, self.dialect, Duration::ZERO)?;
        }
        Ok(())
    }

    /// Reads an answer to each of `questions`, which have been sent.
    fn hear(
        &mut self,
        process: &mut Process,
        questions: &[Question<G>],
        watch: &dyn Watch,
    ) -> Result<Vec<Decision>, Break> {
        let (timeout, budget) = (self.program.terms.timeout, self.program.terms.budget);
        let mut answers = Vec::with_capacity(questions.len());
        let mut stopwatch = Stopwatch::start();
        let mut forecast = Forecast::new(budget, questions.len());
        let mut wait = Wait::BEGUN;
        while let Some(&question) = questions.get(answers.len()) {
            self.latest = Some(question);
            watch.check().map_err(Break::Stopped)?;
            if forecast.is_hopeless(self.spent, answers.len()) {
                return Err(Fault::OverBudget(budget).into());
            }
            let was_starting = !self.has_answered;
            let sign = self.listen(process, questions, &mut answers)?;
            let lap = stopwatch.lap();
            self.spent += lap;
            if was_starting {
                self.time_to_start += lap;
            } else {
                self.answering += lap;
            }
            wait = wait.next(sign, lap, timeout);
            match wait {
                Wait::JustAnswered if answers.len() < questions.len() => {
                    let (done, total) = (answers.len() as u64, questions.len() as u64);
                    watch
                        .reach(done, total, "answers")
                        .map_err(Break::Stopped)?;
                }
                Wait::JustAnswered | Wait::Silent(_) | Wait::Exited(_) => {}
                Wait::WantsEndOfInput => {
                    self.waits_for_the_end = true;
                    process.close();
                }
                Wait::TimedOut => return Err(Fault::silent(&self.program).into()),
                Wait::EndedEarly => return Err(Fault::EndedEarly.into()),
            }
        }
        Ok(answers)
    }

    /// Waits a moment for the program, and adds what it says to `answers`.
    fn listen(
        &mut self,
        process: &mut Process,
        questions: &[Question<G>],
        answers: &mut Vec<Decision>,
    ) -> Result<Sign, Fault> {
        let answered_before = answers.len();
        match process.listen(TICK) {
            Ok(text) => self.take_answers(&text, process, questions, answers)?,
            Err(RecvTimeoutError::Disconnected) => return Ok(Sign::OutputClosed),
            Err(RecvTimeoutError::Timeout) => {}
        }
        Ok(if answers.len() > answered_before {
            Sign::Answered
        } else if process.has_ended() {
            Sign::Exited
        } else if self.may_wait_for_the_end(process) {
            Sign::HasReadAll
        } else {
            Sign::Running
        })
    }

    /// One that has not even read its questions is only slow to start.
    fn may_wait_for_the_end(&self, process: &Process) -> bool {
        self.dialect == Dialect::Words
            && self.reading == Reading::InBulk
            && process.awaits_more_input()
    }

    /// Adds the answers in `text`, which is whole lines of the program's output.
    fn take_answers(
        &mut self,
        text: &str,
        process: &Process,
        questions: &[Question<G>],
        answers: &mut Vec<Decision>,
    ) -> Result<(), Fault> {
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            let answer = match self.dialect.read(line) {
                Said::Remark => {
                    if let Some(function) = self.program.function() {
                        function.reported.note(line);
                    }
                    continue;
                }
                Said::Failed(failure) => return Err(Fault::FunctionFailed(failure)),
                Said::Decision(answer) => Some(answer),
                Said::Nonsense => None,
            };
            let question = questions
                .get(answers.len())
                .ok_or_else(|| Fault::Unasked(line.into()))?;
            self.latest = Some(*question);
            let legal = question.position.legal();
            let Some(answer) = answer.filter(|answer| legal.contains(&answer.action())) else {
                let mut said = vec![line.to_owned()];
                if !self.has_answered {
                    said.extend(self.rest_of_greeting(lines, process));
                }
                return Err(Fault::WrongAnswer(said, legal));
            };
            self.has_answered = true;
            answers.push(answer);
        }
        Ok(())
    }

    /// The further lines that a program prints before any answer, as Java does when it cannot start.
    fn rest_of_greeting<'a>(
        &self,
        at_hand: impl Iterator<Item = &'a str>,
        process: &Process,
    ) -> Vec<String> {
        let coming = std::iter::from_fn(|| process.listen(GRACE).ok());
        let coming = coming.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>());
        let lines = at_hand.map(String::from).chain(coming).take(GREETING_LINES);
        lines
            .take_while(|line| matches!(self.dialect.read(line), Said::Nonsense))
            .collect()
    }
}

/// A program that is no longer needed sees its input end, and gets a moment to finish.
impl<G> Drop for Interview<G> {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close();
            let _ = expect_silence(process, self.dialect, GRACE);
        }
    }
}

/// What asks `questions`, made as the program reads it.
fn pages<G: Examinable>(
    questions: Arc<[Question<G>]>,
    dialect: Dialect,
) -> impl Iterator<Item = Vec<u8>> {
    (0..questions.len()).step_by(PAGE).map(move |first| {
        let end = questions.len().min(first + PAGE);
        dialect.encode(&questions[first..end])
    })
}

/// Makes sure that the program says nothing more within `time`.
fn expect_silence(process: &Process, dialect: Dialect, time: Duration) -> Result<(), Fault> {
    let began = Instant::now();
    while let Ok(text) = process.listen(time.saturating_sub(began.elapsed())) {
        for line in text.lines() {
            match dialect.read(line) {
                Said::Remark => {}
                Said::Failed(failure) => return Err(Fault::FunctionFailed(failure)),
                _ => return Err(Fault::Unasked(line.into())),
            }
        }
        if began.elapsed() > time {
            break;
        }
    }
    Ok(())
}

fn is_lack_of_room(cause: &io::Error) -> bool {
    // ENFILE and EMFILE have no kind, and the same numbers on every Unix.
    let lacks_files = cfg!(unix) && matches!(cause.raw_os_error(), Some(23 | 24));
    lacks_files || matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory)
}
