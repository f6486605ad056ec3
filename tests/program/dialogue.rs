//! The menu, guided games, kept games and the coach, on a pseudo-terminal.

use std::{fs, time::Instant};

use rexpect::{process::Signal, session::PtySession};

use crate::{
    pty::{Home, answer, assert_leaves, decoded, press, unwrapped},
    support::{kyboi, output},
};

const PIG: &str = "play pig target=100 turn=1 seed=42";
const HOLD: &str = "again or hold (r/h)? ";

/// A game of Pig at its first question, with a 2 rolled. The next dice are 6, 1, 5 and 6.
fn pig(home: &Home, more: &str) -> PtySession {
    let mut terminal = home.start(&format!("{PIG} {more}"));
    answer(&mut terminal, "", HOLD);
    terminal
}

#[test]
fn enter_alone_leads_from_the_menu_into_a_game() {
    let home = Home::new();
    let mut terminal = home.start("play");
    for question in [
        "Enter for 1)? ",
        "Enter for 2)? ",
        "Enter for no)? ",
        "Enter for 100)? ",
        "(h/t)? ",
    ] {
        answer(&mut terminal, "", question);
        answer(&mut terminal, "\r", "\n");
    }
    assert!(answer(&mut terminal, "", HOLD).contains("Race to 100"));
    answer(&mut terminal, "q\r", "\n");
    assert_leaves(terminal);
    assert!(home.games().is_empty());
}

#[test]
fn two_people_are_asked_their_names() {
    let home = Home::new();
    let mut terminal = home.prompt();
    answer(&mut terminal, "play\r", "Your choice");
    answer(&mut terminal, "2\r", "Who plays?");
    answer(
        &mut terminal,
        "5\rAnn\rBob Lee\r\r",
        "Ann plays against Bob Lee.",
    );
    answer(&mut terminal, "", "Ann's goal");
    answer(&mut terminal, "", "? ");
    answer(&mut terminal, "resign\r", "Bob Lee wins!");
}

#[test]
fn after_a_kill_the_game_goes_on_at_the_same_question() {
    let home = Home::new();
    let question = |terminal: &mut PtySession| {
        let shown = answer(terminal, "", "hich piece do you move");
        (
            shown.rsplit_once("With the").unwrap().1.to_owned(),
            answer(terminal, "", "? "),
        )
    };
    let mut terminal =
        home.start("pente p2=greedy seed=5 die=4 pieces=1@9,2@8,3@7,4@6,5@5,A@0,B@1,C@2,D@2+1,E@4");
    question(&mut terminal);
    answer(&mut terminal, "1\r", "You move piece 1");
    let asked = question(&mut terminal);
    terminal.process_mut().kill(Signal::SIGKILL).unwrap();
    assert_eq!(question(&mut home.start("play --continue")), asked);
    answer(
        &mut home.start("play"),
        "",
        "1  Go on with Pente Grammai from just now",
    );
    assert_eq!(home.games().len(), 1);
}

#[test]
fn the_tutor_stops_a_bad_choice_and_not_a_good_one() {
    let home = Home::new();
    let mut terminal = pig(&home, "--tutor");
    assert!(answer(&mut terminal, "h\r", "Play it anyway").contains("Roll: 53.6% to win"));
    assert!(!answer(&mut terminal, "\r", HOLD).contains("banking"));
    assert!(!answer(&mut terminal, "r\r", "You roll a 6").contains("tutor has"));
    answer(&mut terminal, "", HOLD);
    answer(&mut terminal, "h\r", "Play it anyway");
    assert!(answer(&mut terminal, "hint\r", HOLD).contains("That is taken for no."));
    answer(&mut terminal, "h\ry\r", "banking 8 points");
}

