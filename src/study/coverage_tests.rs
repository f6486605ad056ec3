//! How often the margin of a figure that rests on play covers the truth.

use std::sync::{Arc, Mutex};

use super::{
    entrant::{Conditions, Entrant},
    league::{League, Rank},
};
use crate::{
    base::{
        Action, Error, Lots, Player, Seat, Seed,
        watch::{Unwatched, Watch, locked},
    },
    games::pig::Pig,
    play::{
        bot::Bot,
        outside_player::{AnswerWarnings, BudgetUsed, OutsidePlayer, Scope, Verdict, WhyPlayed},
    },
};

/// Stands for a program that picks one of some built-in bots each time that it starts.
struct Planner {
    plans: Vec<Bot<Pig>>,
    lots: Lots,
    /// Its time is counted in games, so that the test does not depend on the machine.
    budget_in_games: u32,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    runs: usize,
    games: u32,
    choices: usize,
}

impl OutsidePlayer<Pig> for Planner {
    fn choose(&self, position: &Pig) -> Result<Action, Error> {
        let counts = &mut *locked(&self.counts);
        counts.choices += 1;
        let mut plan = self
            .lots
            .get(2 * counts.runs)
            .pick(&self.plans)
            .unwrap()
            .clone();
        Ok(plan.choose(position, self.lots.get(2 * counts.choices + 1)))
    }

    fn examine(
        self: Arc<Self>,
        _: &[Pig; 2],
        _: Scope,
        _: &dyn Watch,
    ) -> Result<Verdict<Pig>, Error> {
        Ok(Verdict::Unsteady(WhyPlayed::Differs))
    }

    fn warnings(&self) -> AnswerWarnings<Pig> {
        AnswerWarnings::default()
    }

    fn end_game(&self) {
        locked(&self.counts).games += 1;
    }

    fn dismiss(&self) -> Result<(), Error> {
        locked(&self.counts).runs += 1;
        Ok(())
    }

    fn budget_used(&self) -> BudgetUsed {
        BudgetUsed {
            in_all: f64::from(locked(&self.counts).games) / f64::from(self.budget_in_games),
            to_start: 0.0,
        }
    }
}

fn conditions(target: u16, seed: u64) -> Conditions<Pig> {
    Conditions {
        starts: Seat::BOTH.map(|seat| Pig::new(target, seat, [0, 0], 0).unwrap()),
        seed: Seed(seed),
    }
}

fn planner(name: &str, plans: &[&str], budget_in_games: u32, seed: u64) -> Bot<Pig> {
    let planner = Planner {
        plans: plans
            .iter()
            .map(|plan| Bot::named(plan, &Pig::default()).unwrap())
            .collect(),
        lots: Lots::new(Seed(seed).of_game(u64::MAX)),
        budget_in_games,
        counts: Mutex::default(),
    };
    Bot::outside(name, Arc::new(planner))
}

#[test]
#[ignore = "statistical"]
fn the_margin_covers_the_truth_about_nineteen_times_in_twenty() {
    const TRIALS: u64 = 200;
    let kinds: [(&[&str], u16, u32); 6] = [
        (&["hold4", "hold20"], 30, 1500),
        (&["hold2", "hold9", "hold9", "hold20"], 30, 300),
        (&["hold20"], 30, 1500),
        (&["random"], 50, 300),
        (&["hold2"], 100, 150),
        (&["hold100"], 100, 150),
    ];
    for (plans, target, budget) in kinds {
        let win = |bot: &Bot<Pig>, seed| {
            let conditions = conditions(target, seed);
            let optimal = Entrant::exact(Bot::named("optimal", &conditions.starts[0]).unwrap());
            let entrant = Entrant::examine(bot, &conditions.starts, Scope::Reachable, &Unwatched);
            entrant
                .unwrap()
                .odds_against(&optimal, &conditions, &Unwatched)
                .unwrap()
        };
        let exact = |plan: &&str| win(&Bot::named(plan, &Pig::default()).unwrap(), 0).win;
        let truth = plans.iter().map(exact).sum::<f64>() / plans.len() as f64;
        let covers = |&seed: &u64| {
            let odds = win(&planner("planner", plans, budget, seed), seed);
            (odds.win - truth).abs() <= odds.estimate.unwrap().margin()
        };
        let covered = (0..TRIALS).filter(covers).count();
        println!("{plans:?}: {covered} of {TRIALS}");
        // Nineteen in twenty would be 190, give or take 3.
        assert!(covered >= 182, "{plans:?}");
    }
}

#[test]
fn equal_bots_that_play_share_a_rank_and_one_with_two_plans_changes_nothing() {
    let conditions = conditions(12, 1);
    let league = |with_two_plans: bool| {
        let built_in =
            ["optimal", "hold3"].map(|name| Bot::named(name, &conditions.starts[0]).unwrap());
        let equals = ["a", "b", "c"].map(|name| planner(name, &["hold7"], 1_000_000, 0));
        let two_plans = with_two_plans.then(|| planner("two", &["hold2", "hold12"], 1_000_000, 1));
        let bots: Vec<_> = two_plans
            .into_iter()
            .chain(built_in)
            .chain(equals)
            .collect();
        League::of(&bots, &conditions, &Unwatched)
            .unwrap()
            .standings
    };
    let without = league(false);
    let ranks: Vec<_> = without
        .iter()
        .filter_map(|standing| standing.rank)
        .collect();
    assert_eq!(ranks, [1, 2, 2, 2, 5].map(Rank::At));
    let mut with = league(true);
    let two_plans = with.pop().unwrap();
    assert_eq!(with, without);
    assert!(matches!(two_plans.rank, Some(Rank::Between { best, worst }) if best < worst));
}
