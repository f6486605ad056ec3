//! Exact odds against plain iteration, and outside bots against their own speed.

use std::{hint::black_box, process::Command};

use kyboi::game::Pente;

use crate::{
    harness::{Live, duration, kyboi, medians, peer, row, seconds, whole_run},
    plain_odds,
    reference::placements,
};

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");

pub fn run() {
    odds("pig p1=hold20 p2=hold25", || {
        plain_odds::pig(100, ["hold20", "hold25"])
    });
    odds("pente p1=optimal p2=random", || {
        plain_odds::pente(Pente::default(), &placements(10), ["optimal", "random"])
    });
    let variants = (5..=10).flat_map(|spots| {
        ["both", "goal", "none"].map(|extra| format!("spots={spots} extra={extra}"))
    });
    let timed = variants.map(|variant| {
        (
            medians(
                3,
                [&mut || time(&format!("pente p1=optimal p2=random {variant}"))],
            )[0],
            variant,
        )
    });
    if let Some((time, variant)) = timed.max_by(|a, b| a.0.total_cmp(&b.0)) {
        println!("  the slowest variant is {variant}: {}", duration(time));
    }
    if let Some(python) = peer("python3") {
        grade(python);
        play();
        league();
    }
}

fn time(pairing: &str) -> f64 {
    whole_run(&mut kyboi(), &format!("odds {pairing}\n"), "odds win")
}

fn odds(pairing: &str, plain: fn() -> [f64; 2]) {
    let mut fast = || medians(3, [&mut || time(pairing)])[0];
    let [ours, plain] = medians(5, [&mut fast, &mut || seconds(|| _ = black_box(plain()))]);
    row(
        &format!("odds {pairing}"),
        duration(ours),
        format!("plain iteration {}", duration(plain)),
        plain / ours,
    );
}

pub fn flag(name: &str) -> String {
    format!("--bot={name}=python3 '{BOT}'")
}

fn grade(python: impl Fn() -> Command) {
    let scores = (0..100).flat_map(|mine| (0..100).map(move |theirs| (mine, theirs)));
    let of_score = |(mine, theirs)| {
        (2..100 - mine).map(move |total| {
            format!("pig target=100 score={mine},{theirs} total={total} legal=roll,hold\n")
        })
    };
    let questions: String = scores.flat_map(of_score).collect();
    let mut ours = || whole_run(kyboi().arg(flag("mine")), "grade pig bot=mine\n", "habit");
    let [ours, alone] = medians(
        7,
        [&mut ours, &mut || {
            seconds(|| Live::start(python().arg(BOT)).finish(&questions))
        }],
    );
    row(
        "grade pig, bot.py",
        duration(ours),
        format!("bot.py on every total {}", duration(alone)),
        ours / alone,
    );
}

/// `bot.py` holds at 20. Counting wins needs 1.96^2 p (1 - p) / margin^2 games.
fn play() {
    let mut call = kyboi();
    call.args([
        "odds",
        "pig",
        "p1=mine",
        "p2=optimal",
        "--bot-live",
        &flag("mine"),
    ]);
    let reply = String::from_utf8(call.output().expect("it starts").stdout).expect("it is text");
    let [win, margin, games] = ["win=", "margin=", "games="].map(|key| {
        let value = reply
            .split_whitespace()
            .find_map(|word| word.strip_prefix(key));
        value
            .and_then(|value| value.parse::<f64>().ok())
            .expect(&reply)
    });
    let counting = win * (1.0 - win) * (1.96 / margin).powi(2);
    row(
        "odds by play, bot.py",
        format!("{games} games"),
        format!("counting wins {counting:.0}"),
        counting / games,
    );
}

fn league() {
    let Some(taskset) = peer("taskset") else {
        return;
    };
    let mut peak: f64 = 0.0;
    let [one, two] = ["0", "0,1"].map(|cores| {
        let mut command = taskset();
        command
            .args(["-c", cores])
            .arg(kyboi().get_program())
            .args((0..30).map(|number| flag(&format!("b{number}"))));
        let mut live = Live::start(&mut command);
        let time = seconds(|| live.ask("league pig\n", "pairing p1=b29 p2=optimal"));
        peak = peak.max(live.peak_mib());
        live.finish("");
        time
    });
    row(
        &format!("league of 30, two cores, {peak:.0} MiB"),
        duration(two),
        format!("one core {}", duration(one)),
        one / two,
    );
}
