//! What can befall a bot's process, and kyboi's.

use std::{
    fs,
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::channel,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Tests, flag, number,
    support::{KYBOI, Live, PATIENCE, output, shell},
    with,
};

pub const QUICK: Tests = tests![
    no_process_outlives_its_command_or_game_or_kyboi,
    a_bot_has_no_terminal_and_cannot_stop_its_guard,
    kyboi_does_not_blame_a_bot_for_its_own_limits,
    a_crash_is_seen_while_a_child_lives,
    the_guard_has_no_environment,
    ctrl_c_shows_the_finished_part_of_a_league_or_match,
];

fn signal(name: &str, child: &Child) {
    let script = format!("kill -{name} {}", child.id());
    shell(&script).assert().success();
}

/// A call whose bots log their questions in `folder`.
fn start(manners: &[&str], arguments: &str, folder: &Path) -> Child {
    let mut command = Command::new(KYBOI);
    command.args(manners.iter().map(|manner| flag(manner)));
    command.args(arguments.split(' ')).args(["--bot-log", "."]);
    command
        .env("ECHO", "1")
        .env("RAYON_NUM_THREADS", "1")
        .current_dir(folder);
    command.stdout(Stdio::piped()).spawn().unwrap()
}

/// Waits until a bot has logged `text`.
fn await_log(folder: &Path, bot: &str, text: &str) {
    let (began, log) = (Instant::now(), folder.join(format!("{bot}.log")));
    while !fs::read_to_string(&log).is_ok_and(|log| log.contains(text)) {
        assert!(began.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(5));
    }
}

fn no_process_outlives_its_command_or_game_or_kyboi() {
    let has_pkill = cfg!(target_os = "linux") && Path::new("/usr/bin/pkill").exists();
    // The second makes a process group of itself, as `timeout` does, and the third of its child.
    let manners = ["parent", "leader", "grouper"];
    for manner in &manners[..2 + usize::from(has_pkill)] {
        for (line, then_killed) in [
            ("new pig target=60 seed=1 p1=BOT\n", false),
            ("new pig total=5 p1=BOT p2=human seed=1\n", true),
            ("match pig games=9 p1=BOT p2=pace\n", false),
        ] {
            if !then_killed && *manner != "parent" {
                continue;
            }
            let file = tempfile::NamedTempFile::new().unwrap();
            let mut live = Live::of(
                Command::new(KYBOI)
                    .arg(flag(manner))
                    .env("LOCK", file.path()),
            );
            assert!(live.ask(line.replace("BOT", manner)).ends_with("ok\n"));
            if then_killed {
                assert!(file.as_file().try_lock().is_err());
                drop(live);
            }
            let (sender, ended) = channel();
            thread::spawn(move || sender.send(file.as_file().lock().is_ok()));
            assert_eq!(ended.recv_timeout(PATIENCE), Ok(true));
        }
    }
}

fn a_bot_has_no_terminal_and_cannot_stop_its_guard() {
    for (script, expected) in [
        ("read word </dev/tty", "ended early"),
        ("kill -STOP 0", "was silent"),
    ] {
        let mut command = Command::new(KYBOI);
        command.args(["odds", "pig", "p1=a", "p2=pace", "--raw", "--bot-timeout"]);
        command.arg(if expected == "was silent" {
            "0.3"
        } else {
            "100"
        });
        command.arg(format!("--bot=a=sh -c '{script}'"));
        let patience = Some(PATIENCE.as_millis() as u64);
        let mut terminal = rexpect::session::spawn_command(command, patience).unwrap();
        let shown = terminal.exp_eof().unwrap();
        assert!(shown.contains(expected), "{shown}");
    }
}

fn kyboi_does_not_blame_a_bot_for_its_own_limits() {
    let mut command = shell("ulimit -n 9; exec \"$0\" league pig target=10 \"$1\"");
    let refusal = command.arg(flag("at9")).assert().code(1);
    refusal.stdout(predicates::str::starts_with("error io kyboi has no room"));
}

fn a_crash_is_seen_while_a_child_lives() {
    let mut command = with(&["deserter"], "--bot-timeout 100");
    let refusal = output(&mut command, "new pig total=5 p1=deserter\n");
    assert!(refusal.contains("ended early"), "{refusal}");
}

/// Where `/bin/sh` is bash, `TMOUT` would end its wait, and with it the bot.
fn the_guard_has_no_environment() {
    if !cfg!(target_os = "linux") {
        return;
    }
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "read _; echo $$; exec \"$0\" \"$1\"",
        KYBOI,
        &flag("at9"),
    ]);
    let mut live = Live::of(command.env("TMOUT", "1000"));
    let kyboi = live.ask_until(b"\n", &[""]);
    live.ask("new pig total=5 p1=at9 p2=human\n");
    let has_tmout = |entry: fs::DirEntry| {
        let read = |name| fs::read_to_string(entry.path().join(name)).ok();
        let is_child = read("status")?.contains(&format!("PPid:\t{kyboi}"));
        is_child.then_some(read("environ")?.contains("TMOUT"))
    };
    let all = fs::read_dir("/proc").unwrap().flatten();
    let mut children: Vec<bool> = all.filter_map(has_tmout).collect();
    children.sort();
    assert_eq!(children, [false, true]);
}

fn ctrl_c_shows_the_finished_part_of_a_league_or_match() {
    let stopped = |manners: &[&str], call: &str, text: &str| {
        let folder = tempfile::tempdir().unwrap();
        let child = start(manners, &format!("{call} --bot-timeout 100"), folder.path());
        await_log(folder.path(), manners[manners.len() - 1], text);
        signal("INT", &child);
        let end = child.wait_with_output().unwrap();
        assert!(!end.status.success());
        String::from_utf8(end.stdout).unwrap()
    };
    let league = stopped(&["at4", "hanger"], "league pig target=6", "pig");
    assert!(league.contains("pairing p1=at4 p2=optimal win=") && league.contains("1 bot not yet"));
    assert!(
        league.matches("partial=yes").count() == 2 && !league.contains("rank="),
        "{league}"
    );
    let table = stopped(&["at4", "hanger"], "league pig target=6 --csv", "pig");
    assert!(
        table.contains(",partial\n,optimal,0.") && table.ends_with(",yes\n"),
        "{table}"
    );
    let call = "match pig p1=at9 p2=pace games=1000000000 --bot-live";
    let result = stopped(&["at9"], call, "games=3");
    assert!(
        number(&result, "games") >= 3.0 && result.contains("partial=yes"),
        "{result}"
    );
}
