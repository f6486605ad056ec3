//! The questions to one process, and what is made of its answers.

use std::{
    io::{self, ErrorKind},
    mem,
    sync::{Arc, mpsc::RecvTimeoutError},
    time::{Duration, Instant},
};

use super::{
    process::{GRACE, Process},
    program::Program,
    stderr::gist,
};
use crate::{
    base::{
        Action, Actions, BotFailure, Cause, Error, Fields, Text, Value,
        text::{alternatives, cause_of, quote, tokens},
        watch::Watch,
    },
    games::Listed,
};

/// How often a wait looks at the clock, and for a reason to stop.
const TICK: Duration = Duration::from_millis(50);

/// The process starts at the first question.
pub(super) struct Interview<G> {
    program: Arc<Program>,
    process: Option<Process>,
    /// The question that the process is at, or has last answered.
    latest: Option<G>,
    pub spent: Duration,
    /// While it stands, the program is not started again.
    pub failure: Option<Error>,
}

/// Why an interview broke off.
enum Trouble {
    /// What the program did, and what to change.
    BotFailure(BotFailure, String),
    Stopped(Error),
}

impl<G: Listed> Interview<G> {
    pub fn new(program: &Arc<Program>) -> Self {
        Self {
            program: Arc::clone(program),
            process: None,
            latest: None,
            spent: Duration::ZERO,
            failure: None,
        }
    }

    /// The index among the legal actions of the answer about a seen position.
    pub fn ask(&mut self, position: G, counts: &[(&'static str, u64)]) -> Result<usize, Error> {
        let mut chosen = 0;
        let watch = Arc::clone(&self.program.terms.watch);
        self.attempt(false, |this, process| {
            if this.latest.is_some() {
                surplus(process, Duration::ZERO)?;
            }
            let text = question(&position, counts, String::new());
            process.send(Box::new([text].into_iter()));
            let note = |_, index| chosen = index;
            this.hear(process, [position].into_iter(), 1, &*watch, note)
        })?;
        Ok(chosen)
    }

    /// Puts all `total` questions at once, which is far quicker, and gives `note` each index.
    pub fn ask_all<I: Iterator<Item = G> + Send + 'static>(
        mut self,
        questions: impl Fn() -> I,
        total: usize,
        watch: &dyn Watch,
        note: impl FnMut(G, usize),
    ) -> Result<(), Error> {
        let mut unasked = questions();
        let page = move || {
            let add = |text, position| question(&position, &[], text);
            Some(unasked.by_ref().take(256).fold(String::new(), add)).filter(|it| !it.is_empty())
        };
        if total > 0 {
            self.attempt(true, |this, process| {
                process.send(Box::new(std::iter::from_fn(page)));
                process.close();
                this.hear(process, questions(), total, watch, note)
            })?;
        }
        self.end()
    }

    /// Ends the process. An answer too many is an error.
    pub fn end(&mut self) -> Result<(), Error> {
        if self.process.is_some() {
            self.attempt(false, |_, process| {
                process.close();
                surplus(process, GRACE)
            })?;
        }
        (self.process, self.latest) = (None, None);
        Ok(())
    }

    /// Does `work` with the process, which is started if need be, and ended if it fails.
    fn attempt(
        &mut self,
        in_bulk: bool,
        work: impl FnOnce(&mut Self, &mut Process) -> Result<(), Trouble>,
    ) -> Result<(), Error> {
        self.failure.clone().map_or(Ok(()), Err)?;
        let running = self.process.take();
        let failure = match running.map_or_else(|| Process::start(&self.program, in_bulk), Ok) {
            Err(cause) => self.not_started(cause),
            Ok(mut process) => match work(self, &mut process) {
                Ok(()) => {
                    self.process = Some(process);
                    return Ok(());
                }
                Err(Trouble::Stopped(error)) => error,
                Err(Trouble::BotFailure(lapse, account)) => self.failed(
                    lapse,
                    account,
                    process.last_words(lapse == BotFailure::Exit),
                ),
            },
        };
        self.latest = None;
        Err(self.failure.insert(failure).clone())
    }

    /// Reads an answer to each of `total` questions.
    fn hear(
        &mut self,
        process: &mut Process,
        questions: impl Iterator<Item = G>,
        total: usize,
        watch: &dyn Watch,
        mut note: impl FnMut(G, usize),
    ) -> Result<(), Trouble> {
        let timeout = self.program.terms.timeout;
        let budget = self.program.terms.budget;
        let slow = || format!("needs over {budget:?} in all; speed it up, or raise --bot-budget");
        let mut questions = questions.peekable();
        let mut done = 0;
        // Times are told by `spent`: that of the last answer, and that from which the pace is taken.
        let mut looked = Instant::now();
        let mut heard = self.spent;
        let mut mark = None;
        while let Some(&position) = questions.peek() {
            let lapse = |lapse, account| Err(Trouble::BotFailure(lapse, account));

            self.latest = Some(position);
            watch.check().map_err(Trouble::Stopped)?;
            if self.spent > budget {
                return lapse(BotFailure::Budget, slow());
            }
            let text = process.listen(TICK);
            // A longer gap is time in which kyboi did not run, as after Ctrl-Z.
            self.spent += (mem::replace(&mut looked, Instant::now()).elapsed()).min(2 * TICK);
            let before = done;
            let silence = self.spent - heard;
            for (line, action) in answers(text.as_deref().unwrap_or_default()) {
                let position = questions.next().ok_or_else(|| too_many(line))?;
                self.latest = Some(position);
                let legal = position.legal();
                let index = legal.iter().position(|&it| Some(it) == action);
                note(position, index.ok_or_else(|| wrong(line, legal))?);
                (done, heard) = (done + 1, self.spent);
            }
            if done == before {
                // What it has started may keep its output open.
                let has_ended = silence > GRACE.min(timeout) && process.has_ended();
                if has_ended || text == Err(RecvTimeoutError::Disconnected) {
                    return lapse(BotFailure::Exit, "ended early".into());
                } else if silence > timeout {
                    let advice = "check for an endless loop, and flush the output";
                    let account = format!("was silent for {timeout:?}; {advice}");
                    return lapse(BotFailure::Timeout, account);
                }
            } else if done < total {
                let reached = watch.reach(done as u64, total as u64, "answers");
                reached.map_err(Trouble::Stopped)?;
                let (then, done_then) = *mark.get_or_insert((heard, done));
                if heard - then > budget / 16 {
                    let pace = (heard - then).as_secs_f64() / (done - done_then) as f64;
                    let end = heard.as_secs_f64() + pace * (total - done) as f64;
                    if heard >= budget / 4 && end > budget.as_secs_f64() {
                        return lapse(BotFailure::Budget, slow());
                    }
                    mark = Some((heard, done));
                }
            }
        }
        Ok(())
    }

    fn not_started(&self, cause: io::Error) -> Error {
        let file = quote::path(self.program.words[0].as_ref());
        // ENFILE and EMFILE have no kind, and the same numbers on every Unix.
        let lacks_files = cfg!(unix) && matches!(cause.raw_os_error(), Some(23 | 24));
        if lacks_files || matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory) {
            return Cause::NoRoom(file, cause).into();
        }
        let advice = match self.program.words.len() {
            1 => "; for a script, name what runs it, as in \"python3 bot.py\"",
            _ => "",
        };
        let account = format!("cannot start {file}: {}{advice}", cause_of(&cause));
        self.failed(BotFailure::Start, account, Vec::new())
    }

