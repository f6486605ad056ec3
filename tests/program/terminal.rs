//! The program on a pseudo-terminal.

use std::{
    io::{BufRead, BufReader, Write},
    process::Command,
    sync::mpsc::channel,
    thread,
    time::Instant,
};

use rexpect::{
    process::{PtyProcess, Signal, WaitStatus},
    reader::Options,
    session::PtySession,
};

use crate::support::{KYBOI, PATIENCE};

const PROMPT: &str = "kyboi> ";

/// The program on a terminal that nobody reads yet. A blank line comes before its output.
fn spawn(arguments: &str, no_color: &str) -> PtyProcess {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "echo; exec \"$0\" \"$@\"", KYBOI]);
    command.args(arguments.split_whitespace()).env_clear();
    command.env("TERM", "xterm").env("NO_COLOR", no_color);
    PtyProcess::new(command).unwrap()
}

fn watch(process: PtyProcess) -> PtySession {
    let options = Options::new().timeout_ms(Some(PATIENCE.as_millis() as u64));
    PtySession::new(process, options).unwrap()
}

/// The program on a terminal that does not echo what is typed.
///
/// rexpect turns the echo off in the child, while the test goes on. The blank
/// line says that this has happened, and typing may begin.
fn start(arguments: &str, no_color: &str) -> PtySession {
    let mut terminal = watch(spawn(arguments, no_color));
    assert_eq!(terminal.read_line().unwrap(), "");
    terminal
}

/// The prompt, once it is ready for keys.
fn prompt(no_color: &str) -> PtySession {
    let mut terminal = start("", no_color);
    terminal.exp_string("'new pig'").unwrap();
    terminal.exp_string(PROMPT).unwrap();
    terminal
}

/// Presses `keys`, and returns what is shown up to `last`. The prompt is then ready again.
fn press(terminal: &mut PtySession, keys: &str, last: &str) -> String {
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
    let shown = terminal.exp_string(last).unwrap();
    terminal.exp_string(PROMPT).unwrap();
    shown
}

/// Returns the rest of the output.
fn assert_leaves(mut terminal: PtySession) -> String {
    let rest = terminal.exp_eof().unwrap();
    assert!(matches!(
        terminal.process().wait().unwrap(),
        WaitStatus::Exited(_, 0)
    ));
    rest
}

#[test]
fn a_game_at_the_prompt_is_told_in_sentences_with_the_board() {
    let mut terminal = prompt("");
    press(
        &mut terminal,
        "new pig target=8 seed=42\r",
        "It is your turn: 'roll'.",
    );
    press(&mut terminal, "hold\r", "A turn begins with a roll");
    let shown = press(&mut terminal, "roll\r", "'roll' or 'hold'.");
    assert!(
        shown.contains("You roll a 2") && shown.contains("Race to 8") && !shown.contains("legal=")
    );
    // The up arrow brings `roll` back.
    assert!(press(&mut terminal, "\x1b[A\r", "The game is over").contains("You win!"));
    assert!(press(&mut terminal, "review\r", "action 2").contains(" 50% |"));
    terminal.send_control('d').unwrap();
    assert_leaves(terminal);
}

#[test]
fn tab_completes_commands_games_options_and_bots() {
    let mut terminal = prompt("1");
    press(&mut terminal, "vers\t\r", "This is kyboi");
    let shown = press(
        &mut terminal,
        "ne\tpe\tp2=gr\tex\tn\t\r",
        "the computer (greedy) is player 2",
    );
    assert!(shown.contains("extra=none"));
}

