//! What came of each pair of bots, from the side of either.

use std::collections::HashMap;

use crate::{
    base::{Odds, Seat},
    study::{series::Series, statistics::RunMeans},
};

pub(super) enum Meeting {
    /// `None` is for too much work.
    Exact(Option<Odds>),
    /// It has at least one run.
    Played(Series),
}

/// By the numbers of player 1 and player 2.
#[derive(Default)]
pub(super) struct Meetings(HashMap<[usize; 2], Meeting>);

impl Meetings {
    pub fn insert(&mut self, pair: [usize; 2], meeting: Meeting) {
        self.0.insert(pair, meeting);
    }

    /// The meeting of two bots, and the seat that `bot` had in it.
    fn find(&self, bot: usize, rival: usize) -> Option<(&Meeting, Seat)> {
        let as_first = self.0.get(&[bot, rival]).map(|it| (it, Seat::One));
        as_first.or_else(|| self.0.get(&[rival, bot]).map(|it| (it, Seat::Two)))
    }

    pub fn have_met(&self, bot: usize, rival: usize) -> bool {
        self.find(bot, rival).is_some()
    }

    /// The odds with `bot` as player 1.
    pub fn odds(&self, bot: usize, rival: usize) -> Option<Odds> {
        match self.find(bot, rival)? {
            (Meeting::Exact(odds), Seat::One) => *odds,
            (Meeting::Exact(odds), Seat::Two) => odds.map(Odds::reversed),
            (Meeting::Played(series), seat) => Some(series.odds(seat)),
        }
    }

    /// The chance of `bot` in each run, if the two have played.
    pub fn runs(&self, bot: usize, rival: usize) -> Option<RunMeans> {
        match self.find(bot, rival)? {
            (Meeting::Exact(_), _) => None,
            (Meeting::Played(series), seat) => Some(series.wins(seat)),
        }
    }
}
