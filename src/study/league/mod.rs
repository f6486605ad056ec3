//! Ranks bots against each other.
//!
//! The steady bots are the *field*, and their figures against each other are exact. A bot that is judged
//! by play meets that field, and changes nobody's figures.

mod by_play;
mod ranks;
mod standings;
mod table;

use std::{collections::HashMap, sync::Mutex};

pub(crate) use by_play::{Pace, PlayedBot};
pub use table::{HeadToHead, LeagueTable, Rank, RankedBy, Standing};

use super::{
    entrant::{Conditions, Entrant},
    failed_bot::FailedBot,
    parallel::each_in_parallel,
};
use crate::{
    base::{
        Error, OPTIMAL, Odds, Solvable,
        watch::{Watch, locked},
    },
    play::{bot::Bot, outside_player::Scope},
};

/// The part of its budget in which a bot that is judged by play meets `optimal`, before any other rival.
const SHARE_FOR_OPTIMAL: f64 = 0.5;

/// Bots go by their numbers, in the order in which they were named.
pub(crate) struct League<G: Solvable> {
    /// The entries, and then `optimal` if it is none of them, since it meets everybody.
    participants: Vec<Participant<G>>,
    entries: usize,
    optimal: usize,
    /// `optimal` is no entry, and yet in the field.
    has_yardstick: bool,
    /// The odds of one bot against another that it has met. `None` is for too much work.
    odds: HashMap<[usize; 2], Option<Odds>>,
    pub is_stopped: bool,
}

/// What has become of one bot.
pub(crate) enum Participant<G: Solvable> {
    /// The league was stopped before its turn.
    Waiting,
    Failed(FailedBot),
    Steady(Entrant<G>),
    Played(Box<PlayedBot<G>>),
}

impl<G: Solvable> Participant<G> {
    pub fn entrant(&self) -> Option<&Entrant<G>> {
        match self {
            Self::Steady(entrant) => Some(entrant),
            Self::Played(played) => Some(&played.entrant),
            Self::Waiting | Self::Failed(_) => None,
        }
    }

    pub fn played(&self) -> Option<&PlayedBot<G>> {
        match self {
            Self::Played(played) => Some(played),
            _ => None,
        }
    }

    fn is_steady(&self) -> bool {
        matches!(self, Self::Steady(_))
    }
}

impl<G: Solvable> League<G> {
    /// Holds a league of `entries`. The yardstick is `optimal`, which is then not one of them.
    pub fn of(
        entries: &[Bot<G>],
        has_yardstick: bool,
        conditions: &Conditions<G>,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let mut bots = entries.to_vec();
        let optimal = bots.iter().position(|bot| bot.name() == OPTIMAL);
        if optimal.is_none() {
            bots.push(Bot::named(OPTIMAL, &conditions.starts[0])?);
        }
        let league = Mutex::new(Self {
            participants: bots.iter().map(|_| Participant::Waiting).collect(),
            entries: entries.len(),
            optimal: optimal.unwrap_or(entries.len()),
            has_yardstick,
            odds: HashMap::new(),
            is_stopped: false,
        });
        let contest = Contest {
            league: &league,
            conditions,
        };
        match contest.hold(&bots, watch) {
            Ok(()) => {}
            Err(_) if watch.check().is_err() => locked(&league).is_stopped = true,
            Err(error) => return Err(error),
        }
        Ok(league
            .into_inner()
            .expect("a panic would have been passed on"))
    }

    /// In the order in which they were named.
    pub fn entries(&self) -> &[Participant<G>] {
        &self.participants[..self.entries]
    }

    /// The bots that have a line in the table, unless they fail.
    fn listed(&self) -> std::ops::Range<usize> {
        0..self.entries + usize::from(self.has_yardstick)
    }

    fn field(&self) -> impl Iterator<Item = usize> {
        self.listed()
            .filter(|&bot| self.participants[bot].is_steady())
    }

    fn record(&mut self, [one, two]: [usize; 2], odds: Option<Odds>) {
        self.odds.insert([one, two], odds);
        self.odds.insert([two, one], odds.map(Odds::reversed));
    }

    fn odds(&self, bot: usize, rival: usize) -> Option<Odds> {
        *self.odds.get(&[bot, rival])?
    }
}

/// A league while all cores work on it. Each result goes in at once, so that one that is stopped has something to show.
struct Contest<'a, G: Solvable> {
    league: &'a Mutex<League<G>>,
    conditions: &'a Conditions<G>,
}

