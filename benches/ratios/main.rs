//! `cargo bench`: kyboi's speed as ratios to peers and baselines measured in the same run.
//! `docs/speed.md` has the method and results. A peer that is not installed is skipped.

mod baseline;
mod class;
mod growth;
mod harness;
mod hosting;
#[cfg(unix)]
mod kept;
mod matches;
mod pipes;
#[path = "../../tests/common/plain_odds.rs"]
mod plain_odds;
#[path = "../../tests/common/plain_pig.rs"]
mod plain_pig;
#[path = "../../tests/common/plain_solvers.rs"]
mod reference;
mod solvers;
mod studies;

fn main() {
    let only = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let groups: &[(&str, fn())] = &[
        ("solvers", solvers::run),
        ("matches", matches::run),
        ("studies", studies::run),
        ("class", class::run),
        ("pipes", pipes::run),
        ("hosting", hosting::run),
        #[cfg(unix)]
        ("kept", kept::run),
        ("growth", growth::run),
        ("baseline", baseline::run),
    ];
    for &(name, run) in groups {
        if only.as_deref().is_none_or(|only| only == name) {
            println!("\n{name}");
            run();
        }
    }
}
