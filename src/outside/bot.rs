//! The questions to a program, and what is made of its answers.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, mpsc::RecvTimeoutError},
    time::{Duration, Instant},
};

use super::{
    answers::Answers,
    process::{GRACE, Process},
};
use crate::{
    error::{Error, Fault, Lapse},
    fields::{Fields, Text, Value},
    game::Action,
    games::list::ListedGame,
    limits::MAX_QUESTIONS,
    player::Outsider,
    referee::DiceMode,
    syntax::{
        command::{Command, InGame, Play},
        grammar::{self, Request},
    },
    text::{
        phrase::{alternatives, cause_of},
        quote::{self, NonAscii},
    },
    watch::{Progress, Watch},
};

/// How often a wait looks at the clock, and for a reason to stop.
const TICK: Duration = Duration::from_millis(50);

/// How long to wait for a program.
#[derive(Clone)]
pub(crate) struct Patience {
    /// For one answer.
    pub timeout: Duration,
    /// For all its answers in one command.
    pub budget: Duration,
    pub watch: Arc<dyn Watch>,
}

/// A program in the service of one command, or of one game.
pub(super) struct Guest<G> {
    name: String,
    words: Vec<String>,
    patience: Patience,
    all: OnceLock<Answers>,
    talk: Mutex<Talk<G>>,
}

/// The questions that have been put one by one.
struct Talk<G> {
    process: Option<Process>,
    answers: HashMap<G, Action>,
    /// The last question to the running program.
    latest: Option<G>,
    spent: Duration,
    /// It stands until the next command, so that no other thread starts the program again.
    failure: Option<Error>,
}

/// Why an interview broke off.
enum Trouble<G> {
    /// What the program did, at which question, and what to change.
    Lapse(Lapse, Option<G>, String),
    Stopped(Error),
}

impl<G: ListedGame> Outsider<G> for Guest<G> {
    fn answer(&self, position: &G) -> Result<Action, Error> {
        if let Some(index) = self.all.get().and_then(|all| all.get(position.key())) {
            return Ok(position.legal()[index]);
        }
        let talk = &mut *self.talk();
        if let Some(&action) = talk.answers.get(position) {
            return Ok(action);
        }
        let action = self.attempt(talk, false, |process, talk| {
            if let Some(latest) = talk.latest.replace(*position) {
                surplus(process, Some(latest), Duration::ZERO)?;
            }
            process.send(Box::new([question(position, String::new())].into_iter()));
            let mut chosen = 0;
            self.hear(
                process,
                [*position].into_iter(),
                &mut talk.spent,
                &*self.patience.watch,
                |_, index| chosen = index,
            )?;
            Ok(position.legal()[chosen])
        })?;
        talk.answers.insert(*position, action);
        Ok(action)
    }

    fn answer_all(&self, rules: &G, watch: &dyn Watch) -> Result<(), Error> {
        let talk = &mut *self.talk();
        if self.all.get().is_some() {
            return Ok(());
        }
        let total = rules.choices().take(MAX_QUESTIONS + 1).count();
        if total > MAX_QUESTIONS {
            return Err(Fault::ManyQuestions.into());
        }
        let (mut all, mut done) = (Answers::default(), 0);
        if total > 0 {
            self.attempt(talk, true, |process, talk| {
                let mut unasked = rules.choices();
                let page = move || {
                    let text = unasked
                        .by_ref()
                        .take(256)
                        .fold(String::new(), |text, position| question(&position, text));
                    (!text.is_empty()).then_some(text)
                };
                process.send(Box::new(std::iter::from_fn(page)));
                process.close();
                self.hear(
                    process,
                    rules.choices(),
                    &mut talk.spent,
                    watch,
                    |position, index| {
                        all.insert(position.key(), index);
                        talk.latest = Some(position);
                        done += 1;
                        if done % 1024 == 0 {
                            watch.report(Progress {
                                done,
                                total: total as u64,
                                unit: "answers",
                            });
                        }
                    },
                )
            })?;
            self.end(talk)?;
        }
        self.all.get_or_init(|| all);
        Ok(())
    }

    fn begin(&self) {
        let talk = &mut *self.talk();
        (talk.spent, talk.failure) = (Duration::ZERO, None);
    }

    fn dismiss(&self) -> Result<(), Error> {
        self.end(&mut self.talk())
    }
}

impl<G: ListedGame> Guest<G> {
    pub fn new(name: &str, words: &[String], patience: &Patience) -> Self {
        Self {
            name: name.into(),
            words: words.into(),
            patience: patience.clone(),
            all: OnceLock::new(),
            talk: Mutex::new(Talk {
                process: None,
                answers: HashMap::new(),
                latest: None,
                spent: Duration::ZERO,
                failure: None,
            }),
        }
    }

