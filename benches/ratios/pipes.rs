//! The cost of the protocol itself, against Stockfish, `cat` and GNU Go.

use std::process::Command;

use kyboi::Engine;

use crate::harness::{Live, duration, kyboi, medians, peer, rate, row, seconds, whole_run};

pub fn run() {
    if let Some(stockfish) = peer("stockfish") {
        let (games, pings) = (script(20_000), "isready\n".repeat(500_000));
        let mut ours = || commands_a_second(kyboi(), ("version\n", "ok"), &games);
        let mut theirs = || commands_a_second(stockfish(), ("isready\n", "readyok"), &pings);
        let [ours, theirs] = medians(7, [&mut ours, &mut theirs]);
        row(
            "piped games, commands",
            rate(ours),
            format!("Stockfish {}", rate(theirs)),
            ours / theirs,
        );
    }
    if let Some(cat) = peer("cat") {
        let games = script(100);
        let mut ours = || round_trip(kyboi(), &games, "ok");
        let [ours, theirs] = medians(15, [&mut ours, &mut || round_trip(cat(), &games, "")]);
        row(
            "round trip",
            duration(ours),
            format!("cat {}", duration(theirs)),
            ours / theirs,
        );
    }
    if let Some(gnugo) = peer("gnugo") {
        let mut ours = || whole_run(&mut kyboi(), "version\n", "engine");
        let mut theirs = || whole_run(gnugo().args(["--mode", "gtp"]), "version\n", "= ");
        let [ours, theirs] = medians(201, [&mut ours, &mut theirs]);
        row(
            "start, version, exit",
            duration(ours),
            format!("GNU Go {}", duration(theirs)),
            ours / theirs,
        );
    }
}

/// Whole games of Pig and Pente Grammai by turns, as two people who play like the bots would type them.
pub fn script(games: usize) -> String {
    let (mut engine, mut script) = (Engine::new(), String::new());
    for seed in 0..games {
        let (game, bot) = [("pig", "hold20"), ("pente", "greedy")][seed % 2];
        engine.execute(&format!("new {game} seed={seed} p1={bot} p2={bot}"));
        script += &format!("new {game} seed={seed} p2=human\n");
        let record = engine
            .execute("record")
            .expect("it is a command")
            .to_string();
        for line in record.lines().filter_map(|line| line.strip_prefix("| ")) {
            match line.split(' ').next() {
                Some("roll") => script += "roll\n",
                Some("hold" | "move" | "pass") => script.extend([line, "\n"]),
                _ => {}
            }
        }
    }
    script
}

/// The clock starts after a first exchange, so that starting up does not count.
fn commands_a_second(mut program: Command, (hello, answer): (&str, &str), script: &str) -> f64 {
    let mut live = Live::start(&mut program);
    live.ask(hello, answer);
    script.lines().count() as f64 / seconds(|| live.finish(script))
}

fn round_trip(mut program: Command, script: &str, last: &str) -> f64 {
    let mut live = Live::start(&mut program);
    let commands: Vec<&str> = script.split_inclusive('\n').collect();
    let time = seconds(|| commands.iter().for_each(|command| live.ask(command, last)));
    live.finish("");
    time / commands.len() as f64
}
