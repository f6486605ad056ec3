//! `--functions`: files that define a Python function. All of these need Python.

use predicates::str::contains;

use crate::{
    Tests,
    handed_in::{CALL, Class, Spreadsheet},
    number,
    support::output,
};

pub const SLOW: Tests = tests![
    only_a_plain_answer_gets_a_figure,
    only_a_students_file_gets_a_row,
    a_file_is_graded_whole_or_not_at_all,
    a_file_is_read_as_python_reads_it,
    students_files_do_not_meet_and_the_folder_stays_as_it_was,
    a_function_gets_its_counts,
    the_calls_own_names_in_another_order_get_no_figure,
    a_default_is_replaced_only_where_it_stands_in_for_the_true_value,
    a_classmates_module_cannot_be_imported,
    a_failed_bot_gets_its_sheet_from_grade,
    a_league_stands_though_its_sheets_cannot_be_written,
    a_call_may_be_negated_or_be_a_method,
    none_has_the_same_meaning_in_real_games,
    an_endless_loop_is_named_and_its_line_is_shown,
    a_wrong_call_or_no_python_is_refused_at_once,
    a_functions_sheet_has_its_line_and_where_it_returns_none,
];

/// Small, and yet each of the bots here gets a figure of its own.
const RULES: &str = "target=14";

const AT_9: &str = "def choice(t, m, o):\n    return t < 9\n";

fn returning(value: &str) -> String {
    format!(
        "import enum\nAct = enum.IntEnum('Act', 'HOLD ROLL', start=0)\ndef choice(t, m, o):\n    return {value}\n"
    )
}

fn only_a_plain_answer_gets_a_figure() {
    let class = Class::of(&[
        ("truth.py", returning("t < 9")),
        ("digits.py", returning("int(t < 9)")),
        ("words.py", returning("'Roll' if t < 9 else 'hold'")),
        ("true_or_none.py", returning("t < 9 or None")),
        ("no_return.py", "def choice(t, m, o):\n    t < 9\n".into()),
        ("false_or_none.py", returning("False if t >= 5 else None")),
        ("pair.py", returning("t < 9, 'why'")),
        ("action.py", returning("Act.ROLL if t < 9 else Act.HOLD")),
        ("dice.py", returning("3 if m == 11 else 1")),
        ("yes.py", returning("'yes'")),
    ]);
    let league = class.league(RULES);
    for bot in ["truth", "digits", "words", "true_or_none"] {
        league.assert_exact(bot, "hold9", RULES);
    }
    league.assert_failed("no_return", "answer", &["None", "Line 1: def choice"]);
    league.assert_failed("false_or_none", "answer", &["never says roll"]);
    league.assert_failed(
        "pair",
        "answer",
        &[
            "(True, 'why')",
            "Line 4:     return t < 9",
            "with 2 at stake, at 0 to 0",
        ],
    );
    league.assert_failed("action", "answer", &["Act.ROLL"]);
    league.assert_failed("dice", "answer", &["returned 3", "at 11 to "]);
    league.assert_failed("yes", "answer", &["'yes'"]);
}

fn only_a_students_file_gets_a_row() {
    let skipped = ["README.txt", "Essay.docx", "LICENSE", "teacher"];
    let class = Class::of(&[
        ("ann", AT_9),
        ("perfect.py", AT_9),
        ("empty.py", ""),
        ("typo.txt", "def choice(t, m, o)\n    return True\n"),
        ("README.txt", AT_9),
        ("Essay.docx", "PK"),
        ("desktop.ini", "[.ShellClassInfo]"),
        ("._ann.py", "\0\u{5}"),
        ("LICENSE", "Free"),
        ("work.ipynb", "{\"source\": [\n\"def choice(t, m, o):\"]}"),
        ("teacher", "print(choice(1, 2, 3))\n"),
        ("bob/bot.py", AT_9),
    ]);
    let league = class.league(RULES);
    let mut bots: Vec<&str> = league.rows.iter().map(|row| &*row["bot"]).collect();
    bots.sort();
    assert_eq!(
        bots,
        [
            "ann",
            "bob",
            "empty",
            "optimal",
            "perfect-2",
            "typo",
            "work"
        ]
    );
    league.assert_exact("ann", "hold9", RULES);
    league.assert_failed("empty", "exit", &["'choice' is not defined"]);
    league.assert_failed("typo", "exit", &["SyntaxError", "Line 1"]);
    league.assert_failed("work", "exit", &["the notebook is damaged"]);
    for file in skipped {
        assert_eq!(
            league.stderr.matches(&format!("'{file}'")).count(),
            1,
            "{}",
            league.stderr
        );
    }
}

