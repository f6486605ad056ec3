//! The guided games through a pipe. `fixtures/guided` shows the rest.

use crate::support::{Live, kyboi, output};

const RETRY: &str = "That is an incorrect entry. Try again: ";

#[test]
fn answers_that_mean_nothing_are_asked_again() {
    let printed = output(
        &mut kyboi("play pig target=8 turn=1 seed=42"),
        "Z\nrr\n\nR\nmaybe\nN\n",
    );
    let (game, after) = printed.split_once("You win!\n\nPlay again").unwrap();
    assert_eq!(
        (game.matches(RETRY).count(), after.matches(RETRY).count()),
        (3, 1)
    );
}

#[test]
fn the_end_of_the_input_and_quit_end_any_question_quietly() {
    let answers = ["8\n", "t\n", "r\n", "r\n", "r\n"];
    for count in 0..=answers.len() {
        let typed = answers[..count].concat();
        let ended = output(&mut kyboi("play pig seed=42"), typed.clone());
        assert_eq!(
            output(&mut kyboi("play pig seed=42"), typed + "QUIT\nr\n"),
            ended
        );
    }
}

#[test]
fn the_call_decides_who_starts() {
    let starts =
        |call: &str| output(&mut kyboi("play pig target=50 seed=3"), call).contains("You start.");
    assert_ne!(starts("Heads\n"), starts("T\n"));
}

#[test]
fn a_question_reaches_a_waiting_client() {
    let mut live = Live::start("play pig target=8 turn=1 seed=42");
    assert!(live.ask_until(b"", &["+-------+"]).contains("You roll a 2"));
    assert!(
        live.ask_until(b"r\r", &["You win!"])
            .contains("You roll a 6")
    );
}

#[test]
fn a_saved_game_goes_on_where_it_was_left() {
    for (call, before, after) in [
        (
            "play pig target=30 turn=1 seed=42",
            "r\n",
            "h\nr\nundo\nundo\nundo\nr\n",
        ),
        ("play pente p2=greedy seed=5", "4\n", "hint\nundo\n4\n"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = |call, input: String| output(kyboi(call).current_dir(&folder), input);
        let unbroken = run(call, format!("{before}save \"my game\"\nboard\n{after}"));
        let resumed = output(
            kyboi("play --load").arg(folder.path().join("my game")),
            format!("board\n{after}"),
        );
        let (_, rest) = resumed.split_once("? \n").unwrap();
        assert!(
            rest.contains("Back to the previous question.") && unbroken.ends_with(rest),
            "{resumed}"
        );
    }
}

#[test]
fn another_game_after_a_loaded_one_keeps_its_rules_and_players() {
    let record = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/fixtures/records/format-1-pig-finished.kyboi"
    );
    let printed = output(kyboi("play --load").arg(record), "y\nh\n");
    let (_, next) = printed.split_once("Play again").unwrap();
    assert!(
        next.contains("heads or tails") && next.contains("Race to 50"),
        "{next}"
    );
}

#[test]
fn a_slip_is_understood_or_explained_as_it_was_typed() {
    for (slip, meant) in [
        ("pente grammai seed=1", "play pente seed=1"),
        (
            "play pig 50 optimal seed=1",
            "play pig target=50 p2=optimal seed=1",
        ),
        ("play pig seed 1 easy", "play pig seed=1 p2=easy"),
    ] {
        assert_eq!(
            output(&mut kyboi(slip), "h\n"),
            output(&mut kyboi(meant), "h\n")
        );
    }
    kyboi("pente tough")
        .assert()
        .code(2)
        .stderr(predicates::str::contains("easy, fair, hard, perfect"));
    for (names, second) in [
        (&["names=Mum,Big Leo"][..], "Big Leo"),
        (&["names=Mum,Big", "Leo"], "Big Leo"),
        (&["names=Mum,Big easy"], "Big easy"),
    ] {
        kyboi("pig")
            .args(names)
            .assert()
            .stdout(predicates::str::contains(second));
    }
    kyboi("play pente 50")
        .assert()
        .code(2)
        .stderr(predicates::str::starts_with("kyboi: '50' is not an option"));
}

#[test]
fn a_pipe_keeps_no_game_and_reads_quotes_as_a_person_means_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut call = kyboi("play pig target=50 turn=1 seed=42");
    output(
        call.env("KYBOI_HOME", folder.path()).current_dir(&folder),
        "r\nh\nsave “my game”\n",
    );
    let names: Vec<_> = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    assert_eq!(names, ["my game"]);
}

#[test]
fn history_state_and_record_are_answered_and_leave_the_question_standing() {
    let printed = output(
        &mut kyboi("play pig target=50 turn=1 seed=42"),
        "r\nhistory 1\nstate 1\nrecord\nstate 9\nh\n",
    );
    let replies: Vec<&str> = printed.split("(r/h)? ").collect();
    assert!(replies[2].contains("You roll a 6") && !replies[2].contains("You roll a 2"));
    assert!(replies[3].contains("0 + 2"), "{printed}");
    assert!(replies[4].contains("roll 2\nroll 6\n"), "{printed}");
    assert!(replies[5].contains("it takes 0 to 2"), "{printed}");
    assert!(replies[6].contains("banking 8 points") && !printed.contains(RETRY));
}
