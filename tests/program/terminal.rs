//! The prompt and the studies on a pseudo-terminal.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    sync::mpsc::channel,
    thread,
};

use rexpect::process::Signal;

use crate::{
    pty::{Home, answer, assert_leaves, press, watch},
    support::{PATIENCE, kyboi, output},
};

#[test]
fn a_game_at_the_prompt_is_told_in_sentences_with_the_board() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(
        &mut terminal,
        "new pig target=8 seed=42\r",
        "It is your turn: try 'roll'.",
    );
    press(&mut terminal, "hold\r", "A turn begins with a roll");
    let shown = press(&mut terminal, "roll\r", "'roll' or 'hold'.");
    assert!(
        shown.contains("You roll a 2") && shown.contains("Race to 8") && !shown.contains("legal=")
    );
    // The up arrow brings `roll` back.
    assert!(press(&mut terminal, "\x1b[A\r", "The game is over").contains("You win!"));
    assert!(press(&mut terminal, "review\r", "action 2").contains(" 50% "));
    terminal.send_control('d').unwrap();
    assert_leaves(terminal);
}

#[test]
fn a_leagues_csv_is_the_same_at_a_terminal_as_in_a_pipe() {
    const LEAGUE: &str = "league pig bots=pace,hold9 csv=yes";
    let piped = output(&mut kyboi(""), format!("{LEAGUE}\n"));
    let (_, csv) = piped.split_once("\ncsv\n").unwrap();
    let rows: Vec<&str> = csv.lines().filter_map(|it| it.strip_prefix("| ")).collect();
    assert!(
        rows.len() == 3 && rows[0].starts_with("rank,bot,win,"),
        "{piped}"
    );
    let block = rows.join("\r\n") + "\r\n\r\n";

    let home = Home::new();
    let from_the_shell = assert_leaves(home.start(LEAGUE));
    let at_the_prompt = press(&mut home.prompt(), &format!("{LEAGUE}\r"), "Rank");
    for shown in [from_the_shell, at_the_prompt] {
        assert!(shown.contains(&block), "{shown}");
    }
}

#[test]
fn tab_completes_commands_games_options_and_bots() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "vers\t\r", "This is kyboi");
    let shown = press(
        &mut terminal,
        "ne\tpe\tp2=gr\tex\tn\t\r",
        "the computer (fair)",
    );
    assert!(shown.contains("extra=none"));
}

#[test]
fn tab_completes_file_names_as_the_grammar_reads_them() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("old games")).unwrap();
    let files = [
        ("my game", "{}/my\t"),
        ("your game", "\"{}/your g\t"),
        ("a$b=c\\d(1)", "{}/a\t"),
        ("old games/#1", "{}/old\t\t"),
    ];
    let home = Home::new();
    let mut terminal = home.prompt();
    for (target, (name, keys)) in (11..).zip(files) {
        fs::write(folder.path().join(name), format!("new pig target={target}")).unwrap();
        let keys = keys.replace("{}", folder.path().to_str().unwrap());
        press(
            &mut terminal,
            &format!("load {keys}\r"),
            &format!("Race to {target}"),
        );
    }
}

#[test]
fn ctrl_c_clears_the_line() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "nonsense\x03", "\n");
    press(&mut terminal, "version\r", "This is kyboi");
    terminal.send_line("quit").unwrap();
    assert_leaves(terminal);
}

#[test]
fn colour_marks_the_sides_and_the_last_move_unless_no_color_is_set() {
    let board = |no_color| {
        let home = Home::new();
        let mut terminal = home.script(&format!("NO_COLOR={no_color} exec \"$0\""));
        press(&mut terminal, "", "'new pig'");
        press(&mut terminal, "new pente turn=2 die=3\r", "'move E'.");
        let shown = press(&mut terminal, "e\r", "Last move: E from 4 to 7+1");
        shown.split_once("Player 2 moves").unwrap().1.to_owned()
    };
    let coloured = board("");
    for part in [
        "\x1b[38;5;34m(1)",
        "\x1b[38;5;196m[A]",
        "\x1b[35m#",
        "\x1b[7m\x1b[38;5;196m[E]",
    ] {
        assert!(coloured.contains(part), "{part:?} in {coloured:?}");
    }
    let plain = board("1");
    assert!(plain.contains("[E]*") && !plain.contains('\x1b'));
}