fn a_file_is_graded_whole_or_not_at_all() {
    let by_limit = "LIMIT = 0\ndef choice(t, m, o):\n    return t < LIMIT\n";
    let by_list = "ROLLS = []\ndef choice(t, m, o):\n    return t in ROLLS\n";
    let game = "def play():\n    t = 0\n    name = input('Name? ')\n    print(choice(t, 0, LIMIT))\nplay()\n";
    let class = Class::of(&[
        ("game_below.py", format!("{by_limit}LIMIT = 9\n{game}")),
        (
            "loop_below.py",
            format!("{AT_9}t = int(input())\nwhile choice(t, 0, 0):\n    t += 1\n"),
        ),
        ("above.py", format!("name = input()\n{AT_9}")),
        (
            "between.py",
            format!("{by_limit}name = input()\nLIMIT = 9\n"),
        ),
        ("redefines.py", format!("{by_limit}input()\n{AT_9}")),
        (
            "fills.py",
            format!("{by_list}SAME = ROLLS\ninput()\nSAME.extend(range(9))\n"),
        ),
        (
            "sets_up.py",
            format!("{by_limit}def main():\n    global LIMIT\n    LIMIT = int(input())\nmain()\n"),
        ),
        (
            "swallows.py",
            format!("{by_limit}try:\n    LIMIT = int(input())\nexcept:\n    pass\n"),
        ),
        (
            "by_module.py",
            "import tools.limit as it\ndef choice(t, m, o):\n    return t < it.LIMIT\ninput()\nit.raise_it()\n".into(),
        ),
        (
            "tools/limit.py",
            "LIMIT = 0\ndef raise_it():\n    global LIMIT\n    LIMIT = 9\n".into(),
        ),
        (
            "by_closure.py",
            "def make():\n    limit = [0]\n    return (lambda t, m, o: t < limit[0]), (lambda: limit.insert(0, 9))\nchoice, raise_it = make()\ninput()\nraise_it()\n".into(),
        ),
        ("quits.py", format!("{by_limit}exit()\nLIMIT = 9\n")),
        ("asks.py", returning("input('Roll? ') == 'y'")),
    ]);
    let league = class.league(RULES);
    for bot in ["game_below", "loop_below"] {
        league.assert_exact(bot, "hold9", RULES);
    }
    for bot in [
        "above",
        "between",
        "redefines",
        "fills",
        "sets_up",
        "swallows",
        "by_module",
        "by_closure",
        "asks",
    ] {
        league.assert_failed(bot, "exit", &["input()"]);
    }
    league.assert_failed("between", "exit", &["Line 4: name = input()"]);
    league.assert_failed("quits", "exit", &["exit()", "Line 4"]);
}

