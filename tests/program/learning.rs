//! Practice, reviews and the folder of kept games, on a pseudo-terminal.

use std::{
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use crate::pty::{Home, answer, assert_leaves, press};

const HOLD: &str = "again or hold (r/h)? ";

/// Copies the files of a folder, in the reverse order of their names, so that their dates tell nothing.
fn copy(from: &Path, home: &Home) {
    let mut files: Vec<_> = fs::read_dir(from)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    fs::create_dir(home.path("kept")).unwrap();
    for file in files.iter().rev() {
        fs::write(
            home.path("kept").join(file.file_name().unwrap()),
            fs::read(file).unwrap(),
        )
        .unwrap();
    }
}

/// A home with the folder that an earlier release kept.
fn released() -> Home {
    let home = Home::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/kept"),
        &home,
    );
    home
}

fn listed(home: &Home) -> Vec<String> {
    let shown = assert_leaves(home.start("games"));
    shown
        .split_whitespace()
        .filter(|word| word.ends_with(".kyboi"))
        .map(String::from)
        .collect()
}

/// Rolls in each position of a round, and gives each with whether that was right.
fn round(home: &Home) -> Vec<(String, bool)> {
    let mut terminal = home.start("practice pig");
    let position = |number| {
        answer(&mut terminal, "", &format!("Position {number} of 10"));
        let shown = answer(&mut terminal, "", HOLD);
        terminal.send_line("r").unwrap();
        (
            shown,
            terminal.exp_regex("Right!|Not quite").unwrap().1 == "Right!",
        )
    };
    (1..=10).map(position).collect()
}

#[test]
fn a_second_round_repeats_no_solved_position_and_damaged_results_lose_no_game() {
    let home = released();
    let [first, second] = [(); 2].map(|()| round(&home));
    let is_set_again =
        |(position, _): &(String, bool)| second.iter().any(|(again, _)| again == position);
    let (solved, missed): (Vec<_>, Vec<_>) = first.iter().partition(|(_, is_solved)| *is_solved);
    assert!(!solved.is_empty() && !solved.into_iter().any(is_set_again));
    assert!(missed.into_iter().any(is_set_again));

    fs::write(
        home.path("kept/results"),
        b"solved roll new pig \xff\0\x1b[2J",
    )
    .unwrap();
    assert_eq!(listed(&home).len(), 3);
    answer(
        &mut home.start("practice"),
        "",
        "positions in which you went wrong",
    );
}

#[test]
fn a_copy_of_the_folder_keeps_its_order_and_a_listed_name_opens() {
    let home = released();
    assert_eq!(
        listed(&home),
        ["pig-0003.kyboi", "pente-0002.kyboi", "pig-0000.kyboi"]
    );
    let mut terminal = home.start("play --load pente-0002.kyboi");
    answer(&mut terminal, "", "? ");
    answer(&mut terminal, "resign\r", "Play again");
    press(&mut home.prompt(), "load pig-0003\r", "Race to 50");
    let other = Home::new();
    copy(&home.path("kept"), &other);
    assert_eq!(
        listed(&other),
        ["pente-0002.kyboi", "pig-0003.kyboi", "pig-0000.kyboi"]
    );
}

#[test]
fn what_a_kill_left_long_ago_is_cleared() {
    let home = released();
    let path = |name: &str| home.path("kept").join(name);
    for (name, age) in [
        (".kyboi-old", 3600),
        ("pig-0009.kyboi", 3600),
        (".kyboi-new", 0),
        ("notes", 3600),
    ] {
        let file = File::create(path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(age))
            .unwrap();
    }
    assert_eq!(listed(&home).len(), 3);
    assert_eq!(
        [".kyboi-old", "pig-0009.kyboi", ".kyboi-new", "notes"].map(|name| path(name).exists()),
        [false, false, true, true]
    );
}

#[test]
fn a_history_that_is_damaged_locked_and_huge_is_never_in_the_way() {
    let home = released();
    let file = File::create(home.path("kept/history")).unwrap();
    file.set_len(1 << 32).unwrap();
    file.lock().unwrap();
    let mut end = File::options()
        .append(true)
        .open(home.path("kept/history"))
        .unwrap();
    std::io::Write::write_all(&mut end, b"\nversion\nrol\xff").unwrap();
    assert!(!press(&mut home.prompt(), "\x1b[A\rtables\r", "nothing to list").contains("damaged"));
    press(&mut home.prompt(), "\x1b[A\x1b[A\r", "This is kyboi");
}

#[test]
fn a_mistake_that_the_tutor_prevented_is_set_in_practice() {
    let home = Home::new();
    let mut terminal = home.start("pig 100 turn=1 seed=42 --tutor");
    answer(&mut terminal, "", HOLD);
    assert!(answer(&mut terminal, "h\r", "Play it anyway").contains("worth"));
    answer(&mut terminal, "n\r", HOLD);
    assert!(answer(&mut home.start("practice"), "", HOLD).contains("Turn total: 2\r"));
}

