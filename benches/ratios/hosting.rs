//! Many tables in one process against one, a log against `save`, and a Python loop against its own decoding.

use std::io::Write;

use kyboi::{
    Engine,
    game::{Event, Seat},
    reply::Answer,
};

use crate::harness::{Live, duration, kyboi, medians, peer, row, seconds};

const TABLES: usize = 10_000;

pub fn run() {
    // The first half of a game at each table, and then the next few actions.
    let games: Vec<Vec<String>> = (0..TABLES).map(game).collect();
    let halves = games
        .iter()
        .map(|game| game.split_at(game.len().div_ceil(2)));
    let (opening, rest): (Vec<_>, Vec<_>) = halves
        .map(|(opening, rest)| (opening, &rest[..rest.len().min(8)]))
        .unzip();
    let at = |table: usize, command: &String| format!("table t{table:04} {command}\n");
    let whole = |parts: &[&[String]]| -> String {
        parts
            .iter()
            .enumerate()
            .flat_map(|(table, part)| part.iter().map(move |command| at(table, command)))
            .collect()
    };
    let by_turns = |round| {
        rest.iter()
            .enumerate()
            .filter_map(move |(table, rest)| Some(at(table, rest.get(round)?)))
    };
    let [opened, interleaved] = [whole(&opening), (0..8).flat_map(by_turns).collect()];
    let alone: String = games
        .iter()
        .take(TABLES / 4)
        .flatten()
        .map(|command| at(0, command))
        .collect();

    let mut peak = 0.0;
    let cost = |opened: &str, script: &str, peak: &mut f64| {
        let mut live = Live::start(&mut kyboi());
        live.stream(&format!("{opened}version\n"), "engine");
        *peak = live.peak_mib();
        let time = seconds(|| live.stream(&format!("{script}version\n"), "engine"));
        live.finish("");
        time / script.lines().count() as f64
    };
    let [many, one] = medians(
        15,
        [&mut || cost(&opened, &interleaved, &mut peak), &mut || {
            cost(&alone, &alone, &mut 0.0)
        }],
    );
    row(
        &format!("a command, 10,000 tables, {peak:.0} MiB"),
        duration(many),
        format!("one table {}", duration(one)),
        many / one,
    );

    log_against_save(&games[0]);

    if let Some(python) = peer("python3") {
        let script = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/benches/ratios/learning_loop.py"
        );
        let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
        let output = python()
            .arg(script)
            .arg(kyboi().get_program())
            .env("PYTHONPATH", examples)
            .output()
            .expect("it starts");
        let times: Vec<f64> = String::from_utf8_lossy(&output.stdout)
            .split_whitespace()
            .flat_map(str::parse)
            .collect();
        row(
            "a Python step, 256 tables",
            duration(times[0]),
            format!("decoding alone {}", duration(times[1])),
            times[0] / times[1],
        );
    }
}

/// The two ways in which a host can survive a restart, over a live pipe.
fn log_against_save(game: &[String]) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("there is room");
    let mut log = tempfile::tempfile_in(&folder).expect("there is room");
    let save = format!("save \"{}\"\n", folder.path().join("table").display());
    let per_action = |keep: &mut dyn FnMut(&mut Live, &str)| {
        let mut live = Live::start(&mut kyboi());
        live.ask(&format!("{}\n", game[0]), "ok");
        let time = seconds(|| {
            for command in &game[1..] {
                let line = format!("{command}\n");
                live.ask(&line, "ok");
                keep(&mut live, &line);
            }
        });
        live.finish("");
        time / game[1..].len() as f64
    };
    let mut append = |_: &mut Live, line: &str| {
        log.write_all(line.as_bytes()).expect("there is room");
    };
    let [logged, saved] = medians(
        15,
        [&mut || per_action(&mut append), &mut || {
            per_action(&mut |live, _| live.ask(&save, "ok"))
        }],
    );
    row(
        "an action and its line in a log",
        duration(logged),
        format!("with a save {}", duration(saved)),
        logged / saved,
    );
}

/// The commands of a person who plays like a simple bot against `optimal`, in each game by turns.
fn game(seed: usize) -> Vec<String> {
    let (game, bot) = [("pig", "hold20"), ("pente", "greedy")][seed % 2];
    let new = format!("new {game} seed={seed} p2=optimal");
    let reply = Engine::new()
        .execute(&format!("{new} p1={bot}"))
        .expect("it is a command");
    let Ok(Answer::Story(story)) = reply.outcome() else {
        panic!("{reply}");
    };
    let command = |event: &Event| match event {
        _ if event.player() == Seat::Two => None,
        Event::Rolled { .. } => Some("roll".into()),
        Event::Held { .. } => Some("hold".into()),
        Event::Moved { way, .. } => Some(format!("move {}", way.piece)),
        Event::Passed { .. } => Some("pass".into()),
        _ => None,
    };
    let commands = story.events.iter().filter_map(command);
    [new].into_iter().chain(commands).collect()
}
