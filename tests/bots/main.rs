//! Outside bots, good and bad.

/// Each test with its name.
macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        &[$((stringify!($test), $test)),*]
    };
}

mod class;
mod downloads;
mod functions;
mod guest;
mod handed_in;
mod judging;
mod league;
mod minds;
#[cfg(unix)]
mod processes;
#[path = "../program/support.rs"]
#[allow(dead_code)]
mod support;

use std::{env, fs, process::ExitCode};

use assert_cmd::Command;
use libtest_mimic::{Arguments, Trial};
use support::{kyboi, output};

type Tests = &'static [(&'static str, fn())];

const QUICK: Tests = tests![
    a_copy_of_hold20_gets_its_figures,
    a_pente_bots_odds_agree_with_a_match_from_either_seat,
    a_seated_bot_plays_as_the_built_in_one,
    a_failure_leaves_the_game_and_the_next_command_starts_afresh,
    a_bot_that_never_flushes_can_be_graded_but_not_seated,
    a_slow_bot_runs_out_of_budget,
    a_stranger_cannot_choose_again_after_a_bot_fails,
    a_crash_in_pente_shows_its_last_words,
    bad_bots_do_not_stop_a_league,
    a_record_starts_no_program,
    too_many_questions_are_refused_before_the_start,
    wrong_flags_have_status_2,
];

