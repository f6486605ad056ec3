//! How often the margin of a figure that rests on play covers the truth.

use std::sync::{Arc, Mutex};

use super::{
    entrant::{Conditions, Entrant},
    league::{League, LeagueTable, Rank, RankedBy, Standing},
};
use crate::{
    base::{
        Action, Error, Lots, Player, Seat, Seed,
        watch::{Unwatched, Watch, locked},
    },
    games::pig::Pig,
    play::{
        bot::Bot,
        outside_player::{BudgetUsed, OutsidePlayer, Scope, Verdict, WhyPlayed},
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
            ..BudgetUsed::default()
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

fn league(built_in: &[&str], played: Vec<Bot<Pig>>) -> LeagueTable {
    let conditions = conditions(12, 1);
    let bot = |name: &&str| Bot::named(name, &conditions.starts[0]).unwrap();
    let bots: Vec<_> = played.into_iter().chain(built_in.iter().map(bot)).collect();
    League::of(&bots, true, &conditions, &Unwatched)
        .unwrap()
        .table()
}

fn standing<'a>(table: &'a LeagueTable, bot: &str) -> &'a Standing {
    table.standings.iter().find(|it| it.bot == bot).unwrap()
}

#[test]
fn a_bot_that_plays_gets_the_place_that_it_would_have_and_changes_nothing() {
    let steady = ["hold3", "hold5", "hold9", "random"];
    let without = league(&steady, Vec::new());
    let with = league(
        &steady,
        vec![
            planner("best", &["optimal"], 1_000_000, 0),
            planner("four", &["hold4"], 1_000_000, 0),
            planner("two", &["hold2", "hold12"], 1_000_000, 1),
            planner("slow", &["hold9"], 400, 0),
        ],
    );
    assert_eq!(with.ranked_by, RankedBy::Field);
    for before in &without.standings {
        assert_eq!(standing(&with, &before.bot), before);
    }
    assert_eq!(without.standings[0].rank, Some(Rank::At(1)));
    assert_eq!(standing(&with, "optimal").rank, Some(Rank::Yardstick));

    let joined = league(&[&steady[..], &["hold4"]].concat(), Vec::new());
    let (four, truth) = (standing(&with, "four"), standing(&joined, "hold4"));
    let place = truth.rank.unwrap().number().unwrap();
    let [best, worst] = four.rank.unwrap().range().unwrap();
    assert!(
        best <= place && place <= worst && worst - best <= 1,
        "{four:?}"
    );
    assert!((four.win.unwrap() - truth.win.unwrap()).abs() < 2.0 * four.margin.unwrap());

    let two = standing(&with, "two");
    assert!(matches!(two.rank, Some(Rank::Between { best, worst }) if best < worst));
    assert!(with.contenders().any(|it| it.bot == "best"));
    let slow = standing(&with, "slow");
    assert_eq!((slow.rank, slow.win), (Some(Rank::TooSlow), None));
    assert!(slow.perfect.is_some() && slow.perfect_margin.is_some());
    let is_played = |bot: &String| ["best", "four", "two", "slow"].contains(&&**bot);
    assert!(!with.pairings.iter().any(|it| it.bots.iter().all(is_played)));
}

#[test]
fn with_few_steady_bots_all_are_ranked_against_perfect_play() {
    let played = [("a", "hold9"), ("b", "hold9"), ("c", "hold2")];
    let played = played.map(|(name, plan)| planner(name, &[plan], 1_000_000, 0));
    let table = league(&["hold4"], played.into());
    assert_eq!(
        table.ranked_by,
        RankedBy::PerfectPlay {
            steady: 1,
            entries: 4
        }
    );
    let ranks: Vec<_> = table
        .standings
        .iter()
        .map(|it| (&*it.bot, it.rank.unwrap()))
        .collect();
    let equal = Rank::Likely {
        rank: 1,
        best: 1,
        worst: 2,
    };
    assert_eq!(
        ranks,
        [
            ("a", equal),
            ("b", equal),
            ("hold4", Rank::At(3)),
            ("c", Rank::At(4)),
            ("optimal", Rank::Yardstick)
        ]
    );
}