#[test]
fn practice_sets_a_mistake_from_a_kept_game_which_games_lists() {
    let home = Home::new();
    answer(
        &mut home.start("practice pig"),
        "",
        "No mistakes of yours are waiting",
    );
    answer(&mut pig(&home, ""), "h\r", HOLD);
    let mut terminal = home.start("practice");
    assert!(answer(&mut terminal, "", HOLD).contains("Turn total: 2"));
    assert!(answer(&mut terminal, "hint\r", HOLD).contains("you choose first"));
    assert!(answer(&mut terminal, "what\r", HOLD).contains("incorrect entry"));
    answer(
        &mut terminal,
        "r\r",
        "Right! Roll: 53.6% to win, against 48.4% if you hold.",
    );
    answer(&mut terminal, "", "In the game");
    assert!(
        assert_leaves(home.start("games")).contains("just now  fair     unfinished       5.3%")
    );
}

#[test]
fn keys_pressed_during_the_computers_turn_do_not_play_the_next() {
    let home = Home::new();
    let mut terminal = pig(&home, "");
    let began = Instant::now();
    answer(&mut terminal, "h\rh\r", "You roll a 5");
    // A floor, which no slow machine can break: the computer's two rolls are paced.
    assert!(began.elapsed().as_millis() > 1000);
    answer(&mut terminal, "", HOLD);
    assert!(
        !answer(&mut terminal, "r\r", "You roll a 6, for a turn total of 11").contains("banking")
    );
}

#[test]
fn the_faces_of_a_real_die_are_rolls_up_to_a_one() {
    let home = Home::new();
    let mut terminal = home.start("pig 50 human turn=1 dice=manual");
    answer(&mut terminal, "", "(1-6)? ");
    answer(&mut terminal, "4 5\r", HOLD);
    let shown = answer(
        &mut terminal,
        "6 1 3\r",
        "The rolls after that one do not count.",
    );
    assert!(shown.contains("costs 15 points") && !shown.contains("a 3"));
}

#[test]
fn a_kept_game_that_is_finished_or_edited_stays_as_it_is() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(
        &mut terminal,
        "new pig seed=42 total=5\rhold\rresign\r",
        "wins",
    );
    let finished = home.games().remove(0);
    let edited = format!("My best game\n{}", finished.replace("resign 1\n", ""));
    fs::write(home.path("kept/finished.kyboi"), &finished).unwrap();
    fs::write(home.path("kept/edited.kyboi"), &edited).unwrap();
    for line in [
        "load kept/finished.kyboi\rundo\r",
        "load kept/edited.kyboi\r",
    ] {
        press(
            &mut terminal,
            &format!("{line}roll\rhold\rversion\r"),
            "This is kyboi",
        );
    }
    let games = home.games();
    assert!(games.len() == 5 && games.contains(&edited), "{games:?}");
    assert_eq!(games.iter().filter(|&game| *game == finished).count(), 2);
}

#[test]
fn an_outside_bots_mistakes_are_not_the_persons() {
    let home = Home::new();
    fs::create_dir(home.path("kept")).unwrap();
    let record =
        "new pig seed=42 p2=human\nroll\nhold\nresign 1\n# player 1 was the outside bot mine\n";
    fs::write(home.path("kept/a.kyboi"), record).unwrap();
    assert!(assert_leaves(home.start("games")).contains("mine     won"));
    answer(
        &mut home.start("practice"),
        "",
        "No mistakes of yours are waiting",
    );
}

#[test]
fn trouble_with_the_folder_costs_one_warning() {
    let home = Home::new();
    fs::write(home.path("kept"), "").unwrap();
    let mut terminal = pig(&home, "p2=human");
    assert!(answer(&mut terminal, "r\r", HOLD).contains("Games cannot be kept"));
    assert!(!answer(&mut terminal, "h\r", HOLD).contains("kept"));

    let home = Home::new();
    answer(&mut pig(&home, ""), "r\r", HOLD);
    for name in ["kept/a.kyboi", "kept/b.kyboi"] {
        fs::write(home.path(name), "new pig\nhold\n").unwrap();
    }
    let listed = assert_leaves(home.start("games"));
    assert!(
        listed.matches("damaged").count() == 1 && listed.contains("unfinished"),
        "{listed}"
    );
}

#[test]
fn ctrl_c_leaves_a_guided_game_kept() {
    let home = Home::new();
    let mut terminal = home.prompt();
    answer(&mut terminal, "pig target=100 turn=1 seed=42\r", HOLD);
    answer(&mut terminal, "r\r", HOLD);
    press(
        &mut terminal,
        "\x03",
        "'kyboi play --continue' goes on with it.",
    );
    answer(&mut terminal, "kyboi play --continue\r", "Turn total: 8");
}

