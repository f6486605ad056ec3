//! Sets each game up: from the options given, and from what Pig asks before it begins.

use super::{
    dialogue::{Answer, Dialogue, Stop, Verdict},
    opened, view,
};
use crate::{
    Engine, Error, ErrorCode,
    catalog::{
        GameEntry, Playable,
        pig::TARGET,
        setup::{SEED, TURN},
    },
    console::Failure,
    game::{Pig, Seat},
    prose::{self, Narrator},
    reply::{Line, Setup},
    syntax::{
        command::{Command, Purpose},
        grammar,
        options::{Declared, Settings},
    },
    table::Seed,
    terminal::screen::Screen,
    text::phrase::capitalised,
    wire::Text,
};

/// The games of one sitting.
pub(crate) struct Series {
    /// The options of the next game, but for its seed and what has to be asked.
    options: Options,
    seed: Seed,
    /// A game with these options, which tells what the game is and who plays.
    sample: Setup,
}

#[derive(Clone)]
struct Options(Vec<(String, String)>);

impl Options {
    /// The game and the options of a `new` command.
    fn parse(line: &str) -> Result<(&'static GameEntry, Self), Error> {
        let request = grammar::parse(line).expect("the line begins with a command");
        let (_, Command::Start(_, game, settings)) = request.command? else {
            unreachable!("the command is 'new'");
        };
        let owned = settings
            .0
            .iter()
            .map(|&(key, value)| (key.into(), value.into()));
        Ok((GameEntry::find(game)?, Self(owned.collect())))
    }

    fn settings(&self) -> Settings<'_> {
        Settings(
            self.0
                .iter()
                .map(|(key, value)| (&**key, &**value))
                .collect(),
        )
    }

    /// Only Pig begins with questions, and only about what has not been given.
    fn asks(&self, game: &GameEntry, option: &dyn Declared) -> bool {
        game.name == Pig::NAME && self.settings().text(option).is_none()
    }

    fn without(mut self, option: &dyn Declared) -> Self {
        self.0.retain(|(key, _)| !option.is_named(key));
        self
    }

    fn with(&self, option: &dyn Declared, value: impl ToString) -> Self {
        let mut options = self.clone().without(option);
        options.0.push((option.name().into(), value.to_string()));
        options
    }

    fn open(&self, game: &GameEntry, engine: &mut Engine) -> Result<Vec<Line>, Error> {
        engine.run(Command::Start(Purpose::New, game.name, self.settings()))
    }

    /// Opens a game only to see that it can be done, whoever wins the toss.
    fn try_out(&self, game: &GameEntry, engine: &mut Engine) -> Result<Vec<Line>, Error> {
        if self.asks(game, &TURN) {
            self.with(&TURN, Seat::Two).open(game, engine)?;
        }
        self.open(game, engine)
    }

    /// The same options for a game from the usual start.
    fn clean(self, game: &GameEntry) -> Self {
        let position = game.position_options.iter();
        position.fold(self, |options, option| options.without(*option))
    }
}

impl Series {
    /// Refuses wrong arguments before any question is asked.
    pub fn from_arguments(arguments: &[String], engine: &mut Engine) -> Result<Self, Failure> {
        let line = format!("new {}", arguments.join(" "));
        let (game, options) = Options::parse(&line).map_err(Failure::WrongCall)?;
        let trial = match options.try_out(game, engine) {
            // A higher target may yet make the position possible.
            Err(error) if is_impossible(&error) && options.asks(game, &TARGET) => {
                match options.with(&TARGET, Pig::MAX_TARGET).try_out(game, engine) {
                    Err(error) if is_impossible(&error) => Err(error),
                    _ => options.clone().clean(game).open(game, engine),
                }
            }
            trial => trial,
        };
        let sample = opened(&trial.map_err(Failure::WrongCall)?).0.clone();
        Ok(Self {
            options,
            seed: Seed(sample.seed),
            sample,
        })
    }

