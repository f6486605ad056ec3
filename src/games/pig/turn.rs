//! A strategy is its turns. At one pair of scores, all that matters of it is how its turn ends:
//! the chance of a bust, of a wipe, of a win, and of banking each total.

use std::mem;

use super::rules::Pig;
use crate::base::{Action, Actions, Game};

/// What comes of one turn.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Turn {
    pub bust: f64,
    pub wipe: f64,
    pub win: f64,
    /// Each turn total that is banked without winning, with its chance, the lowest first.
    pub banks: Vec<(u16, f64)>,
    /// How many actions it takes on average.
    pub actions: f64,
}

impl Turn {
    /// `1 - bust`, summed from its parts, since it can be as little as 1e-20.
    fn not_bust(&self) -> f64 {
        self.wipe + self.win + self.banks.iter().map(|&(_, chance)| chance).sum::<f64>()
    }

    /// For the two sides' turns at one pair of scores: how often each side tries its turn, if
    /// player 1 begins and if player 2 does, until one does not bust. `None` if both always bust.
    pub fn tries([one, two]: [&Self; 2]) -> Option<[[f64; 2]; 2]> {
        let either_gets_on = one.not_bust() + one.bust * two.not_bust();
        let rounds = either_gets_on.recip();
        (either_gets_on > 0.0).then_some([[rounds, rounds * two.bust], [rounds * one.bust, rounds]])
    }
}

/// How often in a turn a player rolls, and holds, at one total.
#[derive(Clone, Copy, Default)]
struct Visits {
    roll: f64,
    hold: f64,
}

/// Follows turns to their ends. It keeps its memory from one to the next.
#[derive(Default)]
pub(super) struct Follower {
    /// The latest that it has followed.
    pub turn: Turn,
    /// By turn total.
    choices: Vec<Visits>,
    /// By turn total, the chance that has come there and has yet to choose.
    arrived: Vec<f64>,
}

impl Follower {
    /// Follows the mover of `start` to the end of the turn. `choose` gives the actions that it
    /// takes, each as often as the others, and is asked only about positions that can come up.
    /// Unless it `counts_rolls`, it is asked once about each total.
    pub fn follow<E>(
        &mut self,
        start: &Pig,
        counts_rolls: bool,
        mut choose: impl FnMut(&Pig) -> Result<Actions, E>,
    ) -> Result<(), E> {
        let first = start.total().min(start.last_total());
        self.choices.clear();
        self.arrived.clear();
        self.arrived.resize(usize::from(first) + 1, 0.0);
        self.arrived[usize::from(first)] = 1.0;
        self.turn.win = 0.0;
        if counts_rolls {
            // Each round of this loop is one more roll.
            for rolls in start.rolls().. {
                let arrived = mem::take(&mut self.arrived);
                if arrived.is_empty() {
                    break;
                }
                for (total, chance) in (0..).zip(arrived) {
                    self.choose_at(&start.with_turn(total, rolls), chance, &mut choose)?;
                }
            }
        } else {
            // A roll leads only to higher totals, so one pass from low to high finds all.
            let mut total = first;
            while let Some(&chance) = self.arrived.get(usize::from(total)) {
                self.choose_at(&start.with_turn(total, total.min(1)), chance, &mut choose)?;
                total += 1;
            }
        }
        self.sum_up(start);
        Ok(())
    }

    /// Each choice in the latest turn: its total, the action, and how often it is made.
    pub fn choices(&self) -> impl Iterator<Item = (u16, Action, f64)> {
        let totals = (0..).zip(&self.choices).skip(1);
        let both = totals.flat_map(|(total, at)| {
            [
                (total, Action::Roll, at.roll),
                (total, Action::Hold, at.hold),
            ]
        });
        both.filter(|&(.., chance)| chance > 0.0)
    }

    /// Passes on the `chance` that has come to `position`.
    fn choose_at<E>(
        &mut self,
        position: &Pig,
        chance: f64,
        choose: &mut impl FnMut(&Pig) -> Result<Actions, E>,
    ) -> Result<(), E> {
        if chance == 0.0 {
            return Ok(());
        }
        if position.has_reached_the_target() {
            self.turn.win += chance;
            return Ok(());
        }
        let choice = choose(position)?;
        let roll_share = match *choice {
            [Action::Roll] => 1.0,
            [_] => 0.0,
            _ => 0.5,
        };
        let mut visits = chance;
        if position.is_last_question() {
            // Every roll that gains leads back here.
            let chances = position.throws().chances();
            visits /= 1.0 - roll_share * (1.0 - chances.bust - chances.wipe);
        } else if roll_share > 0.0 {
            self.spread(position, roll_share * chance);
        }
        let total = usize::from(position.total());
        if self.choices.len() <= total {
            self.choices.resize(total + 1, Visits::default());
        }
        self.choices[total].roll += roll_share * visits;
        self.choices[total].hold += (1.0 - roll_share) * visits;
        Ok(())
    }

    /// Shares the `chance` of a roll at `position` among the totals that it can lead to.
    fn spread(&mut self, position: &Pig, chance: f64) {
        let chances = position.throws().chances();
        let after =
            |points: u16| usize::from((position.total() + points).min(position.last_total()));
        let highest = after(chances.most_gain());
        if self.arrived.len() <= highest {
            self.arrived.resize(highest + 1, 0.0);
        }
        for &(points, share) in &chances.gains {
            self.arrived[after(points)] += chance * share;
        }
    }

    fn sum_up(&mut self, start: &Pig) {
        let turn = &mut self.turn;
        let needed = start.target() - start.standing()[0];
        let mut rolls = 0.0;
        let mut holds = 0.0;
        turn.banks.clear();
        for (total, choices) in (0..).zip(&self.choices) {
            rolls += choices.roll;
            holds += choices.hold;
            if total >= needed {
                turn.win += choices.hold;
            } else if choices.hold > 0.0 {
                turn.banks.push((total, choices.hold));
            }
        }
        let chances = start.throws().chances();
        turn.bust = rolls * chances.bust;
        turn.wipe = rolls * chances.wipe;
        turn.actions = rolls + holds;
    }
}
