//! A league of forty steady Python functions, by this build and by release 0.1.0.
//!
//! `KYBOI_BASELINE` names that release's program, and `KYBOI_BASELINE_ADAPTER` its `examples/function_bot.py`.

use std::{env, fs, path::Path, process::Command};

use crate::harness::{Live, duration, kyboi, peer, row, seconds};

const CALL: &str = "choice(total, mine, theirs)";
const SIZE: usize = 40;

/// The kinds of function that a class hands in. `N` differs from student to student.
const KINDS: [&str; 5] = [
    "total < N and total + mine < 100",
    "total + mine < 100 and total < N + (theirs - mine) // 8",
    "total + mine < 100 and (max(mine, theirs) >= 50 + N or total < 21 + round((theirs - mine) / 8))",
    "total + mine < 100 and (theirs >= 80 or total < N)",
    "total < N",
];

pub fn run() {
    if peer("python3").is_none() {
        return;
    }
    let class = tempfile::tempdir().expect("a folder can be made");
    for student in 0..SIZE {
        let result = KINDS[student % KINDS.len()].replace('N', &(14 + student / 3).to_string());
        let text = format!("def {CALL}:\n    return {result}\n");
        fs::write(class.path().join(format!("s{student:02}.py")), text).expect("it can be written");
    }
    let folder = class.path().display();
    let (ours, peak) = league(kyboi().arg(format!("--functions={folder}={CALL}")));
    let work = format!("league of {SIZE} functions, {peak:.0} MiB");
    let (Some(other), Some(adapter)) = (
        env::var_os("KYBOI_BASELINE"),
        env::var_os("KYBOI_BASELINE_ADAPTER"),
    ) else {
        return println!("  {work}: {}; no baseline is named", duration(ours));
    };
    let adapter = Path::new(&adapter).display();
    let (theirs, _) = league(
        Command::new(other).arg(format!("--bots={folder}=python3 '{adapter}' {{}} '{CALL}'")),
    );
    row(
        &work,
        duration(ours),
        format!("baseline {}", duration(theirs)),
        theirs / ours,
    );
}

/// The seconds that it takes, and kyboi's peak memory in MiB.
fn league(command: &mut Command) -> (f64, f64) {
    let mut live = Live::start(command);
    let last_pairing = format!("pairing p1=s{} p2=optimal", SIZE - 1);
    let time = seconds(|| live.ask("league pig finish=hold\n", &last_pairing));
    let peak = live.peak_mib();
    live.finish("");
    (time, peak)
}
