//! Exact figures for Pig, from how each side's turn ends at each pair of scores.
//!
//! Without wipes, scores never fall, so chance flows from lower pairs to higher ones in one pass.
//! Only busts lead back, between the two turns of one pair, and those are a geometric series.
//! If both turns can only end in a bust, what has come that far stays there.
//!
//! With wipes, `wipes.rs` first finds how often a game starts afresh from each pair with a 0 in it.
//! With that much poured in there, the same pass gives the figures.

use std::sync::Arc;

use super::{
    known_turns::{self, KnownTurns},
    limits::check_target,
    rules::Pig,
    turn::{Follower, Turn},
    wipes,
};
use crate::base::{Error, Flow, Game, Memo, Odds, Player, Seat};

/// Less chance than this is not followed. No turn is so hard to finish that it could matter.
const NEGLIGIBLE: f64 = 1e-100;

/// The chance that has arrived at the start of each turn, and what has come out.
struct Ledger<'f, 'a, A, B> {
    flow: &'f mut Flow<'a, Pig, A, B>,
    /// Each has the latest turn of one side.
    followers: [Follower; 2],
    known: [Option<Arc<KnownTurns>>; 2],
    rules: Pig,
    /// By player 1's score and then player 2's, for each side to move.
    arrived: Vec<[f64; 2]>,
    wins: [f64; 2],
    unfinished: f64,
    actions: f64,
}

pub(super) fn work_out(
    flow: &mut Flow<Pig, impl Player<Pig>, impl Player<Pig>>,
) -> Result<Odds, Error> {
    let (starts, watch) = (flow.starts, flow.watch);
    let rules = starts[0];
    check_target(&rules)?;
    let target = rules.target();
    let mut ledger = Ledger {
        flow,
        followers: Default::default(),
        known: Default::default(),
        rules,
        arrived: vec![[0.0; 2]; usize::from(target).pow(2)],
        wins: [0.0; 2],
        unfinished: 0.0,
        actions: 0.0,
    };
    ledger.known = [
        ledger.known_turns(Seat::One)?,
        ledger.known_turns(Seat::Two)?,
    ];
    for start in starts {
        ledger.pour(&start)?;
    }
    if rules.throws().can_wipe() {
        ledger.pour_restarts()?;
    }
    for one in 0..target {
        watch.reach(one.into(), target.into(), "scores")?;
        for two in 0..target {
            ledger.pass_on([one, two])?;
        }
    }
    Ok(Odds {
        win: ledger.wins[0].min(1.0),
        actions: (ledger.unfinished == 0.0).then_some(ledger.actions),
        unfinished: ledger.unfinished.min(1.0),
        estimate: None,
    })
}

impl<A: Player<Pig>, B: Player<Pig>> Ledger<'_, '_, A, B> {
    fn at(&mut self, score: [u16; 2], mover: Seat) -> &mut f64 {
        &mut self.arrived[pair(&self.rules, score)][mover.index()]
    }

    fn memo(&self, side: Seat) -> Option<&Memo> {
        match side {
            // A visitor must hear of each choice, and a turn has only how it ends.
            Seat::One if self.flow.visitor.is_some() => None,
            Seat::One => self.flow.players.0.memo(),
            Seat::Two => self.flow.players.1.memo(),
        }
    }

    /// Those in the player's memo, which its first pairing fills in.
    fn known_turns(&mut self, side: Seat) -> Result<Option<Arc<KnownTurns>>, Error> {
        let rules = self.rules;
        let Some(memo) = self
            .memo(side)
            .filter(|_| rules.target() <= known_turns::MAX_TARGET)
        else {
            return Ok(None);
        };
        if let Some(known) = memo.get() {
            return Ok(known.clone().downcast().ok());
        }
        let known = Arc::new(KnownTurns::of(&rules, |start| {
            self.follow(side, start)?;
            Ok(self.followers[side.index()].turn.clone())
        })?);
        if let Some(memo) = self.memo(side) {
            memo.get_or_init(|| known.clone());
        }
        Ok(Some(known))
    }

