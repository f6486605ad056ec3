//! Pig bots that differ in what they choose. A guest plays them, and so does a plain simulation.

use kyboi::{
    Bot, Lot, Player,
    game::{Action, Die, Game, Pig, Seat, Status},
};

/// Whether to hold, in a position where the bot is player 1.
pub type Mind = Box<dyn FnMut(&Pig) -> bool>;

/// The generator SplitMix64.
fn chance(mut state: u64) -> impl FnMut() -> u64 {
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

pub fn named(name: &str, seed: u64) -> Option<Mind> {
    Some(match name {
        "coin" => {
            let mut toss = chance(seed);
            Box::new(move |_| toss().is_multiple_of(2))
        }
        // It aims to win in four equal holds.
        "counter" => {
            let mut holds = 0;
            Box::new(move |pig| {
                let mine = pig.score()[0];
                if mine == 0 {
                    holds = 0;
                }
                let is_enough = pig.total() >= (pig.target() - mine) / (4 - holds.min(3));
                holds += u16::from(is_enough);
                is_enough
            })
        }
        "thinker" => {
            let mut optimal = Bot::named("optimal", &Pig::default()).unwrap();
            Box::new(move |pig| optimal.choose(pig, Lot::new(0)) == Action::Hold)
        }
        // It holds at 20, by a list that ends at 25.
        "lister" => {
            let list: Vec<bool> = (0..=25).map(|total| total >= 20).collect();
            Box::new(move |pig| list[usize::from(pig.total())])
        }
        // It holds at 20, but fails at a score that no game has.
        "picky" => Box::new(|pig| {
            assert!(pig.score()[0] != 1, "a score of one");
            pig.total() >= 20
        }),
        // Each process picks one of two plans.
        "planner" => named(["at4", "at20"][(seed % 2) as usize], seed)?,
        "inverted" => Box::new(|pig| pig.total() < 20),
        // It holds at 9, unless that would win.
        "shy" => Box::new(|pig| pig.total() >= 9 && pig.score()[0] + pig.total() < pig.target()),
        "reckless" => Box::new(|pig| pig.total() >= 6 && pig.score().iter().all(|&it| it < 12)),
        "never" => Box::new(|_| false),
        // It stops holding once it has 8 points, and the other side has too.
        "sulker" => Box::new(|pig| pig.total() >= 6 && pig.score().iter().any(|&it| it < 8)),
        _ => {
            let least: u16 = name.strip_prefix("at")?.parse().ok()?;
            Box::new(move |pig| pig.total() >= least)
        }
    })
}

/// The share of `games` against `optimal` that a mind wins, by counting them.
pub fn simulated(name: &str, target: u16, games: u32) -> f64 {
    let (mut mind, mut dice, mut wins) = (named(name, 7).unwrap(), chance(8), 0);
    let mut optimal = Bot::named("optimal", &Pig::default()).unwrap();
    for game in 0..games {
        let mut pig = Pig::new(target, Seat::BOTH[game as usize % 2], [0, 0], 0).unwrap();
        while let Status::Turn(mover) = pig.status() {
            let action = match mover {
                Seat::Two => optimal.choose(&pig, Lot::new(0)),
                Seat::One if pig.total() > 0 && mind(&pig) => Action::Hold,
                Seat::One => Action::Roll,
            };
            let step = action.with_face(Die::ALL[(dice() % 6) as usize]);
            pig = pig.after(step, |_| ()).unwrap();
        }
        wins += u32::from(pig.status() == Status::Won(Seat::One));
    }
    f64::from(wins) / f64::from(games)
}
