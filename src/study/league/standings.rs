//! Each bot's mean against the bots that count, and its rank among them.

use super::Field;
use crate::{
    base::{Odds, Solvable},
    study::{
        ranks::{Interval, risk_of_each},
        statistics::{RISK, RunMeans, mean},
    },
};

/// A bot's place in a league.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// `None` in a league that was stopped.
    pub rank: Option<Rank>,
    /// Its name.
    pub bot: String,
    /// The level by which it was named.
    pub(crate) level: Option<&'static str>,
    /// Its mean chance to win against the others, if any of those could be worked out.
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

/// Ranks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rank {
    /// One more than the number of bots that are surely better.
    At(usize),
    /// The ranks that the bot could have. Its margin is too wide for it to count in anybody else's.
    Between {
        /// The lowest number.
        best: usize,
        /// The highest.
        worst: usize,
    },
}

/// A bot's mean against its rivals.
struct Mean {
    win: f64,
    unfinished: f64,
    rivals: usize,
    /// The part of `win` that rests on play, in each round.
    runs: Option<RunMeans>,
}

impl Mean {
    fn of<G: Solvable>(field: &Field<G>, number: usize) -> Option<Self> {
        let results = &field.results;
        let odds: Vec<Odds> = field
            .rivals(number)
            .filter_map(|rival| results.odds(number, rival))
            .collect();
        let played: Vec<RunMeans> = field
            .rivals(number)
            .filter_map(|rival| results.runs(number, rival))
            .collect();
        let rivals = odds.len();
        (rivals > 0).then(|| Self {
            win: mean(odds.iter().map(|it| it.win)),
            unfinished: mean(odds.iter().map(|it| it.unfinished)),
            rivals,
            runs: share_in_each_round(&played, rivals),
        })
    }

    fn interval(&self, risk: f64) -> Interval {
        Interval {
            centre: self.win,
            margin: self.runs.as_ref().map_or(0.0, |runs| runs.margin(risk)),
        }
    }
}

/// What the `played` pairings add to a mean over so many `rivals`, in each round that all of them have.
fn share_in_each_round(played: &[RunMeans], rivals: usize) -> Option<RunMeans> {
    let rounds = played.iter().map(|runs| runs.means.len()).min()?;
    let fewest_games = played.iter().map(|runs| runs.games).min()?;
    let share =
        |round: usize| played.iter().map(|runs| runs.means[round]).sum::<f64>() / rivals as f64;
    Some(RunMeans {
        means: (0..rounds).map(share).collect(),
        games: fewest_games * rivals as u64,
    })
}

/// For a bot that has no mean.
const ANYWHERE: Interval = Interval {
    centre: 0.5,
    margin: 0.5,
};

/// Where a bot that counts stands if none of its pairings could be worked out.
const LAST: Interval = Interval {
    centre: -1.0,
    margin: 0.0,
};

pub(super) fn of<G: Solvable>(field: &Field<G>, is_stopped: bool) -> Vec<Standing> {
    let mean_of = |number: usize| {
        // A slow bot's games against `optimal` alone are no mean against the rest.
        let has_met_all = field
            .rivals(number)
            .all(|rival| field.results.have_met(number, rival));
        Mean::of(field, number).filter(|_| has_met_all || is_stopped)
    };
    let means: Vec<Option<Mean>> = (0..field.named).map(mean_of).collect();
    let counted: Vec<usize> = field
        .sound()
        .filter(|&it| field.entries[it].counts())
        .collect();
    let risk = risk_of_each(counted.len());
    let interval = |number: usize| means[number].as_ref().map_or(LAST, |it| it.interval(risk));
    let intervals: Vec<Interval> = counted.iter().map(|&number| interval(number)).collect();

    let rank = |number: usize| {
        if field.entries[number].counts() {
            return Rank::At(interval(number).best_rank(&intervals));
        }
        let own = means[number]
            .as_ref()
            .map_or(ANYWHERE, |it| it.interval(RISK));
        let joined =
            |&rival: &usize| as_if_joined(means[rival].as_ref(), field.results.odds(rival, number));
        let others: Vec<Interval> = counted.iter().map(joined).collect();
        Rank::Between {
            best: own.best_rank(&others),
            worst: own.worst_rank(&others),
        }
    };
    let standing = |number: usize| {
        let mean = means[number].as_ref();
        let perfect = field.results.odds(number, field.optimal);
        Some(Standing {
            rank: (!is_stopped).then(|| rank(number)),
            bot: field.entries[number].entrant()?.bot.to_string(),
            level: None,
            win: mean.map(|it| it.win),
            unfinished: mean.map_or(0.0, |it| it.unfinished),
            perfect: if number == field.optimal {
                Some(0.5)
            } else {
                perfect.map(|it| it.win)
            },
            margin: mean.and_then(|it| Some(it.runs.as_ref()?.margin(RISK))),
            perfect_margin: perfect.and_then(|it| Some(it.estimate?.margin())),
        })
    };
    let mut standings: Vec<Standing> = (0..field.named).filter_map(standing).collect();
    // Exact bots that share a rank are equal, and keep their order.
    let lead = |it: &Standing| {
        it.win
            .filter(|_| it.margin.is_some() || is_stopped)
            .unwrap_or(0.0)
    };
    standings.sort_by(|a, b| a.rank.cmp(&b.rank).then(lead(b).total_cmp(&lead(a))));
    standings
}

/// What a counted bot's mean would be if one more rival counted, against whom it has these `odds`.
/// That rival's own mean includes this bot, so only then do the two compare.
fn as_if_joined(mean: Option<&Mean>, odds: Option<Odds>) -> Interval {
    let Some(odds) = odds else {
        return mean.map_or(ANYWHERE, |it| it.interval(RISK));
    };
    let (win, rivals) = mean.map_or((0.0, 0.0), |it| (it.win, it.rivals as f64));
    let own_margin = mean.map_or(0.0, |it| it.interval(RISK).margin);
    let added_margin = odds.estimate.map_or(0.0, |it| it.margin());
    Interval {
        centre: (win * rivals + odds.win) / (rivals + 1.0),
        margin: (own_margin * rivals + added_margin) / (rivals + 1.0),
    }
}
