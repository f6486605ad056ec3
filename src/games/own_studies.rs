//! The studies that a game may have besides those of every game.

use crate::base::{Declared, Error, PlainLine, Player, PlayerOpt, Row, Settings, watch::Watch};

pub(crate) trait OwnStudies: Sized + 'static {
    const OWN_STUDIES: &[OwnStudy<Self>] = &[];

    fn own_study(command: &str) -> Option<&'static OwnStudy<Self>> {
        Self::OWN_STUDIES.iter().find(|it| it.command == command)
    }
}

pub(crate) struct OwnStudy<G> {
    pub command: &'static str,
    /// All the options that it takes.
    pub options: &'static [&'static dyn Declared],
    /// The kind of its lines that are the rows of a CSV.
    pub rows: &'static str,
    pub run: fn(&StudyRequest<G>) -> Result<Findings, Error>,
}

/// A bot whose choice follows from the position alone, and where it can be asked.
pub(crate) type SteadyBot<G> = (Box<dyn Player<G>>, Asked);

/// Finds the one that an option names. Unless the study says where it will ask, that is everywhere if it can be.
pub(crate) type FindSteadyBot<'a, G> =
    &'a dyn Fn(&PlayerOpt, Option<Asked>) -> Result<SteadyBot<G>, Error>;

/// Where a study will ask a bot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    Everywhere,
    /// Only where the bot's own choices take it within a turn, so it may count its rolls.
    WhereItGets,
}

/// A command for a study that one game has, with its options' names checked.
pub(crate) struct StudyRequest<'a, G> {
    /// The start of a game under the rules that were named.
    pub start: G,
    pub settings: &'a Settings<'a>,
    pub fresh_seed: &'a dyn Fn() -> u64,
    pub steady_bot: FindSteadyBot<'a, G>,
    pub watch: &'a dyn Watch,
}

/// What such a study finds.
pub(crate) struct Findings {
    pub lines: Vec<PlainLine>,
    /// What a terminal shows in their place.
    pub picture: Vec<Row>,
}
