//! A folder of bots, as it is handed in, and what their authors get to see.

use std::{env, fs, path::Path};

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

/// These need Python.
pub const SLOW: Tests = tests![forty_function_files_are_ranked_by_the_command_in_the_docs];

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
                row.starts_with(&format!("2,{name},0.")) && row.ends_with(&format!(",{cell}"))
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

/// Each with whether its figures are exact, or why it fails.
const HANDED_IN: [(&str, &str, &str); 15] = [
    (
        "coin.py",
        "def choice(t, m, o):\n    return random.random() < 0.8\n",
        "played",
    ),
    (
        "Four Holds (2).py",
        "holds = 0\ndef choice(t, m, o):\n    global holds\n    if m == 0: holds = 0\n    if t < math.ceil((TARGET - m) / max(1, 4 - holds)): return True\n    holds += 1\n",
        "played",
    ),
    (
        "slow.py",
        "import time\ndef choice(t, m, o):\n    time.sleep(0.007)\n    return t < 20 and t + m < TARGET\n",
        "played",
    ),
    (
        "list.py",
        "def choice(t, m, o):\n    return ([True] * 20 + [False] * 6)[t]\n",
        "played",
    ),
    (
        "chatty.txt",
        "import os\nprint('hello')\nos.system('echo hold')\ndef choice(t, m, o):\n    if t == 9: print('at', t)\n    return t < 15\n",
        "exact",
    ),
    (
        "李明.py",
        "\u{feff}# 猪\r\ndef choice(t, m, o):\r\n\treturn t < 18\r\n",
        "exact",
    ),
    (
        "with_game.py",
        "def choice(t, m, o):\n    return t < 12\nname = input('Your name? ')\n",
        "exact",
    ),
    (
        "main.py",
        "def choice(t, m, o):\n    return t < 14\nif __name__ == '__main__':\n    1 / 0\n",
        "exact",
    ),
    (
        "random.py",
        "LIMIT = int(open('.limit').read())\ndef choice(t, m, o):\n    return t < LIMIT\n",
        "exact",
    ),
    ("=1+1", "def choice(t, m, o):\n    return True\n", "exact"),
    (
        "bot_<dani>.py",
        "def choice(t, m, o):\n    return t + m < TARGET\n",
        "exact",
    ),
    (
        "syntax.py",
        "def choice(t, m, o)\n    return True\n",
        "exit",
    ),
    (
        "misnamed.py",
        "def choose(t, m, o):\n    return True\n",
        "exit",
    ),
    (
        "words.py",
        "def choice(t, m, o):\n    return 'roll' if t < 20 else 'hold'\n",
        "exit",
    ),
    (
        "asks.py",
        "def choice(t, m, o):\n    return input('roll?') == 'y'\n",
        "exit",
    ),
];

/// `CLASS_TARGET=100` runs the command just as it stands, which takes some minutes.
fn forty_function_files_are_ranked_by_the_command_in_the_docs() {
    let (root, home) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        tempfile::tempdir().unwrap(),
    );
    let (class, target) = (
        home.path().join("class"),
        env::var("CLASS_TARGET").unwrap_or("25".into()),
    );
    fs::create_dir(&class).unwrap();
    fs::copy(
        root.join("examples/function_bot.py"),
        home.path().join("function_bot.py"),
    )
    .unwrap();
    fs::write(class.join(".limit"), "16").unwrap();
    let mut files: Vec<(String, String, &str)> =
        HANDED_IN.map(|it| (it.0.into(), it.1.into(), it.2)).into();
    files.extend((4..29).map(|least| {
        let text = format!(
            "def choice(t, m, o):\n    return t < {least} + (o - m) // 8 and t + m < TARGET\n"
        );
        (format!("s{least}.py"), text, "exact")
    }));
    for (file, text, _) in &files {
        fs::write(class.join(file), text.replace("TARGET", &target)).unwrap();
    }
    let docs = fs::read_to_string(root.join("docs/bots.md")).unwrap();
    let is_it = |line: &&str| line.starts_with("$ kyboi league pig finish=hold --csv --bots");
    let command = docs
        .lines()
        .find(is_it)
        .unwrap()
        .replacen("$ kyboi", "\"$0\"", 1);
    let smaller = if target == "100" {
        String::new()
    } else {
        format!("target={target} --bot-budget 10")
    };
    let mut call = std::process::Command::new("sh");
    call.args([
        "-c",
        &command.replace("--csv", &format!("--csv {smaller}")),
        crate::support::KYBOI,
    ]);
    assert!(call.current_dir(&home).status().unwrap().success());

    let table = fs::read_to_string(home.path().join("league.csv")).unwrap();
    println!("{table}");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let column = |name| rows[0].iter().position(|&heading| heading == name).unwrap();
    assert_eq!((files.len(), rows.len(), &rows[1][0]), (40, 42, &"1"));
    for (file, _, expected) in &files {
        let row = rows
            .iter()
            .find(|row| row[column("file")].trim_start_matches('\'') == file)
            .unwrap();
        let found = match (row[column("rank")], row[column("perfect-margin")]) {
            ("", _) => row[column("reason")],
            (_, "") => "exact",
            _ => "played",
        };
        assert_eq!(found, *expected, "{file}");
    }
    assert_eq!(fs::read_dir(&class).unwrap().count(), 41);
}
