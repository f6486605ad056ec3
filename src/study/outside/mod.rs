//! Bots that are not built in. Only the flags `--bot`, `--bots` and `--functions` can start a program.

pub mod asking;
pub mod function_facts;
pub mod hand_ins;
#[cfg(feature = "cli")]
pub mod running;
pub mod strategy;

use std::sync::Arc;

use function_facts::Parameter;
use strategy::Strategy;

use crate::{games::Examinable, play::bot::Bot};

/// The outside bots of one engine. No two have the same name, in any letter case.
#[derive(Clone, Default)]
pub(crate) struct Programs {
    pub bots: Vec<OutsideBot>,
    /// A sentence for each file of a class that is no bot.
    pub skipped: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct OutsideBot {
    pub name: String,
    /// The name of the pupil whose entry it is, as people write it.
    pub pupil: Option<String>,
    /// Its file's path within the class.
    pub file: Option<String>,
    /// What must stand beside its figure, each to follow its name.
    pub caveats: Vec<String>,
    pub origin: Origin,
}

/// Where an outside bot's answers come from.
#[derive(Clone)]
pub(crate) enum Origin {
    #[cfg(feature = "cli")]
    Program(Arc<running::Program>),
    /// With the parameters of the function that the client says it has asked.
    Strategy(Strategy, Vec<Parameter>),
}

impl OutsideBot {
    /// What a sheet calls it.
    pub fn display_name(&self) -> &str {
        self.pupil.as_ref().unwrap_or(&self.name)
    }

    pub fn strategy(&self) -> Option<&Strategy> {
        match &self.origin {
            #[cfg(feature = "cli")]
            Origin::Program(_) => None,
            Origin::Strategy(strategy, _) => Some(strategy),
        }
    }

    /// Whether it is run among its classmates' files, which a function never is.
    pub fn sees_classmates(&self) -> bool {
        match &self.origin {
            #[cfg(feature = "cli")]
            Origin::Program(program) => program.function().is_none(),
            Origin::Strategy(..) => false,
        }
    }

    /// Those of its function, once that has run.
    pub fn parameters(&self) -> &[Parameter] {
        match &self.origin {
            #[cfg(feature = "cli")]
            Origin::Program(program) => program.function().map_or(&[], |it| it.parameters()),
            Origin::Strategy(_, parameters) => parameters,
        }
    }
}

impl Programs {
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.bots.iter().map(|bot| &*bot.name)
    }

    pub fn named(&self, name: &str) -> Option<&OutsideBot> {
        self.bots
            .iter()
            .find(|bot| bot.name.eq_ignore_ascii_case(name))
    }

    /// The bot with this name, to play from `position`. A program gets a process of its own, from when it is first asked.
    pub fn find<G: Examinable>(&self, name: &str, position: &G) -> Option<Bot<G>> {
        let bot = self.named(name)?;
        let player = match &bot.origin {
            #[cfg(feature = "cli")]
            Origin::Program(program) => running::player(program),
            Origin::Strategy(strategy, _) => strategy.player(&bot.name, position),
        };
        Some(Bot::outside(&bot.name, player))
    }
}
