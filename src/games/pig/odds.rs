//! Exact figures for Pig, from how each side's turn ends at each pair of scores.
//!
//! Without wipes, scores never fall, so chance flows from lower pairs to higher ones in one pass.
//! Only busts lead back, between the two turns of one pair, and those are a geometric series.
//! If both turns can only end in a bust, what has come that far stays there.
//!
//! With wipes, `wipes.rs` first finds how often a game starts afresh from each pair with a 0 in it.
//! With that much poured in there, the same pass gives the figures.

use super::{
    rules::Pig,
    solve::check_target,
    turn::{Follower, Turn},
    wipes::{self, Restarts},
};
use crate::base::{Error, Flow, Game, Odds, Player, Seat};

/// Less chance than this is not followed. No turn is so hard to finish that it could matter.
const NEGLIGIBLE: f64 = 1e-100;

/// The chance that has arrived at the start of each turn, and what has come out.
struct Ledger {
    target: usize,
    /// By player 1's score and then player 2's, for each side to move.
    arrived: Vec<[f64; 2]>,
    wins: [f64; 2],
    unfinished: f64,
    actions: f64,
}

pub(super) fn work_out(
    flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
) -> Result<Odds, Error> {
    let rules = flow.starts[0];
    check_target(&rules)?;
    let target = usize::from(rules.target());
    let mut ledger = Ledger {
        target,
        arrived: vec![[0.0; 2]; target * target],
        wins: [0.0; 2],
        unfinished: 0.0,
        actions: 0.0,
    };
    let mut followers: [Follower; 2] = Default::default();
    for start in flow.starts {
        ledger.pour(flow, &start, &mut followers[0])?;
    }
    if rules.throws().can_wipe() {
        let restarts = restarts(flow, &ledger.arrived, &mut followers)?;
        ledger.unfinished = restarts.trapped;
        for (score, mover, visits) in restarts.visits {
            *ledger.at(score, mover) += visits;
        }
    }
    for one in 0..rules.target() {
        flow.watch.reach(one.into(), target as u64, "scores")?;
        for two in 0..rules.target() {
            ledger.pass_on(flow, [one, two], &mut followers)?;
        }
    }
    Ok(Odds {
        win: ledger.wins[0].min(1.0),
        actions: (ledger.unfinished == 0.0).then_some(ledger.actions),
        unfinished: ledger.unfinished.min(1.0),
        estimate: None,
    })
}

/// How often games that have `arrived` at these turns start afresh after a wipe.
fn restarts(
    flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
    arrived: &[[f64; 2]],
    followers: &mut [Follower; 2],
) -> Result<Restarts, Error> {
    let target = flow.starts[0].target();
    let mut turns = Vec::with_capacity(arrived.len());
    for one in 0..target {
        flow.watch.check()?;
        for two in 0..target {
            follow_both(flow, [one, two], followers)?;
            turns.push(followers.each_ref().map(|follower| follower.turn.clone()));
        }
    }
    wipes::restarts(target, &turns, arrived, flow.watch)
}

/// Follows each side's turn from these scores.
fn follow_both(
    flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
    [one, two]: [u16; 2],
    followers: &mut [Follower; 2],
) -> Result<(), Error> {
    let rules = flow.starts[0];
    follow(flow, Seat::One, &rules.at([one, two], 0), &mut followers[0])?;
    follow(flow, Seat::Two, &rules.at([two, one], 0), &mut followers[1])
}

/// Follows `side` from a position as it sees it.
fn follow(
    flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
    side: Seat,
    start: &Pig,
    follower: &mut Follower,
) -> Result<(), Error> {
    let counts_rolls = match side {
        Seat::One => flow.players.0.counts_rolls(start),
        Seat::Two => flow.players.1.counts_rolls(start),
    };
    follower.follow(start, counts_rolls, |position| {
        flow.choice(side, position, position.legal())
    })
}

impl Ledger {
    fn at(&mut self, [one, two]: [u16; 2], mover: Seat) -> &mut f64 {
        &mut self.arrived[usize::from(one) * self.target + usize::from(two)][mover.index()]
    }

    /// Pours in half a game at `start`, and follows it to the start of a turn.
    fn pour(
        &mut self,
        flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
        start: &Pig,
        follower: &mut Follower,
    ) -> Result<(), Error> {
        let side = start.status().seat();
        let score = start.score();
        if start.total() == 0 {
            *self.at(score, side) += 0.5;
            return Ok(());
        }
        follow(flow, side, &start.seen(), follower)?;
        let mut wiped = score;
        wiped[side.index()] = 0;
        *self.at(wiped, side.other()) += 0.5 * follower.turn.wipe;
        *self.at(score, side.other()) += 0.5 * follower.turn.bust;
        self.book(flow, follower, 0.5, side, score);
        Ok(())
    }

    /// Passes on all that has arrived at one pair of scores, but for what is wiped there.
    fn pass_on(
        &mut self,
        flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
        score: [u16; 2],
        followers: &mut [Follower; 2],
    ) -> Result<(), Error> {
        let arrived = Seat::BOTH.map(|side| *self.at(score, side));
        if arrived[0] + arrived[1] < NEGLIGIBLE {
            return Ok(());
        }
        follow_both(flow, score, followers)?;
        let Some(tries) = Turn::tries([&followers[0].turn, &followers[1].turn]) else {
            self.unfinished += arrived[0] + arrived[1];
            return Ok(());
        };
        for side in Seat::BOTH {
            let [after_one, after_two] = tries[side.index()];
            let tries = after_one * arrived[0] + after_two * arrived[1];
            self.book(flow, &followers[side.index()], tries, side, score);
        }
        Ok(())
    }

    /// Books the wins, banks and choices of so many `tries` at the turn that `follower` has followed.
    fn book(
        &mut self,
        flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
        follower: &Follower,
        tries: f64,
        side: Seat,
        score: [u16; 2],
    ) {
        let turn = &follower.turn;
        self.wins[side.index()] += tries * turn.win;
        self.actions += tries * turn.actions;
        for &(total, chance) in &turn.banks {
            let mut after = score;
            after[side.index()] += total;
            *self.at(after, side.other()) += tries * chance;
        }
        if let (Seat::One, Some(visit)) = (side, &mut flow.visitor) {
            for (total, action, chance) in follower.choices() {
                visit(&flow.starts[0].at(score, total), &[action], tries * chance);
            }
        }
    }
}