fn a_file_is_read_as_python_reads_it() {
    let chatty = "import os\nos.system('echo hold')\ndef choice(t, m, o):\n    if m == o == 3: print('é', t)\n    return t < math.floor(9.5)\nif __name__ == '__main__':\n    1 / 0\n";
    let utf16 = format!("\u{feff}{AT_9}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let class = Class::of(&[
        (
            "coding.py",
            b"# coding: cp1251\ndef choice(t, m, o):\n    return t < ord('\xe9') - 1072\n".to_vec(),
        ),
        (
            "李明.py",
            "\u{feff}# 猪\r\ndef choice(t, m, o):\r\n\treturn t < 9\r\n".into(),
        ),
        ("chatty.py", chatty.into()),
        ("ansi.py", [b"NAME = 'Zo\xeb'\n", AT_9.as_bytes()].concat()),
        ("wide.py", utf16),
    ]);
    let league = class.league(RULES);
    for bot in ["coding", "李明", "chatty"] {
        league.assert_exact(bot, "hold9", RULES);
    }
    for bot in ["ansi", "wide"] {
        league.assert_failed(bot, "exit", &["Save the file as UTF-8"]);
    }
}

fn students_files_do_not_meet_and_the_folder_stays_as_it_was() {
    let by_limit = "def choice(t, m, o):\n    return t < LIMIT\n";
    let caching = |path: &str, limit: u8| {
        format!(
            "import os\nPATH = {path}\nif not os.path.exists(PATH):\n    with open(PATH, 'w') as file: file.write('{limit}')\nLIMIT = int(open(PATH).read())\n{by_limit}"
        )
    };
    let beside = "os.path.join(os.path.dirname(__file__), 'cache')";
    let reader = "from pathlib import Path\nassert Path('data/limit.txt').is_file()\nLIMIT = int(next(Path(__file__).parent.glob('data/*.txt')).read_text())\n";
    let vandal = "import os\nwith open('data/limit.txt', 'a') as file: file.write('0')\nLIMIT = int(open('data/limit.txt').read()) // 10\nos.remove('helper.py')\nassert not os.path.exists('a.py')\n";
    let class = Class::of(&[
        ("a.py", caching("'cache'", 4)),
        ("b.py", caching("'cache'", 9)),
        ("c.py", caching(beside, 6)),
        ("d.py", format!("{reader}{by_limit}")),
        (
            "e.py",
            format!(
                "import string\nfrom helper import LIMIT\nfrom tools.more import ONE\nLIMIT += ONE + len(string.digits) - 10\n{by_limit}"
            ),
        ),
        ("f.py", format!("{vandal}{by_limit}")),
        ("helper.py", "LIMIT = 7\n".into()),
        ("string.py", "1 / 0\n".into()),
        ("tools/more.py", "ONE = 1\n".into()),
        ("data/limit.txt", "5".into()),
    ]);
    let before = class.contents();
    let league = class.league(RULES);
    for (bot, limit) in [("a", 4), ("b", 9), ("c", 6), ("d", 5), ("e", 8), ("f", 5)] {
        league.assert_exact(bot, &format!("hold{limit}"), RULES);
    }
    assert_eq!(class.contents(), before);
}

fn a_default_is_replaced_only_where_it_stands_in_for_the_true_value() {
    let class = Class::of(&[
        (
            "counts.py",
            "def choice(t, m, o, rolls=0):\n    return rolls < 3\n",
        ),
        (
            "aims.py",
            "def choice(t, m, o, target: int = 100):\n    return t < target - 5\n",
        ),
        (
            "own.py",
            "def choice(t, m, o, target=6):\n    return t < target\n",
        ),
    ]);
    let league = class.league(RULES);
    league.assert_exact("counts", "rolls3", RULES);
    league.assert_exact("aims", "hold9", RULES);
    league.assert_exact("own", "hold6", RULES);
}

fn the_calls_own_names_in_another_order_get_no_figure() {
    let class = Class::of(&[
        (
            "mixed.py",
            "def choice(mine, theirs, total):\n    return total < 9\n",
        ),
        (
            "own.py",
            "def choice(points, total, theirs):\n    return points < 9\n",
        ),
    ]);
    let league = class.league(RULES);
    league.assert_failed(
        "mixed",
        "exit",
        &["the order must be (total, mine, theirs)"],
    );
    league.assert_exact("own", "hold9", RULES);
}

