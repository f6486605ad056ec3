//! A league of forty steady Python functions, by this build and by the one that `KYBOI_BASELINE` names.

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
    let (ours, peak) = league(kyboi(), class.path());
    let work = format!("league of {SIZE} functions, {peak:.0} MiB");
    let Some(other) = env::var_os("KYBOI_BASELINE") else {
        return println!("  {work}: {}; no baseline is named", duration(ours));
    };
    let (theirs, _) = league(Command::new(other), class.path());
    row(
        &work,
        duration(ours),
        format!("baseline {}", duration(theirs)),
        theirs / ours,
    );
}

/// The seconds that it takes, and kyboi's peak memory in MiB.
fn league(mut program: Command, class: &Path) -> (f64, f64) {
    program.arg(format!("--functions={}={CALL}", class.display()));
    let mut live = Live::start(&mut program);
    let time = seconds(|| live.ask("league pig finish=hold\n", "ok"));
    let peak = live.peak_mib();
    live.finish("");
    (time, peak)
}