#[test]
#[ignore = "part of the longer run"]
fn pente_is_played_to_its_end_within_80_columns() {
    let home = Home::new();
    let mut terminal = home.start("play pente seed=1");
    loop {
        let (shown, asked) = terminal
            .exp_regex(r"which piece do you move \(.|or p to pass: |Play again")
            .unwrap();
        let shown = shown.split_once('\n').unwrap().1;
        assert!(
            shown
                .lines()
                .rev()
                .skip(1)
                .all(|line| line.len() < 80 || line.contains('\x1b')),
            "{shown}"
        );
        if asked == "Play again" {
            assert!(shown.contains(" wins!"));
            break;
        }
        // Enter takes a forced move. Otherwise, the last piece that does not lose a point, if there is one.
        let options: Vec<&str> = shown
            .lines()
            .filter(|line| line.starts_with("  ") && line.get(3..4) == Some(":"))
            .collect();
        let chosen = options
            .iter()
            .rfind(|line| !line.contains("loses"))
            .or(options.last());
        terminal
            .send_line(
                chosen
                    .filter(|_| options.len() > 1)
                    .map_or("", |line| &line[2..3]),
            )
            .unwrap();
    }
    terminal.send_line("N").unwrap();
    assert_leaves(terminal);
}

#[test]
fn a_pipe_gets_the_questions_and_screens_of_a_terminal() {
    for (call, answers, last) in [
        // Two names, Enter for the coin, a wrong entry, a review, and a command for the tutor.
        (
            "pig names=Ann,Bob seed=42 --tutor",
            "100\n\nwhat\nh\ny\nreview\nreview all\ns\nh\nresign\nn\n",
            "wins!",
        ),
        (
            "pig 30 human turn=1 dice=manual",
            "4 5\n6 1 3\nq\n",
            "do not count",
        ),
        (
            "pente seed=1 die=1 pieces=1@2,2@2+1,3@2+2,4@2+3,5@1,A@3,B@9,C@7,D@7+1,E@0",
            "\nn\n",
            "Player 1 wins!",
        ),
        (
            "pig 50 turn=1 seed=1",
            "r\nsave game\nundo\nsave game\nn\nq\n",
            "not saved",
        ),
        ("play", "1\n5\nAnn\nBob\n\nq\n", "Ann plays against Bob."),
    ] {
        let home = Home::new();
        // Such a terminal gets no line editing, and this one shows nothing of what is typed.
        let mut terminal = home.script(&format!("TERM=dumb exec \"$0\" --no-save {call}"));
        terminal.send(answers).unwrap();
        terminal.flush().unwrap();
        let shown = decoded(&assert_leaves(terminal));
        let folder = tempfile::tempdir().unwrap();
        let piped = output(kyboi(call).current_dir(&folder), answers);
        assert_eq!(unwrapped(&piped), unwrapped(&shown), "{call}");
        assert!(piped.contains(last), "{piped}");
    }
}

#[test]
fn names_with_spaces_and_curly_apostrophes_are_shown_as_typed() {
    let home = Home::new();
    for (call, keys) in [
        ("play", "pente\rpeople\rUncle Bob\rO’Brien\r\r"),
        ("pente 'names=Uncle Bob,O’Brien'", ""),
        ("pente names=Uncle Bob, O’Brien", ""),
        ("", "pente names=\"Uncle Bob,O’Brien\"\r"),
        ("", "new pente names=“Uncle Bob, O’Brien” seed=1\r"),
        ("", "new pente names=Uncle Bob,O’Brien seed=1\r"),
        ("", "new pente names=Uncle%20Bob,O’Brien\r"),
    ] {
        let mut terminal = home.start(call);
        let shown = answer(&mut terminal, &format!("{keys}resign 2\r"), " wins!");
        let shown = decoded(&shown);
        assert!(
            shown.contains("O’Brien resigns.") && shown.ends_with("Uncle Bob"),
            "{shown}"
        );
    }
}
