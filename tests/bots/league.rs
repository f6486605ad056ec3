//! A league's ranks, its spreadsheet and its sheets.

use std::{env, fs};

use assert_cmd::Command;

use crate::{
    Tests, guest,
    handed_in::{Class, Spreadsheet},
    support::{kyboi, output},
    with,
};

pub const QUICK: Tests = tests![
    a_bot_that_cannot_win_is_shown_with_no_wins,
    a_folder_of_programs_loses_only_its_litter,
    a_runtimes_error_on_stdout_is_quoted_whole,
    a_league_past_the_limit_says_how_many_it_found,
    a_log_is_left_alone_until_its_bot_starts,
    each_gross_fault_is_named_first,
    a_sheet_replaces_only_a_sheet_as_kyboi_wrote_it,
    a_sheet_has_one_students_results_and_nobody_elses,
    the_only_outside_bot_is_graded_without_being_named,
];

pub const SLOW: Tests = tests![
    a_coin_and_a_slow_bot_change_nobody_elses_figures,
    the_leaders_sheet_says_that_a_bot_without_a_rank_may_be_better,
    a_class_of_200_plays_with_optimal_beside_it,
    a_sheet_that_rests_on_play_has_themes_and_no_map,
];

/// The program, with a bot of each file in the class. A file's text is its bot's manner.
fn with_class(class: &Class, arguments: &str) -> Command {
    let guest = env::current_exe().unwrap();
    let mut command = class.kyboi(arguments);
    command.arg(format!(
        "--bots=class='{}' {} file {{}}",
        guest.display(),
        guest::FLAG
    ));
    command
}

fn a_bot_that_cannot_win_is_shown_with_no_wins() {
    let class = Class::of(&[("a", "never"), ("b", "never")]);
    let league = Spreadsheet::of(&mut with_class(&class, "league pig finish=hold target=5"));
    for (bot, other) in [("a", "vs-b"), ("b", "vs-a")] {
        let figures = ["rank", "win", other, "unfinished"].map(|column| league.number(bot, column));
        assert_eq!(figures, [1.0, 0.0, 0.0, 0.5]);
    }
    assert_eq!(league.number("optimal", "win"), 1.0);
}

fn a_folder_of_programs_loses_only_its_litter() {
    let kept = [
        "notes.txt",
        "readme_bot",
        "hold20.js",
        "Fair",
        "random",
        "bob/main",
    ];
    let litter = [
        "README",
        "desktop.ini",
        "__MACOSX/x",
        "~$notes",
        "work.ipynb",
    ];
    let files: Vec<_> = kept
        .iter()
        .chain(&litter)
        .map(|&file| (file, "at3"))
        .collect();
    let league = Spreadsheet::of(&mut with_class(&Class::of(&files), "league pig target=4"));
    let mut bots: Vec<&str> = league.rows.iter().map(|row| &*row["bot"]).collect();
    bots.sort();
    assert_eq!(
        bots,
        [
            "Fair-2",
            "bob",
            "hold20-2",
            "notes",
            "optimal",
            "random-2",
            "readme_bot"
        ]
    );
    // What systems leave behind is not worth a word.
    assert_eq!(league.stderr.matches("Skipped ").count(), 2);
}

fn a_runtimes_error_on_stdout_is_quoted_whole() {
    let league = Spreadsheet::of(&mut with(&["java"], "league pig target=9"));
    league.assert_failed("java", "answer", &[&guest::JAVA_ERROR.replace('\n', " ")]);
}

fn class_of(size: usize) -> Class {
    let names: Vec<String> = (0..size).map(|number| format!("s{number}")).collect();
    Class::of(
        &names
            .iter()
            .map(|name| (&**name, "at2"))
            .collect::<Vec<_>>(),
    )
}

fn a_league_past_the_limit_says_how_many_it_found() {
    let refusal = output(&mut with_class(&class_of(203), ""), "league pig\n");
    assert!(
        refusal.starts_with("error limit") && refusal.contains("203"),
        "{refusal}"
    );
}

/// At a target of 2 no bot has a choice, so none is started.
fn a_class_of_200_plays_with_optimal_beside_it() {
    let league = Spreadsheet::of(&mut with_class(&class_of(200), "league pig target=2"));
    assert_eq!(league.rows.len(), 201);
    assert!(league.rows[..200].iter().all(|row| row["rank"] == "1"));
    assert_eq!(league.cell("optimal", "yardstick"), "yes");
}

