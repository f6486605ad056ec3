//! How time and memory grow when the work is ten times the size.

use std::path::Path;

use crate::{
    harness::{Live, duration, kyboi, medians, row, seconds},
    pipes,
};

pub fn run() {
    many_games();
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let [mut small, mut large] =
        [100_000, 1_000_000].map(|actions| LongGame::new(actions, folder.path()));
    for command in ["load", "save", "review", "undo"] {
        let [small, large] = medians(
            7,
            [&mut || small.time(command), &mut || large.time(command)],
        );
        let against = format!("100,000 actions {}", duration(small));
        row(
            &format!("{command}, a million actions"),
            duration(large),
            against,
            large / small,
        );
    }
    small.live.finish("");
    large.live.finish("");
}

fn many_games() {
    let scripts = [2_000, 20_000].map(|games| pipes::script(games) + "version\n");
    let (mut small_peak, mut large_peak) = (0.0, 0.0);
    let play = |script: &str, peak: &mut f64| {
        let mut live = Live::start(&mut kyboi());
        let time = seconds(|| live.stream(script, "engine"));
        *peak = live.peak_mib();
        live.finish("");
        time
    };
    let mut small = || play(&scripts[0], &mut small_peak);
    let [small, large] = medians(7, [&mut small, &mut || play(&scripts[1], &mut large_peak)]);
    row(
        "20,000 games, time",
        duration(large),
        format!("2,000 games {}", duration(small)),
        large / small,
    );
    let against = format!("2,000 games {small_peak:.1} MiB");
    row(
        "20,000 games, memory",
        format!("{large_peak:.1} MiB"),
        against,
        large_peak / small_peak,
    );
}

/// A game of Pig in which each turn is nine rolls, some of them mistakes, and then a 1.
struct LongGame {
    live: Live,
    file: String,
    actions: usize,
}

impl LongGame {
    fn new(actions: usize, folder: &Path) -> Self {
        let turns = ("roll 3\n".repeat(9) + "roll 1\n").repeat(actions / 10);
        let file = folder.join(actions.to_string());
        let record = format!("# kyboi record 1\nnew pig dice=manual p2=human\n{turns}# end\n");
        std::fs::write(&file, record).expect("the folder is writable");
        Self {
            live: Live::start(&mut kyboi()),
            file: format!("\"{}\"", file.display()),
            actions,
        }
    }

    /// `undo` is timed all the way back to the start.
    fn time(&mut self, command: &str) -> f64 {
        self.live.ask(&format!("load {}\n", self.file), "ok");
        let script = match command {
            "undo" => "undo\n".repeat(self.actions),
            "review" => "review\n".into(),
            _ => format!("{command} {}\n", self.file),
        } + "version\n";
        let time = seconds(|| self.live.stream(&script, "engine"));
        self.live.ask("", "ok");
        time
    }
}
