//! The same work by this build and by the one that `KYBOI_BASELINE` names. Above 1, this one is faster.

use std::process::Command;

use crate::{
    harness::{Live, duration, kyboi, medians, peer, row, seconds},
    pipes,
    studies::flag,
};

const GRADE: &str = "grade pig bot=mine\n";

pub fn run() {
    let Some(other) = std::env::var_os("KYBOI_BASELINE") else {
        return println!("  skipped: KYBOI_BASELINE does not name another build");
    };
    let games = pipes::script(10_000);
    for (work, script, rounds) in [
        ("start, version, exit", "version\n", 201),
        ("first hint, Pig", "new pig\nhint\n", 101),
        ("first hint, Pig to 1,000", "new pig target=1000\nhint\n", 9),
        ("first hint, Pente Grammai", "new pente\nhint\n", 31),
        (
            "random Pig",
            "match pig p1=random p2=random games=1000000\n",
            9,
        ),
        (
            "hold20 Pig",
            "match pig p1=hold20 p2=hold20 games=1000000\n",
            9,
        ),
        (
            "random Pente Grammai",
            "match pente p1=random p2=random games=10000\n",
            5,
        ),
        ("piped games", &games, 9),
        ("grade pig, bot.py", GRADE, 7),
    ] {
        let flags = Vec::from_iter((script == GRADE).then(|| flag("mine")));
        if script == GRADE && peer("python3").is_none() {
            continue;
        }
        // A script that is refused would be quick.
        Live::start(Command::new(&other).args(&flags).arg("--strict")).finish(script);
        Live::start(kyboi().args(&flags).arg("--strict")).finish(script);
        let time =
            |mut program: Command| seconds(|| Live::start(program.args(&flags)).finish(script));
        let [ours, theirs] = medians(
            rounds,
            [&mut || time(kyboi()), &mut || time(Command::new(&other))],
        );
        row(
            work,
            duration(ours),
            format!("baseline {}", duration(theirs)),
            theirs / ours,
        );
    }
}