#[test]
fn a_person_goes_through_their_mistakes_and_plays_on_from_one() {
    let home = Home::new();
    let record =
        "new pig seed=42 p2=human\nroll\nhold\nroll\nroll\nroll\nhold\nresign 1\nseat 2 hold20\n";
    fs::create_dir(home.path("kept")).unwrap();
    fs::write(home.path("kept/a.kyboi"), record).unwrap();
    let mut terminal = home.start("play --load a.kyboi");
    answer(&mut terminal, "", "played)? ");
    assert!(answer(&mut terminal, "review\r", "played)? ").contains("there you resigned"));
    answer(&mut terminal, "review all\r", "Mistake 1 of 2");
    assert!(answer(&mut terminal, "\r", "Mistake 2 of 2").contains("2 + 5"));
    assert!(answer(&mut terminal, "p\r", HOLD).contains("Turn total: 5"));
    answer(&mut terminal, "r\r", HOLD);
    answer(&mut terminal, "resign\r", "played)? ");
    let games = home.games();
    assert!(
        games.len() == 2 && games.iter().any(|game| game == record),
        "{games:?}"
    );
    assert!(
        games
            .iter()
            .any(|game| game.contains("score=2,0 total=5") && !game.contains("seed=42 "))
    );
}

#[test]
fn two_names_are_two_people_whose_game_feeds_no_practice() {
    let home = Home::new();
    let mut terminal = home.start("pig 100 turn=1 seed=42 names=Mum,Leo");
    assert!(answer(&mut terminal, "", HOLD).contains("Mum plays against Leo."));
    answer(&mut terminal, "h\r", "Leo, roll again");
    answer(
        &mut home.start("practice"),
        "",
        "No mistakes of yours are waiting",
    );
    assert!(!assert_leaves(home.start("games")).contains("Pig:"));
}

#[test]
fn a_command_at_the_menus_question_about_the_tutor_is_no_answer() {
    let home = Home::new();
    let mut terminal = home.start("play");
    answer(&mut terminal, "\r\r", "Enter for no)? ");
    assert!(!answer(&mut terminal, "hint\r", "Try again").contains("Pig"));
}

#[test]
fn ctrl_c_on_a_dumb_terminal_clears_the_line_at_once_and_stops_nothing_later() {
    let home = Home::new();
    let mut terminal = home.script("TERM=dumb exec \"$0\"");
    press(&mut terminal, "", "'new pig'");
    press(&mut terminal, "nonsense\x03", "\n");
    press(
        &mut terminal,
        "match pig p1=pace p2=pace\r",
        "of 10000 games",
    );
    answer(&mut terminal, "pig\r", "points win");
    press(&mut terminal, "\x03", "\n");
}

/// A game against the computer in which player 1 has held at 2, and is to choose again.
const FRIENDS_GAME: &str =
    "new pig seed=42 p2=human\nroll\nhold\nroll\nroll\nroll\nseat 2 hold20\n";

#[test]
fn a_friends_mistakes_in_a_game_from_a_file_are_not_your_habit() {
    for (call, keys) in [
        ("play --load friend", "r\rq\r"),
        ("", "load friend\rroll\rq\r"),
    ] {
        let home = Home::new();
        fs::write(home.path("friend"), FRIENDS_GAME).unwrap();
        answer(&mut home.start(call), keys, "The game is kept.");
        let listed = assert_leaves(home.start("games"));
        assert!(
            listed.contains("unfinished") && !listed.contains("habit"),
            "{listed}"
        );

        // What the person chooses from there on does count.
        answer(&mut home.start("play --continue"), "h\r", "You hold");
        let listed = assert_leaves(home.start("games"));
        assert!(listed.contains("Your costliest habit"), "{listed}");
    }
}

#[test]
fn a_tutors_warning_in_a_game_of_two_people_is_not_kept_for_practice() {
    let home = Home::new();
    let mut terminal = home.start("pig 100 turn=1 seed=42 names=Mum,Leo --tutor");
    answer(&mut terminal, "h\r", "Play it anyway");
    answer(&mut terminal, "n\rr\rq\r", "The game is kept.");
    assert!(!home.path("kept/results").exists());
}

#[test]
fn practice_names_a_variant_in_everyday_words() {
    let home = Home::new();
    let mut terminal = home.start("pig 50 finish=hold turn=1 seed=42");
    answer(&mut terminal, "h\r", "You hold");
    let shown = answer(&mut home.start("practice"), "", HOLD);
    assert!(
        shown.contains("Pig (Target: 50, Finish: By holding)."),
        "{shown}"
    );
}