#[test]
fn raw_and_json_give_wire_replies_and_nothing_else() {
    for (flag, expected) in [
        (
            "--raw",
            "error no-game no game is in play; start one with 'new pig' or 'new pente'\r\nok\r\n",
        ),
        (
            "--json",
            "{\"ok\":false,\"error\":{\"code\":\"no-game\",\"message\":\"no game is in play; start one with 'new pig' or 'new pente'\",\"cause\":\"no game is in play\",\"advice\":\"start one with 'new pig' or 'new pente'\"}}\r\n{\"ok\":true,\"data\":[]}\r\n",
        ),
    ] {
        let home = Home::new();
        let mut terminal = home.start(flag);
        terminal.send_line("state\nquit").unwrap();
        assert_eq!(assert_leaves(terminal), expected);
    }
}

#[test]
fn an_echoed_answer_has_a_line_of_its_own() {
    let home = Home::new();
    let mut terminal = home.start("play pig target=8 turn=1 seed=42 --echo");
    terminal.send_line("r\nn").unwrap();
    assert!(assert_leaves(terminal).contains("\n> r\r\nYou roll a 6"));
}

#[test]
fn a_long_match_shows_progress_and_ctrl_c_stops_only_the_match() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "new pig seed=42\r", "It is your turn");
    terminal
        .send_line("match pig p1=random p2=random games=1000000000")
        .unwrap();
    terminal
        .exp_regex(r"\[[#.]+\] [\d,]+ of 1,000,000,000 games")
        .unwrap();
    press(&mut terminal, "\x03", "is partial. Player 1 won");
    press(&mut terminal, "roll\r", "You roll a 2");
    press(
        &mut terminal,
        "match pig p1=pace p2=pace\r",
        "of 10000 games",
    );
}

#[test]
fn ctrl_c_cuts_a_long_reply_short_and_keeps_its_game() {
    let home = Home::new();
    let mut process = home.spawn("exec \"$0\"");
    let mut keys = process.get_file_handle().unwrap();
    let mut words = BufReader::new(process.get_file_handle().unwrap()).split(b' ');
    let (sender, reply_has_begun) = channel();
    thread::spawn(move || {
        let mut skip_to = |end: &[u8]| assert!(words.any(|word| word.unwrap().ends_with(end)));
        skip_to(b"kyboi>");
        write!(keys, "new pig target=10000 p1=hold80 p2=hold80 seed=1\r").unwrap();
        skip_to(b"rolls");
        sender.send(())
    });
    reply_has_begun.recv_timeout(PATIENCE).unwrap();
    // The reply is far more than a terminal holds, so most of it is still to be told.
    process.signal(Signal::SIGINT).unwrap();
    let mut terminal = watch(process);
    let shown = press(&mut terminal, "", "the rest of its reply is left out.");
    assert!(!shown.contains("wins"));
    press(&mut terminal, "board\r", "< winner");
}

#[test]
fn every_line_typed_ahead_or_pasted_at_the_prompt_is_run() {
    for (before, after) in [("", "\r"), ("\x1b[200~", "\x1b[201~\r")] {
        let home = Home::new();
        let mut terminal = home.prompt();
        answer(
            &mut terminal,
            &format!("{before}new pig seed=42\rroll\rhold\rsave game\rquit{after}"),
            "Saved the game after 4 actions",
        );
        assert!(assert_leaves(terminal).contains("kyboi play --continue"));
        assert_eq!(
            home.games(),
            [fs::read_to_string(home.path("game")).unwrap()]
        );
    }
}

#[test]
fn the_prompts_history_is_kept_unless_that_is_declined() {
    let home = Home::new();
    for flag in ["--no-save", "--safe"] {
        let mut terminal = home.start(flag);
        press(&mut terminal, "", "'new pig'");
        answer(&mut terminal, "new pig total=5\rhold\r", "banking 5 points");
        assert!(!home.path("kept").exists());
    }
    press(&mut home.prompt(), "version\r", "This is kyboi");
    press(&mut home.prompt(), "\x1b[A\r", "This is kyboi");
}

