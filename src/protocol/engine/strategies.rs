//! The command `strategy`, by which a client makes a bot of its own answers.

use std::collections::HashMap;

use super::pasted::decoded;
use crate::{
    base::{
        BotFailure, Cause, Declared, EncodedText, Error, NO_OR_YES, OneOf, Opt, PlainLine, Seat,
        Settings, Value, items,
        limits::{MAX_LEAGUE, MAX_STRATEGY_BYTES, MAX_UNFINISHED_STRATEGIES},
        text::{
            alternatives,
            quote::{self, NonAscii},
        },
    },
    games::{Listed, Position, games, with_game},
    protocol::grammar::command::StrategyStep,
    study::{
        failed_bot::FailedBot,
        outside::{
            Origin, OutsideBot, Programs,
            asking::answers_in,
            function_facts::{FunctionFailure, Parameter},
            hand_ins::{Pupil, TakenNames},
            strategy::{self, Questions, Strategy, StrategyOptions, StrategyState, Unfinished},
        },
    },
};

const COUNTS_ROLLS: Opt<OneOf<bool>> = Opt::new(
    "rolls",
    NO_OR_YES,
    Some(false),
    "it goes by the count of rolls",
);

const STEADY: Opt<OneOf<bool>> =
    Opt::new("steady", NO_OR_YES, Some(false), "it needs no trial games");

const NAME: Opt<EncodedText> = Opt::new("name", EncodedText, None, "its pupil's name");

const BOT: Opt<EncodedText> = Opt::new(
    "bot",
    EncodedText,
    None,
    "its name as a bot, if that is free",
);

const GIVEN: Opt<EncodedText> = Opt::new(
    "given",
    EncodedText,
    None,
    "each parameter of its function, and what that is given",
);

const NOTE: Opt<EncodedText> = Opt::new(
    "note",
    EncodedText,
    None,
    "what must stand beside its figure",
);

/// The strategies that still owe answers, by name. Each is among the outside bots already, as one that fails.
#[derive(Default)]
pub(super) struct Strategies {
    unfinished: HashMap<String, Box<dyn Unfinished>>,
}

impl Strategies {
    pub fn run(
        &mut self,
        step: StrategyStep,
        programs: &mut Programs,
    ) -> Result<Vec<PlainLine>, Error> {
        match step {
            StrategyStep::New {
                file,
                game,
                settings,
            } => {
                with_game!(Position::named(game)?, game => self.begin(game, decoded(file), &settings, programs))
            }
            StrategyStep::Answer { bot, letters } => {
                self.answer(&name_of(bot, programs)?, letters, programs)
            }
            StrategyStep::Fail {
                bot,
                reason,
                why,
                code,
            } => {
                let bot = name_of(bot, programs)?;
                let failure = FunctionFailure::new(reason, &decoded(why), &decoded(code));
                let failed = Strategy::Failed(failure.error(&bot));
                self.unfinished.remove(&bot);
                Ok(self.settle(&bot, StrategyState::Done(failed), programs))
            }
            StrategyStep::Forget(bot) => {
                let bot = name_of(bot, programs)?;
                self.unfinished.remove(&bot);
                programs.bots.retain(|other| other.name != bot);
                Ok(Vec::new())
            }
        }
    }

    fn begin<G: Listed>(
        &mut self,
        game: G,
        file: String,
        settings: &Settings,
        programs: &mut Programs,
    ) -> Result<Vec<PlainLine>, Error> {
        if !takes_strategies(game) {
            let having = games().filter(|&game| with_game!(game, game => takes_strategies(game)));
            let games = alternatives(having.map(|game| game.info().name));
            let study = "strategy";
            return Err(Cause::NoStudy { games, study }.into());
        }
        let own: &[&dyn Declared] = &[&COUNTS_ROLLS, &STEADY, &NAME, &BOT, &GIVEN, &NOTE];
        settings.check(
            &[G::INFO.rule_options, own].concat(),
            ["strategy", G::INFO.name],
        )?;
        let rules = G::set_up(settings, Seat::One)?;
        let options = StrategyOptions {
            counts_rolls: settings.get(&COUNTS_ROLLS)?,
            is_steady: settings.get(&STEADY)?,
        };
        if strategies(programs).count() >= MAX_LEAGUE
            || self.unfinished.len() >= MAX_UNFINISHED_STRATEGIES
        {
            return Err(Cause::ManyStrategies.into());
        }
        let mut taken = TakenNames::default();
        for name in programs.names() {
            taken.take(name);
        }
        let pupil = settings
            .given(&NAME)?
            .unwrap_or_else(|| Pupil::after_file(&file).name);
        let name = taken.take_bot(settings.given(&BOT)?.as_ref().unwrap_or(&pupil));
        let parameters = parameters(settings)?;
        let caveats = Vec::from_iter(settings.given(&NOTE)?);
        let state = strategy::begin(&name, rules, options)?;

        // A league takes its bots in this order, which for a folder is that of its files.
        let file = Some(file);
        let earlier = programs.bots.iter().take_while(|other| other.file <= file);
        let place = earlier.count();
        let owing = Strategy::failed(
            &name,
            BotFailure::Start,
            "it has questions left to answer".into(),
        );
        let origin = Origin::Strategy(owing, parameters);
        programs.bots.insert(
            place,
            OutsideBot {
                name: name.clone(),
                pupil: Some(pupil),
                file,
                caveats,
                origin,
            },
        );
        let named = PlainLine::new("strategy").with("bot", Value::name(&name));
        Ok([vec![named], self.settle(&name, state, programs)].concat())
    }