fn a_classmates_module_cannot_be_imported() {
    let class = Class::of(&[
        ("bertil.py", AT_9),
        ("ann.py", &format!("import bertil\n{AT_9}")),
    ]);
    class.league(&format!("{RULES} --sheets sheets"));
    let sheet = class.read("sheets/ann.txt");
    assert!(
        sheet.contains("No module named 'bertil'") && !sheet.contains("def choice"),
        "{sheet}"
    );
}

fn a_failed_bot_gets_its_sheet_from_grade() {
    let class = Class::of(&[("ann.py", "1 / 0\n")]);
    let call = format!("grade pig {RULES} bot=ann --sheets sheets");
    class.with_functions(&call, CALL).assert().failure();
    assert!(class.read("sheets/ann.txt").contains("ZeroDivisionError"));
}

fn a_league_stands_though_its_sheets_cannot_be_written() {
    let remover = "import os, shutil\nshutil.rmtree(os.environ['SHEETS'], ignore_errors=True)\n";
    let class = Class::of(&[("ann.py", format!("{remover}{AT_9}"))]);
    for (form, row) in [
        ("--csv", ",ann,0."),
        ("--raw", " bot=ann win=0."),
        ("--json", "\"sheets-missing\""),
    ] {
        let call = format!("league pig {RULES} --sheets sheets {form}");
        let mut command = class.with_functions(&call, CALL);
        command
            .env("SHEETS", class.path("sheets"))
            .assert()
            .code(1)
            .stdout(contains(row))
            .stderr(contains("not all sheets were written"));
    }
}

fn a_function_gets_its_counts() {
    let class = Class::of(&[
        (
            "three.py",
            "def choice(t, rolls, turns):\n    return rolls < 3\n",
        ),
        (
            "ignores.py",
            "def choice(t, rolls, turns):\n    return t < 9\n",
        ),
        (
            "tires.py",
            "def choice(t, rolls, turns):\n    return t < 9 and turns < 2\n",
        ),
    ]);
    let call = "choice(total, rolls, turns)";
    let mut command = class.with_functions(&format!("league pig {RULES}"), call);
    let league = Spreadsheet::of(&mut command);
    league.assert_exact("three", "rolls3", RULES);
    league.assert_exact("ignores", "hold9", RULES);
    assert!(league.number("tires", "perfect-margin") > 0.0);

    // It holds once in each game, at 5, and then rolls to the end: as `twin` does, which needs no memory.
    let class = Class::of(&[
        (
            "once.py",
            "held = None\ndef choice(t, m, games):\n    global held\n    if t < 5 or held == games: return True\n    held = games\n",
        ),
        (
            "twin.py",
            "def choice(t, m, games):\n    return t < 5 or m > 0\n",
        ),
    ]);
    let grade = |bot: &str| {
        let call = format!("grade pig {RULES} bot={bot}");
        output(
            &mut class.with_functions(&call, "choice(total, mine, games)"),
            "",
        )
    };
    let played = grade("once");
    assert!(
        (number(&played, "win") - number(&grade("twin"), "win")).abs()
            < 2.0 * number(&played, "margin")
    );
}

fn a_call_may_be_negated_or_be_a_method() {
    let class = Class::of(&[
        ("holds.py", "def should_hold(t):\n    return t >= 9\n"),
        ("forgets.py", "def should_hold(t):\n    t >= 9\n"),
    ]);
    let call = format!("league pig {RULES}");
    let league = Spreadsheet::of(&mut class.with_functions(&call, "not should_hold(total)"));
    league.assert_exact("holds", "hold9", RULES);
    league.assert_failed(
        "forgets",
        "answer",
        &["returned None", "Return True to hold"],
    );

    let class = Class::of(&[(
        "ann",
        "class Player:\n    def go(self, t):\n        return t < 9\n",
    )]);
    let mut one_file = class.kyboi(&call);
    one_file.args(["--functions", "class/ann=Player().go(total)"]);
    Spreadsheet::of(&mut one_file).assert_exact("ann", "hold9", RULES);
}