fn main() -> ExitCode {
    if let [_, flag, manner, rest @ ..] = &env::args().collect::<Vec<_>>()[..]
        && flag == guest::FLAG
    {
        // The manner `file` is the one that a file names.
        let manner = rest.first().map_or(Ok(manner.clone()), fs::read_to_string);
        let played = manner.and_then(|manner| guest::play(&manner));
        return played.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let mut trials = Vec::new();
    for (tests, is_slow) in [
        #[cfg(unix)]
        (processes::QUICK, false),
        (QUICK, false),
        (judging::QUICK, false),
        (class::QUICK, false),
        (downloads::QUICK, false),
        (downloads::SLOW, true),
        (judging::SLOW, true),
        (league::QUICK, false),
        (league::SLOW, true),
        (functions::SLOW, true),
    ] {
        trials.extend(tests.iter().map(|&(name, test)| {
            let run = move || {
                test();
                Ok(())
            };
            Trial::test(name, run).with_ignored_flag(is_slow)
        }));
    }
    for (manner, expected) in BAD {
        trials.push(Trial::test(
            format!("a_bad_bot_gets_one_error::{manner}"),
            move || {
                a_bad_bot_gets_one_error(manner, expected);
                Ok(())
            },
        ));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Each manner, with a part of the message that it gets.
const BAD: [(&str, &str); 11] = [
    ("missing", "cannot start"),
    ("crasher", "Stderr: \\u{1b}[31mZeroDivisionError"),
    ("deaf", "was silent"),
    ("hanger", "was silent"),
    ("blank", "was silent"),
    ("greeter", "said 'Welcome to my bot!'"),
    ("debugger", "only roll or hold, and notes to stderr"),
    ("double", "print one line for each question"),
    ("parrot", "unasked"),
    ("endless", "said 'rrrr"),
    ("cheat", "said 'roll 6'"),
];

/// The flag for a bot that has its manner as its name.
fn flag(manner: &str) -> String {
    match manner {
        "missing" => "--bot=missing=no-such-program-anywhere".into(),
        _ => format!(
            "--bot={manner}='{}' {} {manner}",
            env::current_exe().unwrap().display(),
            guest::FLAG
        ),
    }
}

fn with(manners: &[&str], arguments: &str) -> Command {
    let mut command = kyboi(arguments);
    command.args(manners.iter().map(|manner| flag(manner)));
    command
}

/// Only a bot that is meant to be silent gets a short wait.
fn wait_for(manner: &str) -> &str {
    match manner {
        "deaf" | "hanger" | "blank" | "buffered" => "--bot-timeout=0.3",
        _ => "--bot-timeout=100",
    }
}

fn number(reply: &str, key: &str) -> f64 {
    let value = reply
        .split_whitespace()
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='));
    value.expect(reply).parse().unwrap()
}

fn a_copy_of_hold20_gets_its_figures() {
    let script = "odds pig target=40 p1=BOT p2=pace\nodds pig target=40 total=1 p1=BOT p2=BOT\ngrade pig target=40 bot=BOT\npolicy pig target=30 bot=BOT\nmatch pig target=30 p1=pace p2=BOT games=200 seed=1\n";
    let expected = output(&mut kyboi("--strict"), script.replace("BOT", "hold20"));
    for manner in ["plain", "untidy", "grumpy"] {
        let printed = output(
            &mut with(&[manner], "--strict"),
            script.replace("BOT", &manner.to_uppercase()),
        );
        assert_eq!(printed, expected.replace("hold20", manner));
    }
}

fn a_pente_bots_odds_agree_with_a_match_from_either_seat() {
    let odds = number(
        &output(&mut with(&["plain"], "odds pente p1=plain p2=greedy"), ""),
        "win",
    );
    for (seats, expected) in [
        ("p1=plain p2=greedy", odds),
        ("p1=greedy p2=plain", 1.0 - odds),
    ] {
        let result = output(
            &mut with(&["plain"], &format!("match pente {seats} games=600 seed=1")),
            "",
        );
        assert!(
            (number(&result, "rate") - expected).abs() < 1.5 * number(&result, "margin"),
            "{odds} {result}"
        );
    }
}

fn a_seated_bot_plays_as_the_built_in_one() {
    let script =
        "new pig seed=3 p2=BOT\nroll\nhold\nundo\nhold\nroll\ngo BOT\nseat 1 BOT\nreview\n";
    let expected = output(&mut kyboi("--strict"), script.replace("BOT", "hold20"));
    for manner in ["plain", "flooder"] {
        assert_eq!(
            output(
                &mut with(&[manner], "--strict"),
                script.replace("BOT", manner)
            ),
            expected.replace("hold20", manner)
        );
    }
    assert!(
        output(
            &mut with(&["plain"], "play pig target=30 turn=2 seed=3 p2=plain"),
            ""
        )
        .contains("The computer rolls")
    );
}

fn a_bad_bot_gets_one_error(manner: &str, expected: &str) {
    for command in [
        "grade pig target=30 bot=",
        "match pig target=60 seed=1 games=2000 p1=pace p2=",
    ] {
        let printed = output(
            &mut with(&[manner], wait_for(manner)),
            format!("{command}{manner}\nversion\n"),
        );
        let [error, engine, "ok"] = printed.lines().collect::<Vec<_>>()[..] else {
            panic!("{printed}")
        };
        assert!(
            error.starts_with(&format!("error bot-failed bot {manner} "))
                && error.contains(expected),
            "{error}"
        );
        assert!(
            manner == "missing" || error.contains("Question: pig target="),
            "{error}"
        );
        assert!(engine.starts_with("engine ") && error.is_ascii());
    }
}

fn a_failure_leaves_the_game_and_the_next_command_starts_afresh() {
    let script = "new pig seed=42 total=20\nrecord\ngo crasher\nseat 1 crasher\nrecord\nhold\nseat 2 crasher\n";
    let printed = output(&mut with(&["crasher"], "--json"), script);
    let replies: Vec<&str> = printed.lines().collect();
    assert!(
        replies[2].contains("bot-failed") && replies[2] == replies[3] && replies[1] == replies[4],
        "{printed}"
    );
    assert!(replies[6].starts_with("{\"ok\":true"));
}

fn a_bot_that_never_flushes_can_be_graded_but_not_seated() {
    assert!(
        output(
            &mut with(&["buffered"], "grade pig target=25 bot=buffered"),
            ""
        )
        .contains("\ngrade ")
    );
    assert!(
        output(
            &mut with(&["buffered"], wait_for("buffered")),
            "new pig total=5 p1=buffered\n"
        )
        .contains("flush the output")
    );
}

/// The dice are 2 and 6, so that the bot has a choice after a hold.
fn a_stranger_cannot_choose_again_after_a_bot_fails() {
    let script = "new pig seed=42 p2=cheat\nas 1 roll\nas 1 hold\nas 1 roll\nas 1 hold\nseat 2 pace\nas 1 roll\nas 1 hold\nas 1 roll\n";
    let printed = output(&mut with(&["cheat"], ""), script);
    let ends: Vec<&str> = printed
        .lines()
        .filter_map(|line| match line.strip_prefix("error ") {
            Some(error) => error.split(' ').next(),
            None => Some(line).filter(|&line| line == "ok"),
        })
        .collect();
    assert_eq!(
        ends.join(" "),
        "ok ok bot-failed not-allowed bot-failed ok not-allowed ok ok"
    );
}

fn a_crash_in_pente_shows_its_last_words() {
    let printed = output(
        &mut with(&["wordy"], ""),
        "new pente seed=1 die=5 pieces=1@2,2@5,3@6,4@7,5@9,A@0,B@1,C@2+1,D@3,E@7+1 p1=wordy\n",
    );
    assert!(
        printed.contains("E@7+1. Stderr: TypeError") && printed.ends_with("'NoneType'\n"),
        "{printed}"
    );
}

fn a_slow_bot_runs_out_of_budget() {
    let printed = output(&mut with(&["slow"], "league pig --bot-budget 0.2"), "");
    assert!(
        printed.contains("failed bot=slow reason=budget\n| bot slow needs over 200ms"),
        "{printed}"
    );
}

fn bad_bots_do_not_stop_a_league() {
    let manners = ["missing", "crasher", "plain", "double", "endless", "untidy"];
    let printed = output(&mut with(&manners, "league pig target=30 --csv"), "");
    let rows: Vec<Vec<&str>> = printed
        .lines()
        .map(|row| row.split(',').collect())
        .collect();
    assert_eq!(
        rows[0].join(" "),
        "rank bot win perfect reason vs-plain vs-untidy vs-optimal ranked-by yardstick cause"
    );
    let told: Vec<String> = rows[1..]
        .iter()
        .map(|row| [row[0], row[1], row[4]].join(" "))
        .collect();
    assert_eq!(
        told,
        [
            "1 plain ",
            "1 untidy ",
            " optimal ",
            " missing start",
            " crasher exit",
            " double answer",
            " endless answer"
        ]
    );
    assert!(
        rows[..4].iter().all(|row| row.len() == 11)
            && rows[1][6] == "0.500000"
            && rows[1][3] == rows[1][7]
    );
    assert!(
        output(
            &mut with(&["deaf"], "league pig target=30 --bot-timeout 0.3"),
            ""
        )
        .contains("failed bot=deaf reason=timeout")
    );
}

fn a_record_starts_no_program() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| {
        let mut command = with(&["plain"], "");
        command.arg(flag("plain").replacen("plain", "pace", 1));
        output(command.env("LOCK", "started").current_dir(&folder), script)
    };
    fs::write(folder.path().join("named"), "new pig total=5 p1=plain\n").unwrap();
    fs::write(
        folder.path().join("hidden"),
        "new pig total=5 p2=human\nseat 1 pace\n",
    )
    .unwrap();
    let printed = run("new pig p2=plain\nsave game\nrecord\nload game\nload named\nload hidden\n");
    for part in [
        "| # player 2 was the outside bot plain\n| # end\nok\ngame ",
        "p2=human\nstate",
        "error bad-record",
        "p1=pace p2=human\nrolled",
    ] {
        assert!(printed.contains(part), "{part} in {printed}");
    }
    assert!(!folder.path().join("started").exists());
    run("new pig total=5 p1=pace\n");
    assert!(folder.path().join("started").exists());
}

fn too_many_questions_are_refused_before_the_start() {
    assert!(
        output(
            &mut with(&["missing"], ""),
            "policy pig target=200 finish=hold bot=missing\n"
        )
        .starts_with("error limit ")
    );
}

fn wrong_flags_have_status_2() {
    kyboi("grade pig bot=mine --bot mine=python3 bot.py")
        .assert()
        .code(1)
        .stderr(predicates::str::contains("mine=\"python3 bot.py\""));
    for call in [
        "--bot x",
        "--bot x=",
        "--bot 1x=y",
        "--bot Human=y",
        "--bot optimal=y",
        "--bot x='y",
        "--bot x=y league pig --bot X=z",
        "--bots src",
        "--bots src=python3",
        "--bots nowhere={}",
        "--bot x=y --bot-log Cargo.toml",
        "--bot-timeout 0",
        "--bot-budget nan",
        "--csv",
        "odds pig --csv --json",
    ] {
        kyboi(call).assert().code(2).stdout("");
    }
}
