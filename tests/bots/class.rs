//! A folder of bots, as it is handed in, and what their authors get to see.

use std::{env, fs};

use crate::{
    Tests, guest,
    support::{kyboi, output},
    with,
};

pub const QUICK: Tests = tests![
    no_file_name_stops_a_league_or_becomes_a_formula,
    a_failure_shows_twenty_lines_and_a_log_has_a_limit,
    a_command_that_needs_a_shell_says_so,
];

fn no_file_name_stops_a_league_or_becomes_a_formula() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("a=b");
    // Each file, with its bot's name and its cell.
    let mut files = vec![
        ("李明.py", "李明", "李明.py"),
        ("Ann Lee (2).py", "Ann_Lee_2", "Ann Lee (2).py"),
        ("=1+1", "1_1", "'=1+1"),
        ("-a,b;$(x)'.js", "a_b_x", "\"'-a,b;$(x)'.js\""),
        ("bob.js", "bob", "bob.js"),
        ("bob.py", "bob-2", "bob.py"),
        ("Optimal.py", "Optimal-2", "Optimal.py"),
        ("!!!", "bot", "!!!"),
    ];
    if cfg!(target_os = "linux") {
        files.push(("bot_<dani>.py", "bot_dani", "bot_<dani>.py"));
        files.push(("optimal.py", "optimal-3", "optimal.py"));
        files.push(("x\ny\".py", "x_y", "\"x\\u{a}y\"\".py\""));
    }
    fs::create_dir_all(folder.join("__pycache__")).unwrap();
    for file in files.iter().map(|it| it.0).chain([".DS_Store"]) {
        fs::write(folder.join(file), "at3").unwrap();
    }
    let guest = format!(
        "'{}' {} file",
        env::current_exe().unwrap().display(),
        guest::FLAG
    );
    let commands = [
        format!("{guest} {{}}"),
        format!("sh -e -c \"true && {} '{{}}'\"", guest.replace('\'', "")),
        format!("sh -c '\"$0\" \"$@\"' {guest} {{}}"),
    ];
    for command in [
        "sh -c 'cat \"{}/main\"'",
        "python3 -c \"exec(open('{}').read())\"",
    ] {
        let mut call = kyboi("league pig --bots");
        call.arg(format!("a=b={command}"))
            .current_dir(&home)
            .assert()
            .code(2);
    }
    for command in &commands[..1 + 2 * usize::from(cfg!(unix))] {
        let mut call = kyboi("league pig target=4 --csv --bots");
        let table = output(call.arg(format!("a=b={command}")).current_dir(&home), "");
        assert!(table.lines().next().unwrap().ends_with(",file"));
        assert_eq!(table.lines().count(), files.len() + 2);
        for (_, name, cell) in &files {
            let is_its = |row: &str| {
                row.starts_with(&format!("1,{name},0.")) && row.ends_with(&format!(",{cell}"))
            };
            assert!(table.lines().any(is_its), "{name} in {table}");
        }
    }
    let mut call = kyboi("odds pig target=4 p1=李明 p2=1_1 --bots");
    let reply = output(
        call.arg(format!("a=b={}", commands[0])).current_dir(&home),
        "",
    );
    assert!(reply.starts_with("odds win=0.500000"));
}

fn a_failure_shows_twenty_lines_and_a_log_has_a_limit() {
    let end = with(&["node"], "grade pig target=9 bot=node")
        .assert()
        .code(1);
    let shown = String::from_utf8_lossy(&end.get_output().stderr).into_owned();
    let lines: Vec<&str> = shown.lines().collect();
    assert!(
        lines[0].ends_with("Stderr: ReferenceError: x is not defined"),
        "{shown}"
    );
    assert_eq!(
        (lines.len(), lines[1], lines[20]),
        (21, "    note 13", "    Node.js v20")
    );
    let league = output(&mut with(&["node"], "league pig target=9"), "");
    assert_eq!(league.matches("\n|     ").count(), 20);

    let folder = tempfile::tempdir().unwrap();
    let mut command = with(&["flooder"], "--strict --bot-log new/logs");
    output(command.current_dir(&folder), "new pig seed=1 p1=flooder\n");
    let log = fs::metadata(folder.path().join("new/logs/flooder.log"));
    assert_eq!(log.unwrap().len(), 1 << 20);
}

fn a_command_that_needs_a_shell_says_so() {
    for (command, is_for_shell) in [
        ("no-such-cd x && bot", true),
        ("no-such-bot|tee", true),
        ("no-such-bot 2>log", true),
        ("~/no-such-bot", true),
        ("no-such-bot -c 'x > 3'", false),
    ] {
        let refusal = output(
            kyboi("--bot").arg(format!("a={command}")),
            "grade pig bot=a\n",
        );
        assert!(refusal.starts_with("error bot-failed"));
        assert_eq!(refusal.contains("sh -c"), is_for_shell, "{refusal}");
    }
}
