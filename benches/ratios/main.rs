//! `cargo bench`: kyboi's speed as ratios to peers and baselines measured in the same run.
//! `docs/speed.md` describes each row. A peer that is not installed is skipped.

mod growth;
mod harness;
mod matches;
mod pipes;
#[path = "../../src/solve/reference.rs"]
mod reference;
mod solvers;

fn main() {
    let only = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let groups: [(&str, fn()); 4] = [
        ("solvers", solvers::run),
        ("matches", matches::run),
        ("pipes", pipes::run),
        ("growth", growth::run),
    ];
    for (name, run) in groups {
        if only.as_deref().is_none_or(|only| only == name) {
            println!("\n{name}");
            run();
        }
    }
}