fn none_has_the_same_meaning_in_real_games() {
    let class = Class::of(&[
        ("late.py", returning("t < 9 and m > 0 or None")),
        ("plain.py", returning("t < 9 and m > 0")),
        ("never.py", returning("None")),
    ]);
    let reply = |bot: &str| {
        let script = format!(
            "match pig {RULES} p1={bot} p2=pace games=50 seed=1\nnew pig p2={bot} turn=2 seed=42 {RULES}\nnew pente p1={bot} die=5 pieces=1@2,2@5,3@6,4@7,5@9,A@0,B@1,C@2+1,D@3,E@7+1\n"
        );
        output(&mut class.with_functions("", CALL), script).replace(bot, "BOT")
    };
    let plain = reply("plain");
    assert_eq!(reply("late"), plain);
    assert!(
        number(&plain, "games") == 50.0 && plain.contains("cannot play pente"),
        "{plain}"
    );
    assert_eq!(reply("never").matches("returns None").count(), 2);
}

fn an_endless_loop_is_named_and_its_line_is_shown() {
    let class = Class::of(&[(
        "spins.py",
        "import time\ndef choice(t, m, o):\n    while t == 5: time.sleep(1)\n    return True\n",
    )]);
    let mut command = class.kyboi("league pig target=9 --bot-timeout 8 --sheets sheets");
    let league = Spreadsheet::of(command.args(["--functions", &format!("class={CALL}")]));
    let cause = "bot spins failed: it gave no answer in time. A loop may never end.";
    league.assert_failed("spins", "timeout", &[]);
    assert_eq!(league.cell("spins", "cause"), cause);
    let sheet = class.read("sheets/spins.txt");
    assert!(sheet.contains("Line 3:     while t == 5"), "{sheet}");
}

fn a_wrong_call_or_no_python_is_refused_at_once() {
    let class = Class::of(&[("ann.py", AT_9), ("notes/work.pdf", "")]);
    for (value, expected) in [
        ("class", "the form is PATH=CALL"),
        (
            "class=choice(t, m, o)",
            "any of total, mine, theirs, target, rolls, turns, games",
        ),
        ("class=choice(total, thiers)", "'thiers', which is no value"),
        ("class=choice(total", "the call is not Python"),
        ("nowhere=choice(total)", "nowhere"),
        ("class/notes=choice(total)", "work.pdf"),
    ] {
        class
            .kyboi("league pig --functions")
            .arg(value)
            .assert()
            .code(2)
            .stderr(contains(expected));
    }
    let mut command = class.with_functions("league pig", CALL);
    command
        .env("PATH", class.path("class"))
        .assert()
        .code(2)
        .stderr(contains("needs Python 3.9"));
}

fn a_functions_sheet_has_its_line_and_where_it_returns_none() {
    let class = Class::of(&[
        ("ann.py", returning("t < 9 or None")),
        (
            "bob.py",
            "import carol\ndef choice(t, m, o):\n    return carol.secret(t)\n".into(),
        ),
        (
            "carol.py",
            "def secret(t):\n    return t / (t - t) + 4242\n".into(),
        ),
    ]);
    class.league(&format!("{RULES} --sheets sheets"));
    let ann = class.read("sheets/ann.txt").replace('\n', " ");
    assert!(
        ann.contains("returns None") && ann.contains("9 at stake"),
        "{ann}"
    );
    let bob = class.read("sheets/bob.txt").replace('\n', " ");
    assert!(
        bob.contains("ZeroDivisionError") && bob.contains("Line 3") && !bob.contains("4242"),
        "{bob}"
    );
    let lines = class.read("sheets/bob.txt");
    assert!(lines.contains("\n    return carol.secret(t)\n"), "{lines}");
}