    fn talk(&self) -> MutexGuard<'_, Talk<G>> {
        self.talk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does `work` with the program, which is started if need be, and ended if it fails.
    fn attempt<T>(
        &self,
        talk: &mut Talk<G>,
        in_bulk: bool,
        work: impl FnOnce(&mut Process, &mut Talk<G>) -> Result<T, Trouble<G>>,
    ) -> Result<T, Error> {
        if let Some(failure) = &talk.failure {
            return Err(failure.clone());
        }
        let failure = match talk
            .process
            .take()
            .map_or_else(|| Process::start(&self.words, in_bulk), Ok)
        {
            Err(cause) => {
                let (program, cause) = (quote::path(self.words[0].as_ref()), cause_of(&cause));
                let advice = match self.words.len() {
                    1 => "; for a script, name what runs it, as in 'python3 bot.py'",
                    _ => "",
                };
                self.failure(
                    Lapse::Start,
                    format!("cannot start {program}: {cause}{advice}"),
                    "",
                )
            }
            Ok(mut process) => match work(&mut process, talk) {
                Ok(result) => {
                    talk.process = Some(process);
                    return Ok(result);
                }
                Err(Trouble::Stopped(error)) => error,
                Err(Trouble::Lapse(lapse, position, mut account)) => {
                    let last_words = process.last_words(lapse == Lapse::Exit);
                    // A message is short, and the last words of a crash are its best advice.
                    if lapse == Lapse::Exit && last_words.is_empty() {
                        account += "; answer every line until the input ends";
                    }
                    if let Some(position) = position {
                        account += ". Question: ";
                        describe(&position, &mut account);
                    }
                    self.failure(lapse, account, &last_words)
                }
            },
        };
        talk.latest = None;
        Err(talk.failure.insert(failure).clone())
    }

    fn end(&self, talk: &mut Talk<G>) -> Result<(), Error> {
        if talk.process.is_some() {
            self.attempt(talk, false, |process, talk| {
                process.close();
                surplus(process, talk.latest, GRACE)
            })?;
        }
        (talk.process, talk.latest) = (None, None);
        Ok(())
    }

    /// Reads an answer to each of `questions`, and gives `note` its index among the legal actions.
    fn hear(
        &self,
        process: &Process,
        questions: impl Iterator<Item = G>,
        spent: &mut Duration,
        watch: &dyn Watch,
        mut note: impl FnMut(G, usize),
    ) -> Result<(), Trouble<G>> {
        let (began, mut questions) = (Instant::now(), questions.peekable());
        let Patience {
            timeout, budget, ..
        } = self.patience;
        let mut heard = began;
        while let Some(&(mut position)) = questions.peek() {
            let lapse = |lapse, account| Err(Trouble::Lapse(lapse, Some(position), account));
            watch.check().map_err(Trouble::Stopped)?;
            if heard.elapsed() > timeout {
                return lapse(
                    Lapse::Timeout,
                    format!("was silent for {timeout:?}; answer each line, and flush the output"),
                );
            }
            if *spent + began.elapsed() > budget {
                return lapse(
                    Lapse::Budget,
                    format!("took over {budget:?} in all; speed it up, or raise --bot-budget"),
                );
            }
            let text = match process.listen(TICK) {
                Ok(text) => text,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    return lapse(Lapse::Exit, "ended early".into());
                }
            };
            let mut answered = false;
            for (line, request) in answers(&text) {
                position = questions
                    .next()
                    .ok_or_else(|| too_many(line, Some(position)))?;
                let index = match request.command() {
                    Some(&Command::Game(InGame::Play(Play::Act(action)))) if request.is_plain() => {
                        position.legal().iter().position(|&legal| legal == action)
                    }
                    _ => None,
                };
                let wrong = || {
                    Trouble::Lapse(
                        Lapse::Answer,
                        Some(position),
                        format!(
                            "said {}; print only {}, and notes to stderr",
                            excerpt(line),
                            alternatives(position.legal().iter())
                        ),
                    )
                };
                note(position, index.ok_or_else(wrong)?);
                answered = true;
            }
            if answered {
                heard = Instant::now();
            }
        }
        *spent += began.elapsed();
        Ok(())
    }

    fn failure(&self, lapse: Lapse, mut account: String, last_words: &str) -> Error {
        if !last_words.is_empty() {
            account.extend([". Stderr: ", &quote::escaped(last_words, NonAscii::Keep)]);
        }
        Fault::BotFailed {
            bot: self.name.clone(),
            lapse,
            account,
        }
        .into()
    }
}

/// A program that is no longer needed sees its input end, and gets a moment to finish.
impl<G> Drop for Talk<G> {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close();
            let _ = surplus::<G>(process, None, GRACE);
        }
    }
}

/// Appends the line that asks about a seen position.
fn question<G: ListedGame>(position: &G, mut text: String) -> String {
    describe(position, &mut text);
    Text(&mut text).field("legal", Value::Legal(position.legal(), DiceMode::Auto));
    text + "\n"
}

/// Appends the game and the options that set `position` up.
fn describe<G: ListedGame>(position: &G, text: &mut String) {
    text.push_str(G::INFO.name);
    let fields = &mut Text(text);
    position.rule_fields(fields);
    position.position_fields(fields);
}

/// The lines that are not blank or comments.
fn answers(text: &str) -> impl Iterator<Item = (&str, Request<'_>)> {
    text.lines()
        .filter_map(|line| Some((line, grammar::parse(line)?)))
}

/// Makes sure that the program says nothing more within `time`.
fn surplus<G>(process: &Process, latest: Option<G>, time: Duration) -> Result<(), Trouble<G>> {
    let began = Instant::now();
    while let Ok(text) = process.listen(time.saturating_sub(began.elapsed())) {
        if let Some((line, _)) = answers(&text).next() {
            return Err(too_many(line, latest));
        }
        if began.elapsed() > time {
            break;
        }
    }
    Ok(())
}

fn too_many<G>(line: &str, latest: Option<G>) -> Trouble<G> {
    Trouble::Lapse(
        Lapse::Answer,
        latest,
        format!(
            "said {} unasked; print one line for each question",
            excerpt(line)
        ),
    )
}

fn excerpt(line: &str) -> String {
    quote::word(&quote::shortened(line.trim().into(), 24))
}