    fn answer(
        &mut self,
        bot: &str,
        letters: &str,
        programs: &mut Programs,
    ) -> Result<Vec<PlainLine>, Error> {
        let owed = self.unfinished.get(bot).map_or(0, |it| it.owed());
        let refusal = || {
            let takes = format!("up to {owed} more of r, h and n, each with any count behind it");
            Cause::bad_value("the answers", takes, letters)
        };
        let answers = answers_in(letters, owed).ok_or_else(refusal)?;
        let unfinished = self.unfinished.remove(bot).ok_or_else(refusal)?;
        // The answers have been taken, so the command is not refused if they cannot be checked.
        let state = unfinished.take(answers).unwrap_or_else(|error| {
            StrategyState::Done(Strategy::failed(
                bot,
                BotFailure::Unjudged,
                error.to_string(),
            ))
        });
        Ok(self.settle(bot, state, programs))
    }

    /// Keeps what has become of a strategy, and gives the lines that tell of it.
    fn settle(
        &mut self,
        bot: &str,
        state: StrategyState,
        programs: &mut Programs,
    ) -> Vec<PlainLine> {
        let mut strategy = match state {
            StrategyState::Asking(unfinished, questions) => {
                self.unfinished.insert(bot.into(), unfinished);
                return questions.map(question_lines).unwrap_or_default();
            }
            StrategyState::Done(strategy) => strategy,
        };
        if strategies(programs).map(Strategy::bytes).sum::<usize>() + strategy.bytes()
            > MAX_STRATEGY_BYTES
        {
            let why = "the engine has no room for its answers".into();
            strategy = Strategy::failed(bot, BotFailure::Budget, why);
        }
        let line = match &strategy {
            Strategy::Ready { .. } => PlainLine::new("ready").with("bot", Value::name(bot)),
            Strategy::Failed(error) => FailedBot::new(bot, error).line(),
        };
        if let Some(entry) = programs.bots.iter_mut().find(|it| it.name == bot)
            && let Origin::Strategy(kept, _) = &mut entry.origin
        {
            *kept = strategy;
        }
        vec![line]
    }
}

/// Reads `given=NAME:VALUE,...`. Each side is percent-encoded, so it is split first.
fn parameters(settings: &Settings) -> Result<Vec<Parameter>, Error> {
    let parameter = |item: &str| {
        let refusal = || Cause::bad_value(GIVEN.name, "NAME:VALUE,...", item);
        let (name, value) = item.split_once(':').ok_or_else(refusal)?;
        let [name, value] =
            [name, value].map(|side| quote::escaped(&decoded(side), NonAscii::Keep));
        Ok(Parameter { name, value })
    };
    let given = settings.text(&GIVEN).into_iter().flat_map(items);
    given.map(parameter).collect()
}

fn takes_strategies<G: Listed>(_: G) -> bool {
    !G::CALL_NAMES.is_empty()
}

fn strategies(programs: &Programs) -> impl Iterator<Item = &Strategy> {
    programs.bots.iter().filter_map(OutsideBot::strategy)
}

/// The name of the strategy that `word` names in any letter case.
fn name_of(word: &str, programs: &Programs) -> Result<String, Error> {
    let bot = programs.named(word).filter(|bot| bot.strategy().is_some());
    let unknown = || Cause::bad_value("the bot", "a name that 'strategy new' gave", word);
    Ok(bot.ok_or_else(unknown)?.name.clone())
}

fn question_lines(questions: Questions) -> Vec<PlainLine> {
    let head = PlainLine::new("questions")
        .with("count", Value::count(questions.count))
        .with("fresh", if questions.is_fresh { "yes" } else { "no" })
        .with("names", Value::words(&questions.names));
    let blocks = questions.blocks.into_iter().map(|block| {
        let values = block.values.into_iter().map(Value::from).collect();
        PlainLine::new("ask")
            .with("repeat", block.repeat)
            .with("values", Value::List(values))
    });
    [head].into_iter().chain(blocks).collect()
}