#[test]
fn a_safe_prompt_reads_no_file_and_cannot_be_quit() {
    let home = Home::new();
    fs::write(home.path("diary"), "secret\n").unwrap();
    let mut terminal = home.start("--safe");
    press(&mut terminal, "", "'new pig'");
    for line in ["play --load diary\r", "quit\r", "q\r"] {
        assert!(!press(&mut terminal, line, "is turned off").contains("secret"));
    }
}

#[test]
fn a_files_name_may_be_quoted_or_at_home_and_another_game_is_not_lost_unasked() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "new pig seed=42\r", "It is your turn");
    for (typed, name) in [
        ("'mine.txt'", "mine.txt"),
        ("“my game.txt”", "my game.txt"),
        ("‘Ann's game’ # a note", "Ann's game"),
        ("~/own", "own"),
        ("\"~/a b\"", "a b"),
    ] {
        press(&mut terminal, &format!("save {typed}\r"), "Saved");
        assert!(home.path(name).is_file(), "{typed}");
    }
    press(&mut terminal, "roll\rsave own\r", "after 1 action");
    answer(&mut terminal, "undo\rsave own\r", "or more of this one");
    press(&mut terminal, "n\r", "not saved");
    answer(&mut terminal, "new pente\rsave own\r", "Replace it");
    press(&mut terminal, "\r", "not saved");
    answer(&mut terminal, "play --load '~/a b'\r", "Roll again or hold");
    assert!(
        fs::read_to_string(home.path("own"))
            .unwrap()
            .contains("new pig")
    );
}

#[test]
fn tables_are_told_at_the_prompt() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(
        &mut terminal,
        "table a ne\tpig seed=42\r",
        "It is your turn",
    );
    assert!(
        !press(
            &mut terminal,
            "table a as w\tstate\r",
            "It is player 1's turn"
        )
        .contains("42")
    );
    press(
        &mut terminal,
        "tables\r",
        "Table a: Pig, player 1 to move after 0 actions.",
    );
    press(&mut terminal, "table a close\r", "The game is closed.");
}

#[test]
fn ctrl_c_stops_a_league_and_keeps_the_game() {
    let home = Home::new();
    let mut terminal = home.prompt();
    press(&mut terminal, "new pig seed=42\r", "It is your turn");
    let bots: String = (1..200).map(|number| format!(",hold{number}")).collect();
    answer(
        &mut terminal,
        &format!("league pig target=300 bots=pace{bots}\r"),
        " built-in bots",
    );
    press(&mut terminal, "\x03", "The league was stopped");
    press(&mut terminal, "roll\r", "You roll a 2");
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was_and_a_resize_ends_nothing() {
    for (signal, call, question) in [("TERM", "", "kyboi> "), ("HUP", "play pig", "points win")] {
        let home = Home::new();
        let script = format!(
            "was=$(stty -g); sh -c 'echo $$; exec \"$0\" {call}' \"$0\"; test \"$was\" = \"$(stty -g)\"; echo \"differs $?.\""
        );
        let mut terminal = home.script(&script);
        let id = terminal.read_line().unwrap();
        let send = |signal| {
            drop(
                crate::support::shell(&format!("kill -{signal} {id}"))
                    .assert()
                    .success(),
            )
        };
        answer(&mut terminal, "", question);
        answer(&mut terminal, "hel", "l");
        send("WINCH");
        answer(&mut terminal, "p\r", "quit");
        answer(&mut terminal, "", question);
        send(signal);
        answer(&mut terminal, "", "differs ");
        assert_eq!(terminal.exp_string(".").unwrap(), "0");
    }
}

#[test]
fn a_new_game_between_two_people_says_how_to_play_the_computer() {
    let home = Home::new();
    let mut terminal = home.prompt();
    let advice = "To play the computer, type 'new pente p2=fair'.";
    let shown = press(&mut terminal, "new pig\rnew pente\r", advice);
    assert!(shown.contains("Pig") && !shown.contains("'new pig p2=fair'"));
}