    /// Pours in half a game at `start`, and follows it to the start of a turn.
    fn pour(&mut self, start: &Pig) -> Result<(), Error> {
        let side = start.status().seat();
        let score = start.score();
        if start.total() == 0 {
            *self.at(score, side) += 0.5;
            return Ok(());
        }
        self.follow(side, &start.seen())?;
        let Turn { wipe, bust, .. } = self.followers[side.index()].turn;
        let mut wiped = score;
        wiped[side.index()] = 0;
        *self.at(wiped, side.other()) += 0.5 * wipe;
        *self.at(score, side.other()) += 0.5 * bust;
        self.book(0.5, side, score);
        Ok(())
    }

    /// Pours in as much as the games that have arrived start afresh after a wipe.
    fn pour_restarts(&mut self) -> Result<(), Error> {
        let target = self.rules.target();
        let mut turns = Vec::with_capacity(self.arrived.len());
        for one in 0..target {
            self.flow.watch.check()?;
            for two in 0..target {
                turns.push(self.follow_both([one, two])?.map(Turn::clone));
            }
        }
        let restarts = wipes::restarts(target, &turns, &self.arrived, self.flow.watch)?;
        self.unfinished = restarts.trapped;
        for (score, mover, visits) in restarts.visits {
            *self.at(score, mover) += visits;
        }
        Ok(())
    }

    /// Passes on all that has arrived at one pair of scores, but for what is wiped there.
    fn pass_on(&mut self, score: [u16; 2]) -> Result<(), Error> {
        let arrived = Seat::BOTH.map(|side| *self.at(score, side));
        if arrived[0] + arrived[1] < NEGLIGIBLE {
            return Ok(());
        }
        let Some(tries) = Turn::tries(self.follow_both(score)?) else {
            self.unfinished += arrived[0] + arrived[1];
            return Ok(());
        };
        for side in Seat::BOTH {
            let [after_one, after_two] = tries[side.index()];
            self.book(after_one * arrived[0] + after_two * arrived[1], side, score);
        }
        Ok(())
    }

    /// Follows each side's turn from these scores.
    fn follow_both(&mut self, [one, two]: [u16; 2]) -> Result<[&Turn; 2], Error> {
        for (side, score) in [(Seat::One, [one, two]), (Seat::Two, [two, one])] {
            match &self.known[side.index()] {
                Some(known) => self.followers[side.index()].turn = known.at(score).clone(),
                None => self.follow(side, &self.rules.at(score, 0))?,
            }
        }
        Ok(self.followers.each_ref().map(|follower| &follower.turn))
    }

    /// Follows `side` from a position as it sees it.
    fn follow(&mut self, side: Seat, start: &Pig) -> Result<(), Error> {
        let counts_rolls = match side {
            Seat::One => self.flow.players.0.counts_rolls(start),
            Seat::Two => self.flow.players.1.counts_rolls(start),
        };
        self.followers[side.index()].follow(start, counts_rolls, |position| {
            self.flow.choice(side, position, position.legal())
        })
    }

    /// Books the wins, banks and choices of so many `tries` at the latest turn of `side`.
    fn book(&mut self, tries: f64, side: Seat, score: [u16; 2]) {
        let follower = &self.followers[side.index()];
        let turn = &follower.turn;
        self.wins[side.index()] += tries * turn.win;
        self.actions += tries * turn.actions;
        for &(total, chance) in &turn.banks {
            let mut after = score;
            after[side.index()] += total;
            self.arrived[pair(&self.rules, after)][side.other().index()] += tries * chance;
        }
        if let (Seat::One, Some(visit)) = (side, &mut self.flow.visitor) {
            for (total, action, chance) in follower.choices() {
                visit(&self.rules.at(score, total), &[action], tries * chance);
            }
        }
    }
}

/// The number of a pair of scores.
fn pair(rules: &Pig, [one, two]: [u16; 2]) -> usize {
    usize::from(one) * usize::from(rules.target()) + usize::from(two)
}
