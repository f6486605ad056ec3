//! What each throw does, under each set of rules. The game, its solver, odds, bots and words all
//! take it from here, so a further set of rules is a variant of [`Rules`] and a row of data.

use std::{collections::BTreeMap, sync::OnceLock};

use crate::base::{Dice, Die, Throw, Weighted};

/// A set of rules for Pig.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One die.
    Classic,
    /// Two dice. Two bust faces lose the player's whole score.
    TwoDice,
    /// Two dice. Two bust faces lose only the turn total.
    NoWipe,
    /// Big Pig: two dice, whose doubles add more.
    Big,
}

/// What a throw does to the player who threw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// It adds so much to the turn total.
    Add(u16),
    /// It ends the turn, and the turn total is lost.
    Bust,
    /// The same, and the score is lost too.
    Wipe,
}

/// How one set of rules scores. Under all of them, exactly one bust face is a bust,
/// and any other throw that is no double adds its sum.
pub(super) struct Scoring {
    pub dice: Dice,
    pub two_bust_faces: Effect,
    /// Any other double adds so many times its sum.
    pub double_times: u16,
}

impl Rules {
    pub(super) const fn scoring(self) -> Scoring {
        let (dice, two_bust_faces, double_times) = match self {
            Self::Classic => (Dice::One, Effect::Bust, 1),
            Self::TwoDice => (Dice::Two, Effect::Wipe, 1),
            Self::NoWipe => (Dice::Two, Effect::Bust, 1),
            Self::Big => (Dice::Two, Effect::Add(25), 2),
        };
        Scoring {
            dice,
            two_bust_faces,
            double_times,
        }
    }
}

/// A set of rules with its bust face: all that decides what a throw does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Throws {
    pub rules: Rules,
    pub bust: Die,
}

/// The chances of what one throw does.
#[derive(Debug, Default)]
pub(super) struct Chances {
    pub bust: f64,
    pub wipe: f64,
    /// Each amount that it can add, with its chance, the lowest first.
    pub gains: Vec<(u16, f64)>,
    pub ways: Ways,
}

/// The same in whole numbers, as a pupil would count it: over all the equally likely ways in which the dice can fall.
#[derive(Debug, Default)]
pub(super) struct Ways {
    /// Those that lose the turn total.
    pub losing: u32,
    /// Those of them that lose the score too.
    pub wiping: u32,
    /// The sum of what the others add.
    pub added: u32,
}

impl Throws {
    pub const CLASSIC: Self = Self {
        rules: Rules::Classic,
        bust: Die::ALL[0],
    };

    pub fn dice(self) -> Dice {
        self.rules.scoring().dice
    }

    pub fn effect(self, throw: Throw) -> Effect {
        let pips = |die: Die| u16::from(die.pips());
        match throw {
            Throw::One(die) if die == self.bust => Effect::Bust,
            Throw::One(die) => Effect::Add(pips(die)),
            Throw::Two(first, second) => {
                let scoring = self.rules.scoring();
                let sum = pips(first) + pips(second);
                match (first == self.bust, second == self.bust) {
                    (true, true) => scoring.two_bust_faces,
                    (true, false) | (false, true) => Effect::Bust,
                    (false, false) if first == second => Effect::Add(scoring.double_times * sum),
                    (false, false) => Effect::Add(sum),
                }
            }
        }
    }

    /// Whether scores can fall.
    pub fn can_wipe(self) -> bool {
        self.rules.scoring().two_bust_faces == Effect::Wipe
    }

    pub fn chances(self) -> &'static Chances {
        /// Room for as many sets of rules as anybody is likely to add, and each bust face.
        static KNOWN: [[OnceLock<Chances>; 6]; 8] = [const { [const { OnceLock::new() }; 6] }; 8];
        let face = usize::from(self.bust.pips()) - 1;
        KNOWN[self.rules as usize][face].get_or_init(|| self.count_chances())
    }

    fn count_chances(self) -> Chances {
        let mut chances = Chances::default();
        let mut gains = BTreeMap::new();
        for &Weighted { throw, ways } in self.dice().throws() {
            let chance = f64::from(ways) / f64::from(self.dice().ways());
            let ways = u32::from(ways);
            match self.effect(throw) {
                Effect::Add(points) => {
                    *gains.entry(points).or_default() += chance;
                    chances.ways.added += ways * u32::from(points);
                }
                Effect::Bust => {
                    chances.bust += chance;
                    chances.ways.losing += ways;
                }
                Effect::Wipe => {
                    chances.wipe += chance;
                    chances.ways.losing += ways;
                    chances.ways.wiping += ways;
                }
            }
        }
        chances.gains = gains.into_iter().collect();
        chances
    }
}

impl Chances {
    /// The most that a throw can add.
    pub fn most_gain(&self) -> u16 {
        self.gains[self.gains.len() - 1].0
    }

    /// The lowest turn total at which one more throw would lose as many points of that
    /// total as it gains, on average. A score that can be wiped is left out: holding does not make it
    /// safe, as the next turn risks it again.
    pub fn break_even(&self) -> u16 {
        self.ways.added.div_ceil(self.ways.losing) as u16
    }
}

impl Ways {
    /// The sum of what they lose.
    pub fn lost(&self, total: u16, score: u16) -> u32 {
        self.losing * u32::from(total) + self.wiping * u32::from(score)
    }
}