impl<G: Solvable> Contest<'_, G> {
    fn hold(&self, bots: &[Bot<G>], watch: &dyn Watch) -> Result<(), Error> {
        let (outside, built_in): (Vec<usize>, Vec<usize>) =
            (0..bots.len()).partition(|&number| bots[number].program().is_some());
        let admit = |&number: &usize, watch: &dyn Watch| {
            let bot = &bots[number];
            self.noting_failure(number, bot, self.admit(number, bot, watch))
        };
        each_in_parallel(&built_in, "built-in bots", watch, admit)?;
        each_in_parallel(&outside, "bots", watch, admit)?;

        let mut played = Vec::new();
        for (number, participant) in locked(self.league).participants.iter().enumerate() {
            played.extend(participant.played().map(|it| (number, it.clone())));
        }
        let meet_field = |(number, played): &(usize, PlayedBot<G>), watch: &dyn Watch| {
            let outcome = self.meet_field(*number, played.clone(), watch);
            self.noting_failure(*number, &bots[*number], outcome)
        };
        if !played.is_empty() {
            each_in_parallel(&played, "bots judged by play", watch, meet_field)?;
        }
        Ok(())
    }

    /// A league goes on without a bot that fails.
    fn noting_failure(
        &self,
        number: usize,
        bot: &Bot<G>,
        outcome: Result<(), Error>,
    ) -> Result<(), Error> {
        match outcome {
            Err(error) if error.bot_failure.is_some() => {
                let failed = FailedBot::new(bot.name(), &error);
                locked(self.league).participants[number] = Participant::Failed(failed);
                Ok(())
            }
            other => other,
        }
    }

    /// Examines one bot. One that is not steady plays `optimal` now, while the field is still being found.
    fn admit(&self, number: usize, bot: &Bot<G>, watch: &dyn Watch) -> Result<(), Error> {
        let entrant = Entrant::examine(bot, &self.conditions.starts, Scope::Reachable, watch)?;
        if entrant.is_exact() {
            return self.admit_steady(number, entrant, watch);
        }
        let has_other_rivals = locked(self.league).participants.len() > 2;
        let share = if has_other_rivals {
            SHARE_FOR_OPTIMAL
        } else {
            1.0
        };
        let played = PlayedBot::meet_optimal(entrant, self.conditions, share, watch)?;
        let league = &mut *locked(self.league);
        league.record(
            [number, league.optimal],
            Some(played.against_optimal.odds()),
        );
        league.participants[number] = Participant::Played(Box::new(played));
        Ok(())
    }

    /// Works out its odds against each steady bot that was admitted before it.
    fn admit_steady(
        &self,
        number: usize,
        entrant: Entrant<G>,
        watch: &dyn Watch,
    ) -> Result<(), Error> {
        let mut pairings = Vec::new();
        let mut league = locked(self.league);
        for (other, participant) in league.participants.iter().enumerate() {
            if let Participant::Steady(rival) = participant {
                // The lower number is player 1, so that not even a rounding error depends on who came first.
                let mut pair = [(number, &entrant.bot), (other, &rival.bot)];
                pair.sort_by_key(|&(number, _)| number);
                let pairing = self.conditions.pairing(pair[0].1, pair[1].1);
                pairings.push((pair.map(|(number, _)| number), pairing));
            }
        }
        league.participants[number] = Participant::Steady(entrant);
        drop(league);
        for (pair, pairing) in pairings {
            let odds = pairing.odds_within_limit(None, watch)?;
            locked(self.league).record(pair, odds);
        }
        Ok(())
    }

    /// Has a bot that is judged by play meet the rest of the field.
    fn meet_field(
        &self,
        number: usize,
        mut played: PlayedBot<G>,
        watch: &dyn Watch,
    ) -> Result<(), Error> {
        let league = locked(self.league);
        let others: Vec<usize> = league.field().filter(|&it| it != league.optimal).collect();
        let entrants = others
            .iter()
            .filter_map(|&it| league.participants[it].entrant());
        let rivals: Vec<Bot<G>> = entrants.map(|it| it.bot.clone()).collect();
        drop(league);

        played.meet(&rivals, self.conditions, watch)?;
        let mut league = locked(self.league);
        for (&rival, series) in others.iter().zip(&played.against_others) {
            league.record([number, rival], Some(series.odds()));
        }
        league.participants[number] = Participant::Played(Box::new(played));
        Ok(())
    }
}
