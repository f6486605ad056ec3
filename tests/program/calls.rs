//! Arguments, exit statuses and live pipes.

use std::collections::BTreeSet;

use predicates::{prelude::*, str::*};

use crate::support::{Live, kyboi, output};

#[test]
fn bots_play_each_game_to_a_winner() {
    for new in ["new pig p1=hold20\n", "new pente p1=greedy p2=random\n"] {
        let finished =
            is_match(r"\nwon player=[12] .*\nstate winner=[12] .* legal=\nok\n$").unwrap();
        kyboi("")
            .write_stdin(new)
            .assert()
            .success()
            .stderr("")
            .stdout(finished);
    }
}

#[test]
fn each_reply_reaches_a_waiting_client() {
    let script = [
        "new pig target=8 seed=42\n",
        "hold\n",
        "# no reply\n@1 roll\n",
        "roll\n",
        "quit\n",
    ];
    for flags in ["", "--json", "--echo"] {
        let mut live = Live::start(flags);
        let replies = script.map(|line| live.ask(line)).concat();
        assert_eq!(replies, output(&mut kyboi(flags), script.concat()));
    }
}

#[test]
fn a_reply_is_not_held_back_by_long_work_behind_it() {
    let lines = "version\nmatch pente p1=random p2=random games=1000000000\n";
    assert!(Live::start("").ask(lines).starts_with("engine name=kyboi"));
}

#[test]
fn quit_ends_the_input() {
    assert_eq!(output(&mut kyboi(""), "exit\nversion\n"), "ok\n");
}

#[test]
fn strict_stops_at_the_first_error_and_names_the_line() {
    kyboi("--strict")
        .write_stdin("new pig\r\n\r\n# a note\r\nhold\r\nversion\r\n")
        .assert()
        .code(1)
        .stdout(contains("error roll-first").and(contains("engine").not()))
        .stderr(starts_with("kyboi: line 4: error roll-first"));
    kyboi("--strict")
        .write_stdin("new pig\nroll\n")
        .assert()
        .success();
}

#[test]
fn help_and_version_succeed() {
    kyboi("--help")
        .assert()
        .success()
        .stdout(contains("--safe").and(contains("play")));
    for call in ["--help", "play --help", "league --help"] {
        let help = output(&mut kyboi(call), "");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    }
    kyboi("--version").assert().success().stdout(concat!(
        "kyboi ",
        env!("CARGO_PKG_VERSION"),
        "\n"
    ));
}

/// The long flags that `kyboi CALL` lists.
fn listed_flags(call: &str) -> Vec<String> {
    let help = output(&mut kyboi(call), "");
    let first_words = help
        .lines()
        .filter_map(|line| line.strip_prefix("      --"));
    first_words
        .map(|rest| rest.split(' ').next().unwrap().into())
        .collect()
}

#[test]
fn a_subcommand_lists_only_the_flags_that_it_takes() {
    for (subcommand, listed, left_out) in [
        ("play", "tutor no-save echo bot", "json words strict csv"),
        ("practice", "no-save", "json csv bot bot-live"),
        (
            "league",
            "csv json bots functions sheets bot-log",
            "no-save strict safe",
        ),
        ("run", "json strict safe bot", "csv no-save raw"),
    ] {
        let flags = listed_flags(&format!("{subcommand} --help"));
        let has = |flag: &str| flags.iter().any(|its| its == flag);
        assert!(listed.split(' ').all(has), "{subcommand}: {flags:?}");
        assert!(!left_out.split(' ').any(has), "{subcommand}: {flags:?}");
    }
    for call in ["games --help", "schema --help", "help schema"] {
        assert_eq!(listed_flags(call), [""; 0], "{call}");
    }
}

#[test]
fn every_study_of_the_protocol_is_a_subcommand() {
    let capabilities = output(&mut kyboi(""), "capabilities\n");
    let with_options = capabilities
        .split_whitespace()
        .filter_map(|field| field.strip_prefix("command="));
    let studies: BTreeSet<&str> = with_options
        .filter(|command| !["new", "puzzle"].contains(command))
        .collect();
    assert!(studies.contains("league"), "{studies:?}");
    for study in studies {
        let help = output(&mut kyboi(&format!("{study} --help")), "");
        assert!(help.contains(&format!("'kyboi help {study}'")), "{help}");
    }
}

#[test]
fn an_unknown_word_is_answered_with_the_games() {
    kyboi("chess")
        .assert()
        .code(2)
        .stderr(contains("pig or pente").and(contains("schema").not()));
    for (typo, meant) in [("leage pig", "'league'?"), ("pigg", "'pig'?")] {
        kyboi(typo).assert().code(2).stderr(contains(meant));
    }
}