    fn failed(&self, lapse: BotFailure, mut account: String, stderr: Vec<String>) -> Error {
        if self.program.wants_shell {
            account +=
                "; no shell runs its command, so for &&, |, > or ~/ write \"sh -c 'COMMAND'\"";
        // A message is short, and the last words of a crash are its best advice.
        } else if lapse == BotFailure::Exit && stderr.is_empty() {
            account += "; answer every line until the input ends";
        }
        if let Some(position) = &self.latest {
            account += ". Question: ";
            describe(position, &mut account);
        }
        account.extend(gist(&stderr).into_iter().flat_map(|it| [". Stderr: ", it]));
        let bot = self.program.name.clone();
        let mut error = Error::from(Cause::BotFailed {
            bot,
            lapse,
            account,
        });
        error.stderr = (stderr.len() > 1).then(|| stderr.into());
        error
    }
}

/// A program that is no longer needed sees its input end, and gets a moment to finish.
impl<G> Drop for Interview<G> {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close();
            let _ = surplus(process, GRACE);
        }
    }
}

/// Appends the line that asks about a seen position.
fn question<G: Listed>(position: &G, counts: &[(&'static str, u64)], mut text: String) -> String {
    describe(position, &mut text);
    let fields = &mut Text(&mut text);
    for &(key, count) in counts {
        fields.field(key, Value::Number(count));
    }
    fields.field("legal", Value::Legal(position.legal(), None));
    text + "\n"
}

/// Appends the game and the options that set `position` up.
fn describe<G: Listed>(position: &G, text: &mut String) {
    text.push_str(G::INFO.name);
    let fields = &mut Text(text);
    position.rule_fields(fields);
    position.position_fields(fields);
}

/// The lines that are not blank or comments, each with the action that it names.
fn answers(text: &str) -> impl Iterator<Item = (&str, Option<Action>)> {
    let read = |line| (line, Action::read(line));
    let is_said = |it: &(&str, Option<Action>)| it.1.is_some() || tokens::end(it.0).is_err();
    text.lines().map(read).filter(is_said)
}

fn wrong(line: &str, legal: Actions) -> Trouble {
    let said = excerpt(line);
    let legal = alternatives(legal.iter());
    let account = format!("said {said}; print only {legal}, and notes to stderr");
    Trouble::BotFailure(BotFailure::Answer, account)
}

/// Makes sure that the program says nothing more within `time`.
fn surplus(process: &Process, time: Duration) -> Result<(), Trouble> {
    let began = Instant::now();
    while let Ok(text) = process.listen(time.saturating_sub(began.elapsed())) {
        if let Some((line, _)) = answers(&text).next() {
            return Err(too_many(line));
        }
        if began.elapsed() > time {
            break;
        }
    }
    Ok(())
}

fn too_many(line: &str) -> Trouble {
    let said = excerpt(line);
    let account = format!("said {said} unasked; print one line for each question");
    Trouble::BotFailure(BotFailure::Answer, account)
}

fn excerpt(line: &str) -> String {
    quote::word(&quote::shortened(line.trim().into(), 24))
}
