//! Pig's other rules, and `solo`, at a terminal.

use crate::{
    pty::{Home, answer, assert_leaves, decoded, press, unwrapped},
    support::{kyboi, output},
};

const HOLD: &str = "again or hold (r/h)? ";
const FACES: &str = "(as in 3 4)? ";

#[test]
fn a_whole_game_shows_both_dice_at_every_question() {
    let home = Home::new();
    // Two people, as the computer's turns would be shown slowly.
    let mut terminal = home.start("pig rules=two-dice target=40 p2=human turn=1 seed=3");
    let mut questions = 0;
    loop {
        let (shown, asked) = terminal.exp_regex(r"\(r/h\)\? |Play again").unwrap();
        if asked == "Play again" {
            assert!(shown.contains(" wins!"), "{shown}");
            break;
        }
        assert_eq!(shown.matches("+-------+").count(), 4, "{shown}");
        questions += 1;
        terminal.send_line(["h", "r"][questions % 2]).unwrap();
    }
    terminal.send_line("n").unwrap();
    assert_leaves(terminal);
    assert!(questions >= 4 && home.games()[0].contains("rules=two-dice"));
}

#[test]
fn real_dice_take_two_faces_however_they_are_joined() {
    let game = |faces: &str| {
        let call = "pig rules=no-wipe target=100 turn=1 dice=manual seed=1";
        output(&mut kyboi(call), format!("{faces}\n"))
    };
    let plain = game("3 4");
    assert!(plain.contains("a 3 and a 4") && plain.contains("Turn total: 7"));
    for faces in ["34", "3+4", "3 + 4", "3,4", "roll 3 4"] {
        assert_eq!(game(faces), plain, "{faces}");
    }
    assert!(game("34 56").contains("Turn total: 18"));
}

#[test]
fn the_wrong_number_of_faces_rolls_nothing_and_says_what_would_work() {
    for (game, wrong, advice) in [
        ("pig 100 rules=big", ["4", "7", "3 4 5"], "type both faces"),
        ("pig 100", ["34", "3+4", "3 + 4"], "type its face"),
        ("pente", ["3 4", "34", "3+4"], "type its face"),
    ] {
        let call = format!("{game} turn=1 dice=manual");
        let shown = output(&mut kyboi(&call), wrong.join("\n"));
        assert_eq!(shown.matches(advice).count(), wrong.len(), "{shown}");
        assert!(!shown.contains("You roll") && !shown.contains("rolls a"));
    }
}

#[test]
fn the_menu_offers_the_rules_by_their_everyday_names() {
    let home = Home::new();
    let mut terminal = home.start("play");
    let first = answer(&mut terminal, "", "Your choice");
    assert!(
        first.contains("4  Pig with other rules: Two dice"),
        "{first}"
    );
    assert!(answer(&mut terminal, "4\r", "Your choice").contains("3  Big Pig. Two dice"));
    answer(&mut terminal, "3\r5\r\r\r\r\r\r", HOLD);
    answer(&mut terminal, "h\r", HOLD);
    assert!(home.games()[0].contains("rules=big"));
}

#[test]
fn a_set_of_rules_needs_no_key() {
    let game = |call| output(&mut kyboi(call), "");
    assert_eq!(
        game("pig 50 two-dice hard turn=1 seed=1"),
        game("pig target=50 rules=two-dice p2=hard turn=1 seed=1")
    );
}

#[test]
fn tab_completes_the_rules_and_a_second_face() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "new pig ru\ttw\tdice=ma\t\r", "Race to 100");
    answer(&mut terminal, "roll 3 \t\t", "roll 3 ");
    terminal.exp_regex("1 +2 +3 +4 +5 +6").unwrap();
    press(&mut terminal, "4\r", "a 3 and a 4");
    answer(&mut terminal, "pig ru\tbi\t50 turn=1 dice=manual\r", FACES);
    press(&mut terminal, "q\r", "\n");
    answer(&mut terminal, "practice pig ru\tno\t\r", "safe score");
}

#[test]
fn practice_keeps_to_the_rules_that_are_named() {
    let shown = output(&mut kyboi("practice pig rules=big"), "r\n".repeat(10));
    assert_eq!(shown.matches("of 10, Pig (Rules: Big Pig).").count(), 10);
    kyboi("practice pig target=50")
        .assert()
        .code(2)
        .stderr(predicates::str::contains("takes rules or bust"));
}

#[test]
fn practice_follows_the_rules_of_the_games_in_which_the_habit_showed() {
    let home = Home::new();
    let mut terminal = home.start("pig 100 rules=big turn=1 dice=manual");
    answer(&mut terminal, "2 3\rh\rq\r", "The game is kept.");
    let practise = |call| {
        let mut call = kyboi(call);
        output(call.env("KYBOI_HOME", home.path("kept")), "r\n".repeat(10))
    };
    let shown = practise("practice");
    assert_eq!(shown.matches("(Rules: Big Pig).").count(), 10, "{shown}");
    assert!(unwrapped(&shown).contains("In the game, you chose to hold."));
    assert!(!practise("practice pig rules=classic").contains("Big Pig"));
}

#[test]
fn solo_is_a_histogram_at_a_terminal_and_a_table_with_csv() {
    let home = Home::new();
    let shown = decoded(&assert_leaves(home.start("solo pig bot=rolls1")));
    assert!(unwrapped(&shown).contains("rolls1 scores 3.33 on average"));
    assert_eq!(shown.lines().filter(|row| row.contains("##")).count(), 6);
    let table = output(&mut kyboi("solo pig bot=rolls1 --csv"), "");
    assert!(table.starts_with("score,chance\n0,0.166667\n2,0.166667\n"));
}

#[test]
fn a_wiped_score_stands_out_and_two_dice_fit_in_80_columns() {
    let home = Home::new();
    let call = "pig 1000 two-dice score=850,0 total=100 turn=1 dice=manual names=Ann,Bob";
    let mut terminal = home.script(&format!("NO_COLOR= exec \"$0\" {call}"));
    answer(&mut terminal, "11\r", "\r\n\r\n\x1b[1m\x1b[7mWiped out!");
    answer(&mut terminal, "", "850");
    let shown = output(&mut kyboi(call), "66\n");
    assert!(shown.contains("850 + 112"), "{shown}");
    assert!(shown.lines().all(|line| line.len() < 80), "{shown}");
}