#[test]
fn a_likely_slip_is_answered_with_what_would_work() {
    for (call, advice) in [
        ("pig --rules two-dice", "write rules=VALUE"),
        ("match pig --games=5", "write games=VALUE"),
        ("pig Ann Bob", "names=Ann,Bob"),
        ("league pig class", "--functions class="),
    ] {
        kyboi(call).assert().failure().stderr(contains(advice));
    }
}

#[test]
fn a_wrong_call_has_status_2() {
    for call in [
        "--json --echo",
        "--json run x --echo",
        "--nonsense",
        "run",
        "play chess",
        "play pig target=0",
        "play pig target=5 score=5,0",
        "play pig target=100 score=0,95 total=10",
        "play pig score=10000,0",
        "play pente p2=hold20",
        "play pig --json",
        "--strict play pig",
        "play pig --load x",
    ] {
        kyboi(call)
            .assert()
            .code(2)
            .stdout("")
            .stderr(is_empty().not());
    }
}

#[test]
fn a_failed_read_has_status_1() {
    for call in ["run nowhere", "run .", "play --load nowhere"] {
        kyboi(call)
            .assert()
            .code(1)
            .stdout("")
            .stderr(starts_with("kyboi: cannot"));
    }
}

#[test]
fn a_pipe_gets_no_escape_codes_even_when_colour_is_forced() {
    for (call, input) in [("", "new pente\nboard\n"), ("play pente seed=1", "help\n")] {
        let printed = output(kyboi(call).env("CLICOLOR_FORCE", "1"), input);
        assert!(printed.contains("(1)") && !printed.contains('\x1b'));
    }
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let script = "match pig p1=random p2=optimal games=3001 seed=7\nmatch pente p1=greedy p2=random games=999 seed=7\n";
    let [one, two, five] =
        ["1", "2", "5"].map(|threads| output(kyboi("").env("RAYON_NUM_THREADS", threads), script));
    assert_eq!(one.matches("result games=").count(), 2);
    assert_eq!((&two, &five), (&one, &one));
}

#[test]
fn safe_touches_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (call, input) in [
        ("--safe", "new pig\nsave game\n"),
        ("--safe play pente", "save game\n"),
    ] {
        assert!(output(kyboi(call).current_dir(&folder), input).contains("is turned off"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_study_from_the_shell_is_its_reply_or_a_table() {
    for study in [
        "odds pig p1=hold20 p2=hold25",
        "grade pig target=20 bot=hold5",
        "policy pig target=5",
    ] {
        for flags in ["", "--json"] {
            assert_eq!(
                output(&mut kyboi(&format!("{study} {flags}")), ""),
                output(&mut kyboi(flags), study)
            );
        }
    }
    for (study, start) in [
        ("odds pig p1=hold20 p2=hold25", "win,actions\n0.488276,"),
        (
            "match pig p1=pace p2=pace games=5 seed=1",
            "games,seed,wins1,wins2,rate,margin,actions,low,high\n5,1,",
        ),
        (
            "grade pig target=9 bot=optimal",
            "bot,win,first,second,mistakes,loss\noptimal,0.500000,",
        ),
        (
            "policy pig target=4 bot=hold3",
            "score1,score2,hold,changes\n0,0,3,\n0,1,3,\n0,2,3,\n0,3,3,\n1,0,,\n",
        ),
    ] {
        kyboi(&format!("--csv {study}"))
            .assert()
            .success()
            .stdout(starts_with(start));
    }
    kyboi("policy pente")
        .assert()
        .code(1)
        .stdout(starts_with("error wrong-game"));
    kyboi("odds pig --csv")
        .assert()
        .code(1)
        .stdout("")
        .stderr(contains("option p1 is required"));
    kyboi("--safe league pig")
        .assert()
        .code(1)
        .stdout(starts_with("error disabled"));
}

#[cfg(unix)]
#[test]
fn long_work_ends_when_nobody_can_read_it() {
    // `head` leaves after the first reply. The work would take hours.
    for work in [
        "match pente p1=random p2=random games=1000000000",
        &format!(
            "league pig target=1000 bots=random{}",
            (1..200).map(|n| format!(",hold{n}")).collect::<String>()
        ),
    ] {
        let mut pipeline = crate::support::shell(
            "{ { \"$0\"; echo \"status $?\" >&3; } | head -n 2 >/dev/null; } 3>&1",
        );
        assert_eq!(
            output(&mut pipeline, format!("version\n{work}\n")),
            "status 0\n"
        );
    }
}
