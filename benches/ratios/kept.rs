//! The menu and `games` with 10,000 kept games, against listing their folder.

use std::fs;

use kyboi::Engine;

use crate::harness::{duration, kyboi, medians, row, seconds};

pub fn run() {
    let home = tempfile::tempdir().expect("there is a temporary folder");
    let mut engine = Engine::new();
    // All are finished, so the menu looks as far back as it ever does.
    for seed in 0..10_000 {
        let (game, bot) = [("pig", "hold20"), ("pente", "greedy")][seed % 2];
        engine.execute(&format!("new {game} seed={seed} p1={bot} p2={bot}"));
        let record = engine
            .execute("record")
            .expect("it is a command")
            .to_string();
        let text = record.trim_end_matches("ok\n").replace("| ", "");
        // Without its seat, the first side is a person.
        let text = text.replace(&format!("seat 1 {bot}"), "");
        fs::write(home.path().join(format!("{game}-{seed}.kyboi")), text)
            .expect("the folder is writable");
    }
    let list = || {
        let entries = fs::read_dir(&home).expect("it is there").flatten();
        seconds(|| assert_eq!(entries.flat_map(|entry| entry.metadata()).count(), 10_000))
    };
    for (call, last) in [("play", "Your choice"), ("games", "Pente Grammai: ")] {
        let mut ours = || {
            let mut command = kyboi();
            command
                .arg(call)
                .env("KYBOI_HOME", home.path())
                .env("TERM", "xterm");
            let start = std::time::Instant::now();
            let process = rexpect::process::PtyProcess::new(command).expect("there is a terminal");
            let (mut terminal, mut shown) =
                (process.get_file_handle().expect("it is open"), Vec::new());
            while !String::from_utf8_lossy(&shown).contains(last) {
                let mut chunk = [0; 4096];
                let count = std::io::Read::read(&mut terminal, &mut chunk).expect("there is more");
                shown.extend(&chunk[..count]);
            }
            start.elapsed().as_secs_f64()
        };
        let [ours, listing] = medians(9, [&mut ours, &mut &list]);
        row(
            &format!("kyboi {call}"),
            duration(ours),
            format!("dating each file {}", duration(listing)),
            ours / listing,
        );
    }
}
