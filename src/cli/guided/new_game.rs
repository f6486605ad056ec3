//! Sets each game up: from the options given, and from what is asked before it begins.

use super::{
    answer::{Answer, Verdict},
    console::{Console, Stop},
    help::show_help,
};
use crate::{
    cli::terminal::{
        failure::Failure,
        screen::{Audience, Screen},
    },
    engine::{Engine, session::Session},
    error::{Error, ErrorCode, Fault},
    game::Seat,
    games::{narrator::Narrator, options::TURN, setup::Setup},
    prose::words::{ProseGame, Question},
    referee::Seed,
    syntax::{
        command::Command,
        options::{Kind, Settings},
    },
    text::phrase::sentence,
};

/// The next game of a sitting, as far as it is settled.
pub(super) struct Plan<G> {
    start: G,
    /// All but its start holds.
    pub setup: Setup,
    question: Option<Question<G>>,
    first: First,
}

/// Who has the first turn.
#[derive(Clone, Copy, PartialEq)]
enum First {
    Given(Seat),
    Coin,
    /// A coin that a person calls.
    Called,
}

impl<G: ProseGame> Plan<G> {
    /// Refuses wrong options before any question is asked.
    pub fn read(game: G, settings: &Settings, engine: &Engine) -> Result<Self, Error> {
        let question = G::QUESTION.filter(|question| settings.text(&question.option).is_none());
        // The highest answer leaves the most room for a position.
        let highest = question
            .as_ref()
            .map(|question| (question.option.name, question.option.kind.1.to_string()));
        let mut roomy = settings.clone();
        roomy
            .0
            .extend(highest.as_ref().map(|(key, value)| (*key, &**value)));
        let setup = Setup::read(game.position(), &roomy)?;
        let first = match settings.given(&TURN)? {
            None if G::TOSSES => First::Called,
            turn => turn
                .or(TURN.default)
                .flatten()
                .map_or(First::Coin, First::Given),
        };
        let start = G::set_up(&roomy, setup.start.status().seat())?;
        let plan = Self {
            start,
            setup,
            question,
            first,
        };
        plan.check(
            &start,
            if plan.question.is_some() {
                &game
            } else {
                &start
            },
            engine,
        )?;
        Ok(plan)
    }

    /// Further games with the rules and players of a loaded one.
    pub fn after(start: G, setup: Setup) -> Self {
        let first = if G::TOSSES {
            First::Called
        } else {
            First::Given(Seat::One)
        };
        let mut plan = Self {
            start,
            setup,
            question: None,
            first,
        };
        plan.move_on();
        plan
    }

    /// Asks what is still open, and starts the game.
    pub fn open_next(&mut self, console: &mut Console) -> Result<Session<G>, Stop> {
        loop {
            let start = match &self.question {
                Some(question) => self.ask(question, console)?,
                None => self.start,
            };
            let first = match self.first {
                First::Given(seat) => seat,
                First::Coin => Seed(self.setup.seed).coin(),
                First::Called => self.toss(console)?,
            };
            let start = start
                .with_mover(first)
                .map_err(|cause| Fault::from(cause).into());
            match start
                .and_then(|start| Session::open(start, &self.setup, console.engine.context()))
            {
                Ok(session) => {
                    self.move_on();
                    return Ok(session);
                }
                Err(error) if error.code() == ErrorCode::BotFailed => {
                    return Err(Failure::Refused(error).into());
                }
                Err(error) if self.question.is_some() => console.screen.say(&sentence(&error))?,
                Err(error) => return Err(Failure::wrong_call(error).into()),
            }
        }
    }

    /// Programs read the questions through a pipe, so there a board's sides keep their numbers.
    pub fn narrator(&self, screen: &Screen) -> Narrator {
        let mut narrator = Narrator::of(&self.setup);
        narrator
            .you
            .take_if(|_| G::HAS_BOARD && screen.audience != Audience::Terminal);
        narrator
    }

    /// Before a game has begun, only `help` has anything to say.
    fn aside<T>(&self, answer: &Answer, console: &mut Console) -> Result<Verdict<T>, Stop> {
        let Some(Command::Help(None)) = answer.command() else {
            return Ok(Verdict::Nonsense);
        };
        let usual = self.question.as_ref().map_or(self.start, |_| G::default());
        show_help(&usual, &self.narrator(&console.screen), &mut console.screen)?;
        Ok(Verdict::Aside)
    }

    /// The usual start, and other dice, which still follow from the first seed.
    fn move_on(&mut self) {
        self.start = self.start.restarted();
        self.setup.seed = Seed(self.setup.seed).of_game(0).0;
    }

    /// Whether `start` is possible whoever wins the toss, and the bots can play by `rules`.
    fn check(&self, start: &G, rules: &G, engine: &Engine) -> Result<(), Error> {
        for seat in Seat::BOTH
            .into_iter()
            .filter(|_| self.first == First::Called)
        {
            start.with_mover(seat).map_err(Fault::from)?;
        }
        engine.check_players(rules, &self.setup)
    }

    fn ask(&self, question: &Question<G>, console: &mut Console) -> Result<G, Stop> {
        let usual = question.option.default.unwrap_or_default();
        console.screen.gap()?;
        console.ask(
            &format!("{} (Enter for {usual})? ", question.text),
            |answer, console| {
                let number = match answer.word() {
                    Some("") => Some(usual),
                    word => word.and_then(|word| question.option.kind.read(word).ok()?),
                };
                let Some(number) = number else {
                    return self.aside(answer, console);
                };
                let start = (question.apply)(&self.start, number)
                    .map_err(|cause| Fault::from(cause).into());
                match start
                    .and_then(|start| self.check(&start, &start, &console.engine).map(|()| start))
                {
                    Ok(start) => Ok(Verdict::Settled(start)),
                    Err(error) => Ok(console
                        .screen
                        .say(&sentence(&error))
                        .map(|()| Verdict::Aside)?),
                }
            },
        )
    }

    /// Who goes first. The first person at the table calls the coin.
    fn toss(&self, console: &mut Console) -> Result<Seat, Stop> {
        let (narrator, coin) = (self.narrator(&console.screen), Seed(self.setup.seed).coin());
        let Some(caller) = narrator.person() else {
            return Ok(coin);
        };
        let whose = narrator.opening(&narrator.whose(caller));
        let question = format!("{whose} call for the first turn: heads or tails (h/t)? ");
        console.screen.gap()?;
        let called_heads = console.ask(&question, |answer, console| {
            match answer.either(["heads", "tails"]) {
                Some(heads) => Ok(Verdict::Settled(heads)),
                None if answer.word() == Some("") && console.keyboard.is_live() => {
                    Ok(Verdict::Settled(true))
                }
                None => self.aside(answer, console),
            }
        })?;
        let heads = coin == Seat::One;
        let first = if heads == called_heads {
            caller
        } else {
            caller.other()
        };
        let side = if heads { "heads" } else { "tails" };
        let starts = narrator.does(first, "start");
        console
            .screen
            .say(&format!("The coin shows {side}. {starts}."))?;
        Ok(first)
    }
}
