//! What a league comes to.

use crate::{base::Odds, study::failed_bot::FailedBot};

/// How the bots of a league have done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LeagueTable {
    /// The figure that the ranks follow.
    pub ranked_by: RankedBy,
    /// Those that have a rank, best first, and then the others.
    pub standings: Vec<Standing>,
    /// Each two that have met.
    pub pairings: Vec<HeadToHead>,
    /// The outside bots that broke.
    pub failures: Vec<FailedBot>,
}

/// The figure that a league's ranks follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RankedBy {
    /// The mean chance against the steady bots.
    Field,
    /// The chance against `optimal`, as fewer than half the entries are steady.
    PerfectPlay {
        /// How many are.
        steady: usize,
        /// How many there are in all, with those that failed.
        entries: usize,
    },
}

/// One bot against another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeadToHead {
    /// Their names.
    pub bots: [String; 2],
    /// All that is known of their games, if anything.
    pub odds: Option<Odds>,
}

/// A bot's line in a league.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// `None` in a league that was stopped.
    pub rank: Option<Rank>,
    /// Its name.
    pub bot: String,
    /// Its author's name, if that is not the same.
    pub name: Option<String>,
    /// The level by which it was named.
    pub(crate) level: Option<&'static str>,
    /// Its mean chance to win against the steady bots, if any of those could be worked out.
    pub win: Option<f64>,
    /// Its mean chance of a game that cannot end.
    pub unfinished: f64,
    /// Its chance against `optimal`, if that could be worked out.
    pub perfect: Option<f64>,
    /// The margin of `win`, if that rests on play.
    pub margin: Option<f64>,
    /// The margin of `perfect`, if that rests on play.
    pub perfect_margin: Option<f64>,
}

impl Standing {
    /// What people call the bot.
    pub(crate) fn called(&self) -> &str {
        self.name.as_deref().or(self.level).unwrap_or(&self.bot)
    }
}

/// Ranks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rank {
    /// One more than the number of ranked bots that are better.
    At(usize),
    /// The same, by figures whose margins leave room for other ranks.
    Likely {
        /// By the figures as they stand.
        rank: usize,
        /// The lowest number that the margins allow.
        best: usize,
        /// The highest.
        worst: usize,
    },
    /// The places that a bot that is judged by play would have if it joined the steady ones.
    Between {
        /// The lowest number that its margin allows.
        best: usize,
        /// The highest.
        worst: usize,
    },
    /// It had no time for the games that a place takes.
    TooSlow,
    /// It is `optimal`, which the entries are measured against.
    Yardstick,
}

impl Rank {
    /// The rank, unless the bot is left out of the count.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::At(rank) | Self::Likely { rank, .. } => Some(rank),
            _ => None,
        }
    }

    /// The best place and the worst, where they rest on play.
    pub fn range(self) -> Option<[usize; 2]> {
        match self {
            Self::Likely { best, worst, .. } | Self::Between { best, worst } => Some([best, worst]),
            _ => None,
        }
    }
}

impl LeagueTable {
    /// How many bots have a rank.
    pub(crate) fn ranked(&self) -> usize {
        let ranks = self.standings.iter().filter_map(|it| it.rank?.number());
        ranks.count()
    }

    /// The bots that are judged by play, and might be first if they joined.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = &Standing> {
        let may_be_first = |it: &&Standing| matches!(it.rank, Some(Rank::Between { best: 1, .. }));
        self.standings.iter().filter(may_be_first)
    }
}
