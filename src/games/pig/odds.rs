//! Exact figures for Pig, in one pass.
//!
//! Scores never fall, so chance flows from lower pairs of scores to higher ones. Only busts
//! lead back, between the two turns of one pair, and those are a geometric series.
//! If both turns can only end in a bust, what has come that far stays there.

use super::{
    rules::{Finish, Pig},
    solve::check_target,
};
use crate::base::{Action, Actions, Error, Flow, Game, Odds, Player, Seat, Visitor};

/// Less chance than this is not followed. No turn is so hard to finish that it could matter.
const NEGLIGIBLE: f64 = 1e-100;

const SIXTH: f64 = 1.0 / 6.0;

/// What comes of one try at a turn.
#[derive(Default)]
struct Attempt {
    /// For a visitor: each turn total that can come up, with its chance and what is done there.
    totals: Vec<(u16, f64, Actions)>,
    /// Each turn total that is banked, with its chance.
    holds: Vec<(u16, f64)>,
    win: f64,
    bust: f64,
    /// `1 - bust`, summed from its parts: it can be as little as 1e-20.
    success: f64,
    actions: f64,
}

/// The chance that has arrived at each turn, and what has come out.
struct Ledger {
    rules: Pig,
    /// By player 1's score, player 2's score and the side to move.
    arrived: Vec<[f64; 2]>,
    wins: [f64; 2],
    actions: f64,
}

pub(super) fn work_out(
    flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
) -> Result<Odds, Error> {
    let rules = flow.starts[0];
    check_target(&rules)?;
    let target = usize::from(rules.target());
    let mut ledger = Ledger {
        rules,
        arrived: vec![[0.0; 2]; target * target],
        wins: [0.0; 2],
        actions: 0.0,
    };
    let mut unfinished = 0.0;
    let mut turns: [Attempt; 2] = Default::default();
    for start in flow.starts {
        let side = start.status().seat();
        let score = start.score();
        if start.total() == 0 {
            *ledger.at(score, side) += 0.5;
            continue;
        }
        turns[0].play(flow, side, start.seen())?;
        *ledger.at(score, side.other()) += 0.5 * turns[0].bust;
        ledger.book(&turns[0], 0.5, side, score, &mut flow.visitor);
    }
    for one in 0..rules.target() {
        flow.watch.reach(one.into(), target as u64, "scores")?;
        for two in 0..rules.target() {
            let arrived = Seat::BOTH.map(|side| *ledger.at([one, two], side));
            if arrived[0] + arrived[1] < NEGLIGIBLE {
                continue;
            }
            for (side, standing) in [(Seat::One, [one, two]), (Seat::Two, [two, one])] {
                turns[side.index()].play(flow, side, rules.at(standing, 0))?;
            }
            let either_succeeds = turns[0].success + turns[0].bust * turns[1].success;
            if either_succeeds == 0.0 {
                unfinished += arrived[0] + arrived[1];
                ledger.actions = f64::INFINITY;
                continue;
            }
            for side in Seat::BOTH {
                let own = side.index();
                let other = side.other().index();
                let tries = (arrived[own] + arrived[other] * turns[other].bust) / either_succeeds;
                ledger.book(&turns[own], tries, side, [one, two], &mut flow.visitor);
            }
        }
    }
    Ok(Odds {
        win: (ledger.wins[0] + 0.5 * unfinished).min(1.0),
        actions: ledger.actions,
        unfinished: f64::min(unfinished, 1.0),
        estimate: None,
    })
}

impl Attempt {
    /// Follows `side` from the seen position `start` to the end of its turn.
    fn play(
        &mut self,
        flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
        side: Seat,
        start: Pig,
    ) -> Result<(), Error> {
        self.totals.clear();
        self.holds.clear();
        let mut bust = 0.0;
        let mut banked = 0.0;
        let mut won = 0.0;
        let mut actions = 0.0;
        // The chances of this total, and of the six above it.
        let mut ahead = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        let mut last = start.total();
        for total in start.total()..start.totals().end {
            if total > last {
                break;
            }
            let position = start.at(start.standing(), total);
            if position.is_last_question() {
                ahead = [ahead.iter().sum(), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
            }
            let mut chance = ahead[0];
            let mut each_face = 0.0;
            if chance > 0.0 {
                let choice = flow.choice(side, &position, position.legal())?;
                let part = if choice.len() == 1 { 1.0 } else { 0.5 };
                if choice.contains(&Action::Roll) {
                    // Five faces lead back to the last total.
                    if position.is_last_question() {
                        chance /= 1.0 - part * 5.0 * SIXTH;
                    }
                    (each_face, last) = (part * chance * SIXTH, total + 6);
                }
                let share = part * chance;
                if choice.contains(&Action::Hold) && position.has_enough() {
                    won += share;
                } else if choice.contains(&Action::Hold) {
                    self.holds.push((total, share));
                    banked += share;
                }
                if flow.visitor.is_some() && total > 0 {
                    self.totals.push((total, chance, choice));
                }
                actions += chance;
                bust += each_face;
            }
            let [_, a, b, c, d, e, f] = ahead;
            let [b, c, d, e, f] = [b, c, d, e, f].map(|it| it + each_face);
            ahead = [a, b, c, d, e, f, 0.0];
        }
        self.win = match start.finish() {
            Finish::Reach => ahead.iter().sum(),
            Finish::Hold => won,
        };
        (self.bust, self.success, self.actions) = (bust, banked + self.win, actions);
        Ok(())
    }
}

impl Ledger {
    fn at(&mut self, [one, two]: [u16; 2], mover: Seat) -> &mut f64 {
        &mut self.arrived[usize::from(one) * usize::from(self.rules.target()) + usize::from(two)]
            [mover.index()]
    }

    /// Passes on all but the busts of so many `tries` at a turn.
    fn book(
        &mut self,
        turn: &Attempt,
        tries: f64,
        side: Seat,
        score: [u16; 2],
        visitor: &mut Option<Visitor<Pig>>,
    ) {
        self.wins[side.index()] += tries * turn.win;
        self.actions += tries * turn.actions;
        for &(total, chance) in &turn.holds {
            let mut after = score;
            after[side.index()] += total;
            *self.at(after, side.other()) += tries * chance;
        }
        if let (Seat::One, Some(visit)) = (side, visitor) {
            for (total, chance, choice) in &turn.totals {
                visit(&self.rules.at(score, *total), choice, tries * chance);
            }
        }
    }
}