    /// Further games with the rules and players of a loaded one.
    pub fn after(loaded: &Setup) -> Self {
        let mut line = format!("new {}", loaded.start.entry().name);
        loaded.start.rule_fields(&mut Text(&mut line));
        loaded.table_fields(&mut Text(&mut line));
        Self {
            options: Options::parse(&line).expect("fields are options").1,
            seed: following(Seed(loaded.seed)),
            sample: loaded.clone(),
        }
    }

    pub fn sample(&self) -> &Setup {
        &self.sample
    }

    /// Asks what is still open, starts the game and returns the engine's reply.
    pub fn open_next(
        &mut self,
        engine: &mut Engine,
        dialogue: &mut Dialogue,
    ) -> Result<Vec<Line>, Stop> {
        let game = self.sample.start.entry();
        let mut options = self.options.with(&SEED, self.seed.0);
        if options.asks(game, &TARGET) {
            options = self.ask_target(&options, engine, dialogue)?;
        }
        if options.asks(game, &TURN) {
            options = options.with(&TURN, self.toss(engine, dialogue)?);
        }
        self.seed = following(self.seed);
        self.options = self.options.clone().clean(game);
        Ok(options.open(game, engine).map_err(Failure::WrongCall)?)
    }

    fn ask_target(
        &self,
        options: &Options,
        engine: &mut Engine,
        dialogue: &mut Dialogue,
    ) -> Result<Options, Stop> {
        let usual = TARGET.default.unwrap_or_default();
        dialogue.screen.gap()?;
        dialogue.ask(
            &format!("How many points win (Enter for {usual})? "),
            |answer, screen| {
                let options = match answer.word() {
                    Some("") => options.with(&TARGET, usual),
                    word => options.with(&TARGET, word.unwrap_or_default()),
                };
                match options.try_out(self.sample.start.entry(), engine) {
                    Ok(_) => Ok(Verdict::Settled(options)),
                    Err(error) if error.code() == ErrorCode::BadOption => {
                        self.aside(answer, engine, screen)
                    }
                    Err(error) => screen.say(&prose::reason(&error)).map(|()| Verdict::Aside),
                }
            },
        )
    }

    /// Who goes first. The first person at the table calls the coin.
    fn toss(&self, engine: &mut Engine, dialogue: &mut Dialogue) -> Result<Seat, Stop> {
        let narrator = Narrator::new(&self.sample);
        let Some(caller) = Seat::BOTH.into_iter().find(|&seat| !narrator.is_bot(seat)) else {
            return Ok(self.seed.coin());
        };
        let whose = capitalised(&narrator.whose(caller));
        let question = format!("{whose} call for the first turn: heads or tails (h/t)? ");
        dialogue.screen.gap()?;
        let called_heads = dialogue.ask(&question, |answer, screen| {
            match answer.either(["heads", "tails"]) {
                Some(heads) => Ok(Verdict::Settled(heads)),
                None => self.aside(answer, engine, screen),
            }
        })?;
        let heads = self.seed.coin() == Seat::One;
        let first = if heads == called_heads {
            caller
        } else {
            caller.other()
        };
        let side = if heads { "heads" } else { "tails" };
        let starts = narrator.does(first, "start");
        dialogue
            .screen
            .say(&format!("The coin shows {side}. {starts}."))?;
        Ok(first)
    }

    /// Before a game has begun, only `help` has anything to say.
    fn aside<T>(
        &self,
        answer: &Answer,
        engine: &mut Engine,
        screen: &mut Screen,
    ) -> Result<Verdict<T>, Failure> {
        if let Some(Command::Help(None)) = answer.command() {
            view::help(&self.sample.start, engine, screen)?;
            return Ok(Verdict::Aside);
        }
        Ok(Verdict::Nonsense)
    }
}

fn is_impossible(error: &Error) -> bool {
    error.code() == ErrorCode::BadPosition
}

/// Other dice for the next game, which still follow from the first seed.
fn following(seed: Seed) -> Seed {
    seed.of_game(0)
}
