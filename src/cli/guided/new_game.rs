//! Sets each game up: from the options given, and from what is asked before it begins.

use super::{
    arguments::{Options, as_settings},
    console::Console,
    guide::show_help,
    input::{Handled, Input},
};
use crate::{
    base::{
        Declared, Error, ErrorCode, Fields, FirstQuestion, HUMAN, Kind, NAMES, Narrator, Opt, SEED,
        Seat, Seed, TURN, Value, text::sentence,
    },
    cli::terminal::ProgramError,
    games::Position,
    play::setup::Setup,
    protocol::{AnySession, Command, Engine, loading},
};

/// The next game, as far as it is settled.
#[derive(Clone)]
pub(super) struct NextGame {
    game: Position,
    options: Options,
}

/// A field is an option, which takes the place of any other of that name.
impl Fields for NextGame {
    fn field(&mut self, key: &'static str, value: Value) {
        self.options
            .retain(|(its, _)| !its.eq_ignore_ascii_case(key));
        self.options.push((key.into(), value.to_string()));
    }
}

impl NextGame {
    /// Refuses wrong options before any question is asked.
    pub fn new(
        game: Position,
        options: Options,
        console: &Console,
    ) -> Result<(Self, Setup), Error> {
        let mut next = Self { game, options };
        let seats = &game.info().seats;
        // Two names and no opponent are two people.
        if next.has(&NAMES) && !seats.iter().any(|seat| next.has(seat)) {
            next.field(seats[1].name, HUMAN.into());
        }
        let setup = match next.open_question() {
            Some(question) => next.check_with_any_answer(question, &console.engine)?,
            None => next.check(&console.engine)?,
        };
        SEED.write(seed_of(&setup), &mut next);
        Ok((next, setup))
    }

    /// The rules, dice and players of a game that is under way.
    pub fn like(setup: &Setup) -> Self {
        let game = setup.start;
        let options = Options::new();
        let mut next = Self { game, options };
        setup.start.rule_fields(&mut next);
        setup.shared_fields(&mut next);
        for (seat, option) in Seat::BOTH.into_iter().zip(&setup.start.info().seats) {
            next.optional(option.name, setup.called(seat).as_deref().map(Value::name));
        }
        next
    }

    /// The usual start, and other dice, which still follow from the `last` seed.
    pub fn move_on(&mut self, last: u64) {
        let position = self.game.info().position_options;
        self.options
            .retain(|(key, _)| !position.iter().any(|option| option.is_named(key)));
        SEED.write(Seed(last).of_game(0).0, self);
    }

    /// Asks what is still open, and starts the game.
    pub fn start(
        &self,
        setup: &Setup,
        console: &mut Console,
    ) -> Result<Box<dyn AnySession>, ProgramError> {
        loop {
            let mut next = match self.open_question() {
                Some(question) => self.ask(question, setup, console)?,
                None => self.clone(),
            };
            if self.needs_toss() {
                let checked = next.check(&console.engine);
                let setup = checked.map_err(ProgramError::wrong_call)?;
                TURN.write(Some(toss(&setup, console)?), &mut next);
            }
            let checked = next.check(&console.engine);
            match checked.and_then(|setup| loading::start(&setup, console.engine.context())) {
                Ok(game) => return Ok(game),
                Err(error) if error.code() == ErrorCode::BotFailed => {
                    return Err(ProgramError::Refused(error));
                }
                Err(error) if self.open_question().is_some() => console.say(&sentence(&error))?,
                Err(error) => return Err(ProgramError::wrong_call(error)),
            }
        }
    }

    fn has(&self, option: &dyn Declared) -> bool {
        self.options.iter().any(|(key, _)| option.is_named(key))
    }

    /// The game's first question, unless its answer was given.
    fn open_question(&self) -> Option<&'static FirstQuestion> {
        let question = self.game.info().first_question.as_ref();
        question.filter(|question| !self.has(question.option))
    }

    fn needs_toss(&self) -> bool {
        self.game.info().first_question.is_some() && !self.has(&TURN)
    }

    fn with<K: Kind>(&self, option: &Opt<K>, value: K::Value) -> Self {
        let mut next = self.clone();
        option.write(value, &mut next);
        next
    }

    /// The setup, if the game can be played whoever wins the toss.
    fn check(&self, engine: &Engine) -> Result<Setup, Error> {
        let preview = |next: &Self| engine.preview(next.game, &as_settings(&next.options));
        if self.needs_toss() {
            preview(&self.with(&TURN, Some(Seat::Two)))?;
        }
        preview(self)
    }

    /// The setup, if some answer to `question` allows the other options.
    fn check_with_any_answer(
        &self,
        question: &FirstQuestion,
        engine: &Engine,
    ) -> Result<Setup, Error> {
        let answers = question.trial_answers.iter();
        let checks = answers.map(|&answer| self.with(question.option, answer).check(engine));
        checks
            .reduce(Result::or)
            .expect("there is an answer to try")
    }

    fn ask(
        &self,
        question: &FirstQuestion,
        setup: &Setup,
        console: &mut Console,
    ) -> Result<Self, ProgramError> {
        let option = question.option;
        let usual = option.default.unwrap_or_default();
        console.screen.gap()?;
        let question = format!("{} (Enter for {usual})? ", question.text);
        console.ask(&question, |answer, console| {
            let number = match answer.word() {
                Some("") => Some(usual),
                word => word.and_then(|word| option.kind.read(word).ok()?),
            };
            let Some(number) = number else {
                let usual = self.with(option, usual).check(&console.engine);
                return help_only(answer, usual.as_ref().unwrap_or(setup), console);
            };
            let next = self.with(option, number);
            match next.check(&console.engine) {
                Ok(_) => Ok(Handled::Answered(next)),
                Err(error) => console.say_and_ask_again(&sentence(&error)),
            }
        })
    }
}

/// Before a game has begun, only `help` has anything to say.
fn help_only<T>(
    answer: &Input,
    setup: &Setup,
    console: &mut Console,
) -> Result<Handled<T>, ProgramError> {
    let Some(Command::Help(None)) = answer.command() else {
        return Ok(Handled::NotUnderstood);
    };
    show_help(setup.start, &Narrator::of(setup), &mut console.screen)?;
    Ok(Handled::AskAgain)
}

/// Who goes first. The first person at the table calls the coin.
fn toss(setup: &Setup, console: &mut Console) -> Result<Seat, ProgramError> {
    let narrator = Narrator::of(setup);
    let coin = Seed(seed_of(setup)).coin();
    let Some(caller) = narrator.person() else {
        return Ok(coin);
    };
    let whose = narrator.opening(&narrator.whose(caller));
    let question = format!("{whose} call for the first turn: heads or tails (h/t)? ");
    console.screen.gap()?;
    let called_heads = console.ask(&question, |answer, console| {
        match answer.either(["heads", "tails"]) {
            Some(heads) => Ok(Handled::Answered(heads)),
            None if answer.word() == Some("") => Ok(Handled::Answered(true)),
            None => help_only(answer, setup, console),
        }
    })?;
    let heads = coin == Seat::One;
    let is_right = heads == called_heads;
    let first = if is_right { caller } else { caller.other() };
    let side = if heads { "heads" } else { "tails" };
    let starts = narrator.does(first, "start");
    console.say(&format!("The coin shows {side}. {starts}."))?;
    Ok(first)
}

/// The seed of a game at this terminal, where nothing hides it.
pub(super) fn seed_of(setup: &Setup) -> u64 {
    setup.seed.expect("only `as` hides a seed")
}
