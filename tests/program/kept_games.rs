//! What is kept when a write fails, or when two programs share a game.

use std::fs;

use crate::pty::{Home, answer, assert_leaves, press, unwrapped};

const PIG: &str = "pig target=100 turn=1 seed=42";
const HOLD: &str = "again or hold (r/h)? ";

/// A home in which every write fails until [`make_room`], as on a full disk.
fn full_home() -> Home {
    let home = Home::new();
    fs::write(home.path("kept"), "").unwrap();
    home
}

fn make_room(home: &Home) {
    fs::remove_file(home.path("kept")).unwrap();
}

#[test]
fn games_that_could_not_be_written_are_written_on_leaving() {
    let home = full_home();
    let mut terminal = home.start(&format!("{PIG} p2=human"));
    answer(&mut terminal, "r\rresign\r", "Games cannot be kept");
    answer(&mut terminal, "", "Play again");
    answer(&mut terminal, "y\rh\r", "banking");
    answer(&mut terminal, "", HOLD);
    make_room(&home);
    answer(&mut terminal, "q\r", "Games are being kept again.");
    assert!(assert_leaves(terminal).contains("The game is kept."));
    let games = home.games();
    let count = |line: &str| games.iter().filter(|game| game.contains(line)).count();
    assert_eq!([count("\nresign 1\n"), count("\nhold\n")], [1, 1]);
}

#[test]
fn a_game_at_the_prompt_is_written_after_another_has_taken_its_place() {
    let home = full_home();
    let mut terminal = home.prompt();
    press(&mut terminal, "new pig total=5\rhold\r", "cannot be kept");
    press(&mut terminal, "new pente\r", "goal");
    make_room(&home);
    answer(&mut terminal, "\x04", "kept again");
    assert_leaves(terminal);
    assert!(matches!(&home.games()[..], [game] if game.contains("total=5")));
}

#[test]
fn a_result_that_could_not_be_written_is_written_once_there_is_room() {
    let home = full_home();
    let mut terminal = home.start("practice pig");
    answer(&mut terminal, "r\r", "cannot be kept");
    answer(&mut terminal, "", HOLD);
    make_room(&home);
    answer(&mut terminal, "hint\rq\r", "kept again");
    assert_leaves(terminal);
    let results = fs::read_to_string(home.path("kept/results")).unwrap();
    assert_eq!(results.matches(" roll new pig").count(), 1, "{results}");
}

#[test]
fn a_game_that_two_programs_go_on_with_is_said_to_split_and_loses_nothing() {
    let home = Home::new();
    let mut terminal = home.start(&format!("{PIG} p2=human"));
    answer(&mut terminal, "r\rq\r", "The game is kept.");
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut terminal = home.start("play --continue");
        answer(&mut terminal, "", HOLD);
        terminal
    });
    assert!(!answer(&mut first, "h\r", HOLD).contains("split"));
    let shown = unwrapped(&answer(&mut second, "r\r", HOLD));
    assert!(
        shown.contains("has split in two. Yours goes on as 'pig-0002.kyboi'."),
        "{shown}"
    );
    let listed = unwrapped(&assert_leaves(home.start("games")));
    for part in [
        "One game has split in two after 2 actions:",
        "pig-0001.kyboi went on with 'hold'. Now player 1 has 8, player 2 has 0.",
        "pig-0002.kyboi went on with 'roll 1'. Now player 1 has 0, player 2 has 0.",
    ] {
        assert!(listed.contains(part), "{listed}");
    }
}

#[test]
fn a_pasted_game_does_not_take_the_file_of_the_game_before_it() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "new pig total=5\rhold\r", "banking 5 points");
    press(&mut terminal, "paste new%20pente\ropen\r", "goal");
    answer(&mut terminal, "\x04", "\n");
    assert_leaves(terminal);
    assert!(matches!(&home.games()[..], [game] if game.contains("total=5")));
}