#[test]
fn tab_completes_file_names_as_the_grammar_reads_them() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("old games")).unwrap();
    let files = [
        ("my game", "{}/my\t"),
        ("your game", "\"{}/your g\t"),
        ("a$b=c\\d(1)", "{}/a\t"),
        ("old games/#1", "{}/old\t\t"),
    ];
    let mut terminal = prompt("1");
    for (target, (name, keys)) in (11..).zip(files) {
        std::fs::write(folder.path().join(name), format!("new pig target={target}")).unwrap();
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
    let mut terminal = prompt("1");
    press(&mut terminal, "nonsense\x03", "\n");
    press(&mut terminal, "version\r", "This is kyboi");
    terminal.send_line("quit").unwrap();
    assert_leaves(terminal);
}

#[test]
fn colour_marks_the_sides_and_the_last_move_unless_no_color_is_set() {
    let board = |no_color| {
        let mut terminal = prompt(no_color);
        press(&mut terminal, "new pente turn=2 die=3\r", "'move E'.");
        let shown = press(&mut terminal, "e\r", "Last move: E from 4 to 7+1");
        shown.split_once("Player 2 moves").unwrap().1.to_owned()
    };
    let coloured = board("");
    for part in [
        "\x1b[32m(1)",
        "\x1b[31m[A]",
        "\x1b[33m#7#",
        "\x1b[7m\x1b[31m[E]",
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
            "{\"ok\":false,\"error\":{\"code\":\"no-game\",\"message\":\"no game is in play; start one with 'new pig' or 'new pente'\"}}\r\n{\"ok\":true,\"data\":[]}\r\n",
        ),
    ] {
        let mut terminal = start(flag, "");
        terminal.send_line("state\nquit").unwrap();
        assert_eq!(assert_leaves(terminal), expected);
    }
}

#[test]
fn an_echoed_answer_has_a_line_of_its_own() {
    let mut terminal = start("play pig target=8 turn=1 seed=42 --echo", "");
    terminal.send_line("r\nn").unwrap();
    assert!(assert_leaves(terminal).contains("\n> r\r\nYou roll a 6"));
}

#[test]
fn a_long_match_shows_progress_and_ctrl_c_stops_only_the_match() {
    let mut terminal = prompt("1");
    press(&mut terminal, "new pig seed=42\r", "It is your turn");
    terminal
        .send_line("match pig p1=random p2=random games=1000000000")
        .unwrap();
    terminal.exp_regex(r"\[[#.]+\] [\d,]+ games").unwrap();
    press(&mut terminal, "\x03", "The match was stopped");
    press(&mut terminal, "roll\r", "You roll a 2");
    press(
        &mut terminal,
        "match pig p1=pace p2=pace\r",
        "of 10000 games",
    );
}

#[test]
fn ctrl_c_cuts_a_long_reply_short_and_keeps_its_game() {
    let mut process = spawn("", "1");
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
fn guided_games_are_played_to_their_end() {
    let began = Instant::now();
    let mut pig = start("play pig target=8 turn=2 seed=42", "");
    pig.exp_string("The computer rolls a 6").unwrap();
    pig.exp_string("The computer wins.").unwrap();
    // A floor, which no slow machine can break: the computer's two rolls are paced.
    assert!(began.elapsed().as_millis() > 1000);
    pig.send_line("n").unwrap();
    assert_leaves(pig);

    let mut pente = start("play pente seed=1", "1");
    let question = r"which piece do you move \(.|forfeit the turn: |Play again";
    loop {
        let (shown, asked) = pente.exp_regex(question).unwrap();
        assert!(shown.lines().all(|line| line.len() < 80), "{shown}");
        if asked == "Play again" {
            assert!(shown.contains(" wins!"));
            break;
        }
        // The last piece that does not lose a point, if there is one.
        let keeps_score = |line: &&str| line.contains(": from ") && !line.contains("loses");
        let fallback = asked.rsplit_once('(').map_or("", |(_, piece)| piece);
        pente
            .send_line(
                shown
                    .lines()
                    .rfind(keeps_score)
                    .map_or(fallback, |line| &line[2..3]),
            )
            .unwrap();
    }
    pente.send_line("N").unwrap();
    assert_leaves(pente);
}