fn a_log_is_left_alone_until_its_bot_starts() {
    let class = Class::of(&[("a", "at3"), ("b", "at3")]);
    output(
        &mut with_class(&class, "--bot-log logs"),
        "version\nleague chess\n",
    );
    assert!(!class.path("logs").exists());
    fs::create_dir(class.path("logs")).unwrap();
    for log in ["logs/a.log", "logs/b.log"] {
        fs::write(class.path(log), "earlier").unwrap();
    }
    output(
        &mut with_class(&class, "--bot-log logs"),
        "new pig total=2 p1=a p2=human\n",
    );
    assert_eq!(
        [class.read("logs/a.log"), class.read("logs/b.log")],
        ["", "earlier"]
    );
}

fn each_gross_fault_is_named_first() {
    for (manner, finish, name, sentence) in [
        ("never", "hold", "always-rolls", "so it cannot win."),
        ("never", "reach", "always-rolls", "in one turn."),
        (
            "inverted",
            "hold",
            "holds-at-once",
            "so perhaps True was meant as hold.",
        ),
        (
            "shy",
            "hold",
            "no-winning-hold",
            "It never holds when holding would win, so it cannot win.",
        ),
        (
            "reckless",
            "hold",
            "stops-holding",
            "Once either score reaches 12 it never holds, so it cannot win.",
        ),
        (
            "at9",
            "reach",
            "theme",
            "It loses most by holding when it is time to go for the win.",
        ),
    ] {
        let call = format!("grade pig target=50 finish={finish} bot={manner}");
        let reply = output(&mut with(&[manner], &call), "");
        let lines: Vec<&str> = reply.lines().collect();
        assert_eq!(lines[0], format!("cause name={name}"), "{manner}");
        assert!(
            lines[1].ends_with(sentence) && lines[2].starts_with("grade "),
            "{reply}"
        );
    }
    let perfect = output(&mut kyboi("grade pente bot=optimal"), "");
    assert!(perfect.starts_with("cause name=none\n| It makes no mistakes.\n"));
}

fn a_sheet_replaces_only_a_sheet_as_kyboi_wrote_it() {
    let class = Class::of(&[("ann.txt", "at4"), ("bob", "at5"), ("cy", "at6")]);
    let league = |target: u16, folder: &str| {
        output(
            &mut with_class(
                &class,
                &format!("league pig target={target} --sheets {folder}"),
            ),
            "",
        )
    };
    league(8, "sheets");
    let marked = class.read("sheets/bob.txt") + "Well done!\n";
    fs::write(class.path("sheets/bob.txt"), &marked).unwrap();
    fs::write(class.path("sheets/cy.txt"), "my notes").unwrap();
    let reply = league(9, "sheets");
    assert!(
        reply.contains("bob.2.txt") && !reply.contains("\nsheet "),
        "{reply}"
    );
    assert_eq!(
        [class.read("sheets/bob.txt"), class.read("sheets/cy.txt")],
        [&marked, "my notes"]
    );
    for sheet in ["ann.txt", "bob.2.txt", "cy.2.txt"] {
        assert!(class.read(&format!("sheets/{sheet}")).contains("target=9"));
    }
    assert_eq!(fs::read_dir(class.path("sheets")).unwrap().count(), 7);

    league(8, "class");
    assert_eq!(class.read("class/ann.txt"), "at4");
    class
        .kyboi("league pig bots=easy,fair --sheets class/bob")
        .assert()
        .code(2);
}

