//! Every bot against every other: exactly where that can be, and otherwise by play.

mod results;
mod rounds;
mod standings;

use std::sync::Mutex;

use results::{Meeting, Meetings};
pub use standings::{Rank, Standing};

use super::{
    entrant::{Conditions, Entrant},
    grade::Grade,
};
use crate::{
    base::{
        Error, OPTIMAL, Odds, Solvable,
        watch::{Watch, locked},
    },
    play::{bot::Bot, outside_player::Scope},
    study::parallel::each_in_parallel,
};

/// The part of its budget in which a bot that is judged by play meets `optimal`, before any other rival.
const SHARE_FOR_OPTIMAL: f64 = 0.5;

/// Bots go by their numbers, in the order in which they were named.
pub(crate) struct League<G: Solvable> {
    pub entries: Vec<Participant<G>>,
    /// Best first, and then those that have only a range of ranks.
    pub standings: Vec<Standing>,
    /// Each pair that has met, and of which neither has failed. `None` is for too much work.
    pub pairings: Vec<([usize; 2], Option<Odds>)>,
    pub is_stopped: bool,
}

/// What has become of one bot.
pub(crate) enum Participant<G: Solvable> {
    /// The league was stopped before its turn.
    Waiting,
    Failed(Error),
    Exact(Entrant<G>),
    Played {
        entrant: Entrant<G>,
        grade: Box<Grade<G>>,
        /// Its figures are close enough to count in the other bots' means and ranks.
        is_close: bool,
    },
}

impl<G: Solvable> Participant<G> {
    pub fn entrant(&self) -> Option<&Entrant<G>> {
        match self {
            Self::Exact(entrant) | Self::Played { entrant, .. } => Some(entrant),
            Self::Waiting | Self::Failed(_) => None,
        }
    }

    /// Whether the other bots are measured against it.
    fn counts(&self) -> bool {
        matches!(self, Self::Exact(_) | Self::Played { is_close: true, .. })
    }
}

/// A league while it is held.
struct Field<G: Solvable> {
    /// The bots that were named, and then `optimal` if it was not, since it plays everybody.
    entries: Vec<Participant<G>>,
    named: usize,
    optimal: usize,
    results: Meetings,
}

impl<G: Solvable> League<G> {
    pub fn of(
        named: &[Bot<G>],
        conditions: &Conditions<G>,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let mut bots = named.to_vec();
        let optimal = bots.iter().position(|bot| bot.name() == OPTIMAL);
        if optimal.is_none() {
            bots.push(Bot::named(OPTIMAL, &conditions.starts[0])?);
        }
        let field = Mutex::new(Field {
            entries: bots.iter().map(|_| Participant::Waiting).collect(),
            named: named.len(),
            optimal: optimal.unwrap_or(named.len()),
            results: Meetings::default(),
        });
        let (outside, built_in): (Vec<usize>, Vec<usize>) =
            (0..bots.len()).partition(|&number| bots[number].program().is_some());
        let admit = |&number: &usize, watch: &dyn Watch| {
            admit(&field, number, &bots[number], conditions, watch)
        };
        let admitted = each_in_parallel(&built_in, "built-in bots", watch, admit)
            .and_then(|_| each_in_parallel(&outside, "bots", watch, admit));

        let field = &mut *locked(&field);
        let is_stopped = match admitted.and_then(|_| rounds::play(field, conditions, watch)) {
            Ok(()) => false,
            Err(_) if watch.check().is_err() => true,
            Err(error) => return Err(error),
        };
        Ok(Self {
            standings: standings::of(field, is_stopped),
            pairings: field.pairings(),
            entries: field.entries.drain(..named.len()).collect(),
            is_stopped,
        })
    }
}

/// Examines one bot, and gives it what figures it can have at once, so that a league that is stopped has something to show.
fn admit<G: Solvable>(
    field: &Mutex<Field<G>>,
    number: usize,
    bot: &Bot<G>,
    conditions: &Conditions<G>,
    watch: &dyn Watch,
) -> Result<(), Error> {
    let examined = Entrant::examine(bot, &conditions.starts, Scope::Reachable, watch);
    let admitted = examined.and_then(|entrant| {
        if entrant.is_exact() {
            admit_exact(field, number, entrant, conditions, watch)
        } else {
            admit_played(field, number, entrant, conditions, watch)
        }
    });
    match admitted {
        Err(error) if error.bot_failure.is_some() => {
            locked(field).entries[number] = Participant::Failed(error);
            Ok(())
        }
        other => other,
    }
}

/// Works out its odds against each exact bot that was admitted before it.
fn admit_exact<G: Solvable>(
    field: &Mutex<Field<G>>,
    number: usize,
    entrant: Entrant<G>,
    conditions: &Conditions<G>,
    watch: &dyn Watch,
) -> Result<(), Error> {
    let mut pairings = Vec::new();
    {
        let entries = &mut locked(field).entries;
        for (other, entry) in entries.iter().enumerate() {
            match entry {
                Participant::Exact(rival) if other < number => {
                    pairings.push((
                        [other, number],
                        conditions.pairing(&rival.bot, &entrant.bot),
                    ));
                }
                Participant::Exact(rival) => {
                    pairings.push((
                        [number, other],
                        conditions.pairing(&entrant.bot, &rival.bot),
                    ));
                }
                _ => {}
            }
        }
        entries[number] = Participant::Exact(entrant);
    }
    for (pair, pairing) in pairings {
        let odds = pairing.odds_within_limit(None, watch)?;
        locked(field).results.insert(pair, Meeting::Exact(odds));
    }
    Ok(())
}

/// Has it play `optimal`.
fn admit_played<G: Solvable>(
    field: &Mutex<Field<G>>,
    number: usize,
    entrant: Entrant<G>,
    conditions: &Conditions<G>,
    watch: &dyn Watch,
) -> Result<(), Error> {
    let has_other_rivals = locked(field).entries.len() > 2;
    let share = if has_other_rivals {
        SHARE_FOR_OPTIMAL
    } else {
        1.0
    };
    let (grade, series) = entrant.play_optimal(conditions, share, watch)?;
    let field = &mut *locked(field);
    field.entries[number] = Participant::Played {
        entrant,
        grade: Box::new(grade),
        is_close: rounds::is_close(&series),
    };
    field
        .results
        .insert([number, field.optimal], Meeting::Played(series));
    Ok(())
}

impl<G: Solvable> Field<G> {
    /// The named bots that have not failed.
    fn sound(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.named).filter(|&number| self.entries[number].entrant().is_some())
    }

    /// The named bots, other than `number`, that it is measured against.
    fn rivals(&self, number: usize) -> impl Iterator<Item = usize> {
        (0..self.named).filter(move |&other| other != number && self.entries[other].counts())
    }

    fn pairings(&self) -> Vec<([usize; 2], Option<Odds>)> {
        let mut pairings = Vec::new();
        for one in self.sound() {
            for two in self
                .sound()
                .filter(|&two| two > one && self.results.have_met(one, two))
            {
                pairings.push(([one, two], self.results.odds(one, two)));
            }
        }
        pairings
    }
}
