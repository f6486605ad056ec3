//! A first hint, from the start of the process, against the plain solvers.

use std::hint::black_box;

use kyboi::game::Variant;

use crate::{
    harness::{Live, duration, kyboi, medians, row, seconds, whole_run},
    plain_pig::{ALL_RULES, PlainPig},
    reference::PlainPente,
};

pub fn run() {
    for (rules, name) in ALL_RULES {
        first_hint(&format!("new pig rules={name}"), || {
            drop(black_box(PlainPig::solve(rules, 1, 100)))
        });
    }
    first_hint("new pente", || {
        drop(black_box(PlainPente::new(Variant::STANDARD).solve()))
    });
    for game in [
        "new pig target=1000",
        "new pig target=1000 rules=big",
        "new pig target=200 rules=two-dice",
        "new pente spots=6 extra=none",
    ] {
        let mut peak = 0.0;
        let mut measure = || {
            seconds(|| {
                let mut live = Live::start(&mut kyboi());
                live.ask(&format!("{game}\nhint\n"), "hint");
                peak = live.peak_mib();
                live.finish("");
            })
        };
        let [time] = medians(5, [&mut measure]);
        println!("  {game}, hint: {}, {peak:.0} MiB", duration(time));
    }
}

fn first_hint(game: &str, plain: impl Fn()) {
    let script = format!("{game}\nhint\n");
    let mut fast = || medians(9, [&mut || whole_run(&mut kyboi(), &script, "hint action")])[0];
    let [ours, plain] = medians(3, [&mut fast, &mut || seconds(&plain)]);
    let against = format!("plain solver {}", duration(plain));
    row(
        &format!("start, {game}, hint"),
        duration(ours),
        against,
        plain / ours,
    );
}
