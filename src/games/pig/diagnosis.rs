//! The gross faults of a Pig bot.

use super::rules::{Finish, Pig};
use crate::base::{Action, Diagnosis, MainCause};

/// A bot holds at its first chance if it holds at this share of its choices.
const NEARLY_ALL: f64 = 0.9;

/// What a bot does at some of its choices. Rolls and banks are counted in visits.
#[derive(Clone, Copy, Default)]
struct Conduct {
    is_seen: bool,
    rolls: f64,
    /// Its holds that do not win.
    banks: f64,
    takes_a_win: bool,
    /// It rolls on where a hold would win.
    refuses_a_win: bool,
    loss: f64,
}

impl Conduct {
    fn add(&mut self, other: &Self) {
        self.is_seen |= other.is_seen;
        self.rolls += other.rolls;
        self.banks += other.banks;
        self.takes_a_win |= other.takes_a_win;
        self.refuses_a_win |= other.refuses_a_win;
        self.loss += other.loss;
    }
}

/// A score that a bot may go by.
#[derive(Clone, Copy)]
enum Whose {
    Own,
    Other,
    Either,
}

impl Whose {
    const ALL: [Self; 3] = [Self::Either, Self::Other, Self::Own];

    fn score(self, position: &Pig) -> usize {
        let [own, other] = position.standing().map(usize::from);
        match self {
            Self::Own => own,
            Self::Other => other,
            Self::Either => own.max(other),
        }
    }

    fn phrase(self) -> &'static str {
        match self {
            Self::Own => "its own score",
            Self::Other => "the other side's score",
            Self::Either => "either score",
        }
    }
}

/// The scores from which on a bot never banks.
struct Stretch {
    whose: Whose,
    from: usize,
    conduct: Conduct,
}

pub(super) struct Symptoms {
    rules: Pig,
    overall: Conduct,
    /// For each of [`Whose`], by that score.
    by_score: [Vec<Conduct>; 3],
    highest_banked: u16,
}

impl Symptoms {
    pub fn new(rules: &Pig) -> Self {
        let scores = vec![Conduct::default(); rules.target().into()];
        Self {
            rules: *rules,
            overall: Conduct::default(),
            by_score: [scores.clone(), scores.clone(), scores],
            highest_banked: 0,
        }
    }

    fn stretch(&self, whose: Whose) -> Option<Stretch> {
        let scores = self.by_score[whose as usize].iter().enumerate().rev();
        let without_banks = scores
            .take_while(|(_, it)| it.banks == 0.0)
            .filter(|(_, it)| it.is_seen);
        let mut conduct = Conduct::default();
        let mut from = None;
        for (score, there) in without_banks {
            conduct.add(there);
            from = Some(score);
        }
        Some(Stretch {
            whose,
            from: from?,
            conduct,
        })
    }

    /// The stretch that has most of the loss, if one has.
    fn costliest_stretch(&self) -> Option<Stretch> {
        let stretches = Whose::ALL
            .into_iter()
            .filter_map(|whose| self.stretch(whose));
        let costliest = stretches.max_by(|a, b| a.conduct.loss.total_cmp(&b.conduct.loss));
        costliest.filter(|it| it.conduct.loss >= self.overall.loss / 2.0)
    }

    fn always_rolls(&self) -> MainCause {
        let statement = match self.rules.finish() {
            Finish::Hold if !self.overall.takes_a_win => {
                "It always rolls, and only a hold can win, so it cannot win"
            }
            _ => "It always rolls, so it wins only if it gets all its points in one turn",
        };
        MainCause::new("always-rolls", statement)
    }

    fn stops_holding(&self, stretch: &Stretch) -> MainCause {
        let consequence = match self.rules.finish() {
            Finish::Hold if !self.overall.takes_a_win => "so it cannot win",
            Finish::Hold if !stretch.conduct.takes_a_win => "so it cannot win from there",
            _ => "so it must get all the points that it still needs in one turn",
        };
        let but = if stretch.conduct.takes_a_win {
            " except to win"
        } else {
            ""
        };
        let (whose, from) = (stretch.whose.phrase(), stretch.from);
        MainCause::new(
            "stops-holding",
            format!("Once {whose} reaches {from} it never holds{but}, {consequence}"),
        )
    }
}

impl Diagnosis<Pig> for Symptoms {
    fn note(&mut self, position: &Pig, played: Action, visits: f64, cost: f64) {
        let mut conduct = Conduct {
            is_seen: true,
            loss: visits * cost,
            ..Conduct::default()
        };
        match (played, position.has_enough()) {
            (Action::Hold, true) => conduct.takes_a_win = true,
            (_, true) => conduct.refuses_a_win = true,
            (Action::Hold, false) => {
                conduct.banks = visits;
                let banked = position.standing()[0] + position.total();
                self.highest_banked = self.highest_banked.max(banked);
            }
            (_, false) => conduct.rolls = visits,
        }
        self.overall.add(&conduct);
        for whose in Whose::ALL {
            self.by_score[whose as usize][whose.score(position)].add(&conduct);
        }
    }

    fn main_cause(&self) -> Option<MainCause> {
        let overall = &self.overall;
        if overall.loss == 0.0 {
            return None;
        }
        if overall.banks == 0.0 {
            return Some(self.always_rolls());
        }
        if overall.banks >= NEARLY_ALL * (overall.banks + overall.rolls) {
            let when = if overall.rolls == 0.0 {
                "every"
            } else {
                "nearly every"
            };
            let statement = format!("It holds at its first chance in {when} turn");
            return Some(MainCause {
                likely_slip: Some("perhaps True was meant as hold"),
                ..MainCause::new("holds-at-once", statement)
            });
        }
        let stretch = self.costliest_stretch();
        // One that banks right up to the target has not stopped holding at some score.
        let only_shuns_wins = stretch.is_none() || self.highest_banked + 1 == self.rules.target();
        if overall.refuses_a_win && !overall.takes_a_win && only_shuns_wins {
            let statement = "It never holds when holding would win, so it cannot win";
            return Some(MainCause::new("no-winning-hold", statement));
        }
        stretch.map(|stretch| self.stops_holding(&stretch))
    }

    fn other_mistakes(&self) -> &'static str {
        "rolling on when holding would win"
    }
}