fn a_sheet_has_one_students_results_and_nobody_elses() {
    let class = Class::of(&[
        ("Annika.js", "at9"),
        ("Bertil.js", "at4"),
        ("Cecilia.js", "snitch"),
    ]);
    let call = "league pig target=20 --bot-log logs";
    let asked = |call: &str| {
        let league = Spreadsheet::of(with_class(&class, call).env("ECHO", "1"));
        (league, class.read("logs/Annika.log").len())
    };
    let (_, without_sheets) = asked("league pig target=7 --bot-log logs");
    let (_, with_sheets) = asked("league pig target=7 --bot-log logs --sheets small");
    assert!(with_sheets == without_sheets && with_sheets < 1 << 20);

    let (league, _) = asked(&format!("{call} --sheets sheets"));
    let sheet = class.read("sheets/Annika.txt");
    let perfect = format!("{:.2}%", 100.0 * league.number("Annika", "perfect"));
    assert!(sheet.starts_with("Annika\n"), "{sheet}");
    for part in [
        "Rank 1 of 2",
        "It loses most by holding",
        &perfect,
        "costliest habits",
        "It holds at",
        "Annika.js",
    ] {
        assert!(sheet.contains(part), "{part} is not in {sheet}");
    }
    let failed = class.read("sheets/Cecilia.txt");
    assert!(
        failed.contains("ValueError: mine") && failed.contains("Cecilia.js\", line 7"),
        "{failed}"
    );
    for sheet in [sheet, failed] {
        assert!(
            !sheet.contains("Bertil") && !sheet.contains("secret"),
            "{sheet}"
        );
    }
}

fn a_sheet_that_rests_on_play_has_themes_and_no_map() {
    let class = Class::of(&[("ann", "at4")]);
    output(
        &mut with_class(&class, "league pig target=10 --bot-live --sheets sheets"),
        "",
    );
    let sheet = class.read("sheets/ann.txt");
    assert!(
        sheet.contains("What it loses by") && sheet.contains("+/-"),
        "{sheet}"
    );
    assert!(
        !sheet.contains("habits") && !sheet.contains("It holds at"),
        "{sheet}"
    );
}

/// `thinker` sleeps 7 ms before each answer, so no machine gives it time for 60 games against each of so many.
/// To have a figure it needs only two games.
fn a_coin_and_a_slow_bot_change_nobody_elses_figures() {
    let steady = ["at6", "at8", "at10", "at12", "at14", "at16", "at18", "at20"];
    let league = |others: &[&str]| {
        let call = "league pig target=30 --bot-budget 20";
        output(&mut with(&[&steady, others].concat(), call), "")
    };
    let is_of_the_field =
        |line: &&str| !line.contains("coin") && !line.contains("thinker") && !line.starts_with('|');
    let without = league(&[]);
    assert!(without.starts_with("standing rank=1 bot=at"), "{without}");
    for _ in 0..2 {
        let reply = league(&["coin", "thinker"]);
        assert!(
            reply.lines().filter(is_of_the_field).eq(without.lines()),
            "{reply}"
        );
        let slow = reply
            .lines()
            .find(|it| it.starts_with("standing bot=thinker perfect="));
        assert!(
            slow.is_some_and(|it| it.ends_with(" too-slow=yes")),
            "{reply}"
        );
        assert!(
            reply.contains("\nstanding bot=coin ") && !reply.contains("p1=coin p2=thinker"),
            "{reply}"
        );
        let (before, _) = reply.rsplit_once(" ms for each answer").unwrap();
        let milliseconds: f64 = before.rsplit(' ').next().unwrap().parse().unwrap();
        assert!(milliseconds > 3.0, "{reply}");
    }
}

fn the_leaders_sheet_says_that_a_bot_without_a_rank_may_be_better() {
    // Tossing a coin beats holding at once.
    let class = Class::of(&[("ann", "at2"), ("bob", "coin")]);
    let call = "league pig target=30 --bot-budget 1000 --sheets sheets";
    let reply = output(&mut with_class(&class, call), "");
    assert!(reply.starts_with("standing rank=1 bot=ann "), "{reply}");
    assert!(reply.contains("| The best bot may be bob,"), "{reply}");
    let [ann, bob] =
        ["ann", "bob"].map(|it| class.read(&format!("sheets/{it}.txt")).replace('\n', " "));
    assert!(
        ann.contains("Rank 1 of 1.") && ann.contains("may be better") && !ann.contains("bob"),
        "{ann}"
    );
    assert!(bob.contains("would have place 1 of 2"), "{bob}");
}

fn the_only_outside_bot_is_graded_without_being_named() {
    let grade = |call: &str| output(&mut with(&["at9"], call), "");
    assert_eq!(
        grade("grade pig target=12"),
        grade("grade pig target=12 bot=at9")
    );
    let of_two = output(&mut with(&["at9", "at8"], ""), "grade pig\n");
    assert!(of_two.starts_with("error bad-option"), "{of_two}");
}
