//! Games a second in `match`, against OpenSpiel and against one thread.

use std::process::{Command, Stdio};

use kyboi::{
    Bot, Lot, Pairing, Player,
    game::{Action, Pig},
};

use crate::harness::{duration, kyboi, medians, rate, row, seconds, whole_run};

/// Prints OpenSpiel's games a second, leaving out the time to start Python.
const OPEN_SPIEL: &str = "
import time, pyspiel
game = pyspiel.load_game('pig')
bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
games = 15000
start = time.perf_counter()
for seed in range(games):
    pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
print(games / (time.perf_counter() - start))
";

pub fn run() {
    let pig = |threads| games_a_second("pig p1=random p2=random", 1_000_000, threads);
    let mut peer = || open_spiel().unwrap_or(f64::NAN);
    let [one, two, peer] = medians(7, [&mut || pig(1), &mut || pig(2), &mut peer]);
    if peer.is_nan() {
        println!("  skipped: python3 cannot import pyspiel (pip install open_spiel)");
    } else {
        row(
            "random Pig, one thread",
            rate(one),
            format!("OpenSpiel {}", rate(peer)),
            one / peer,
        );
    }
    row(
        "random Pig, two threads",
        rate(two),
        format!("one thread {}", rate(one)),
        two / one,
    );

    own_player();
    let itself = |bot| games_a_second(&format!("pig p1={bot} p2={bot}"), 1_000_000, 1);
    let [optimal, plain] = medians(5, [&mut || itself("optimal"), &mut || itself("hold20")]);
    row(
        "optimal Pig, one thread",
        rate(optimal),
        format!("hold20 {}", rate(plain)),
        optimal / plain,
    );
    for players in [
        "pente p1=random p2=random",
        "pente p1=greedy p2=random",
        "pente p1=optimal p2=optimal",
    ] {
        let games = |threads| games_a_second(players, 30_000, threads);
        let [one, two] = medians(3, [&mut || games(1), &mut || games(2)]);
        println!(
            "  {players}: {} on one thread, {} on two",
            rate(one),
            rate(two)
        );
    }
}

/// A user's copy of `hold20` in the library, against the built-in one.
fn own_player() {
    #[derive(Clone)]
    struct Hold20;

    impl Player<Pig> for Hold20 {
        fn choose(&mut self, position: &Pig, _: Lot) -> Action {
            if position.total() >= 20 {
                Action::Hold
            } else {
                Action::Roll
            }
        }
    }

    fn time(player: impl Player<Pig> + Clone + Sync) -> f64 {
        let pairing = Pairing::new(Pig::default(), player.clone(), player);
        seconds(|| assert!(pairing.play(500_000, 1).is_ok()))
    }

    let built_in = Bot::named("hold20", &Pig::default()).expect("it plays Pig");
    let [own, built_in] = medians(7, [&mut || time(Hold20), &mut || time(built_in.clone())]);
    row(
        "a user's hold20, 500,000 games",
        duration(own),
        format!("built in {}", duration(built_in)),
        own / built_in,
    );
}

fn games_a_second(setup: &str, games: u32, threads: u8) -> f64 {
    let script = format!("match {setup} games={games} seed=1\n");
    let mut command = kyboi();
    command
        .env("RAYON_NUM_THREADS", threads.to_string())
        .stderr(Stdio::null());
    f64::from(games) / whole_run(&mut command, &script, "result")
}

fn open_spiel() -> Option<f64> {
    let output = Command::new("python3")
        .args(["-c", OPEN_SPIEL])
        .output()
        .ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}
