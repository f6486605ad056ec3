//! What the sentences say of turns, events and rules.

use kyboi::Engine;

use crate::support::Talk;

/// Checks that the last of `lines` is told with each of the `expected` words.
#[track_caller]
fn assert_told(lines: &[&str], expected: &[&str]) {
    let mut engine = Engine::new().with_words();
    let replies: Vec<String> = lines.iter().map(|line| engine.ok(line)).collect();
    let reply = replies.last().unwrap();
    for words in expected {
        assert!(reply.contains(words), "{words}: {reply}");
    }
}

#[test]
fn pente_names_a_piece_as_a_piece_and_has_one_word_for_scoring() {
    let mut engine = Engine::new().with_words();
    let mut replies = engine.ok("new pente seed=5 p2=easy") + &engine.ok("help pente");
    while !engine.legal().is_empty() {
        for line in ["moves", "hint", "why", "go random"] {
            replies += &engine.ok(line);
        }
    }
    replies += &engine.ok("review");
    assert!(replies.contains("chose to move piece"));
    // The lines of a command's help that are set in list options and bots.
    let sentences = replies
        .lines()
        .filter(|line| line.starts_with("| ") && !line.starts_with("|  "));
    for sentence in sentences {
        let words: Vec<&str> = sentence.split(|c: char| !c.is_alphanumeric()).collect();
        let is_piece = |word: &str| word.len() == 1 && "12345ABCDE".contains(word);
        assert!(
            !words
                .windows(2)
                .any(|it| it[0] == "move" && is_piece(it[1])),
            "{sentence}"
        );
        for word in ["home", "point", "points", "score", "scores"] {
            assert!(!words.contains(&word), "{sentence}");
        }
    }
}

#[test]
fn a_move_off_the_goal_is_called_forced_only_if_it_is() {
    let new = |die| {
        format!("new pente die={die} pieces=1@2,2@2+1,3@2+2,4@2+3,5@0,A@7,B@7+1,C@7+2,D@8,E@1")
    };
    assert_told(
        &[&new(1)],
        &["It is forced: only a piece on the goal can move."],
    );
    assert_told(&[&new(1), "move 1"], &["off its goal line. It is forced"]);
    let mut engine = Engine::new().with_words();
    let replies = engine.ok(&new(3)) + &engine.ok("move 1");
    assert!(
        replies.contains("off its goal line") && !replies.contains("forced"),
        "{replies}"
    );
}

#[test]
fn a_pass_says_why_no_piece_can_move() {
    let new = "new pente die=4 pieces=1@9,2@0,3@1,4@4,5@5,A@3,B@8,C@7,D@7+1,E@7+2";
    let why = "every piece would land on a taken square.";
    assert_told(&[new], &["With the 4, ", why]);
    assert_told(&[new, "pass"], &["Player 1 must pass, as ", why]);
}

#[test]
fn a_player_who_has_enough_is_told_that_holding_wins() {
    let new = "new pig finish=hold dice=manual score=90,0 total=6";
    assert_told(&[new, "roll 4"], &["roll or hold. Holding wins the game."]);
    let mut engine = Engine::new().with_words();
    assert!(!(engine.ok(new) + &engine.ok("roll 3")).contains("wins"));
}

#[test]
fn a_wiped_score_is_unmistakable() {
    let new = "new pig rules=two-dice dice=manual score=40,0 total=9";
    assert_told(
        &[new, "roll 1 1"],
        &["Wiped out! Your whole score goes from 40 back to 0."],
    );
}

#[test]
fn pigs_rules_are_those_in_play() {
    for (options, expected) in [
        (
            "bust=6",
            &[
                "one die",
                "A 6 ends your turn",
                "a 3, then a 5",
                "one roll in six",
            ][..],
        ),
        (
            "rules=two-dice",
            &[
                "two dice",
                "A single 1 ends",
                "wipe out your whole score",
                "eleven rolls in 36",
            ],
        ),
        (
            "rules=no-wipe bust=3",
            &["A 3 on either die ends", "Your score is safe."],
        ),
        (
            "rules=big",
            &[
                "Two 1s are lucky: they add 25.",
                "twice its sum",
                "ten rolls in 36",
            ],
        ),
    ] {
        assert_told(&[&format!("new pig {options}"), "help pig"], expected);
    }
}
