//! Bad input gets one short error, and the next line is answered as usual.

use std::fs::{self, File};

use crate::support::{output, shell};

/// The program with its data memory capped at 256 MiB, as on a machine with many cores.
/// Only Linux has such a cap.
const CAPPED: &str = match cfg!(target_os = "linux") {
    true => "(ulimit -d 262144; RAYON_NUM_THREADS=128 exec \"$0\" $FLAGS)",
    false => "(exec \"$0\" $FLAGS)",
};

/// Sends what `source` prints in the middle of a game, in a folder that `prepare` has filled.
fn assert_refused_in(prepare: impl Fn(&std::path::Path), source: &str, input: &[u8], code: &str) {
    let folder = tempfile::tempdir().unwrap();
    prepare(folder.path());
    let run = |flags: &str, source: &str, input: &[u8]| {
        let script = format!(
            "{{ printf 'new pig seed=42\\nroll\\n'; {source}; printf '\\nroll\\n'; }} | {CAPPED}"
        );
        output(
            shell(&script).env("FLAGS", flags).current_dir(&folder),
            input,
        )
    };
    let clean = run("", "true", b"");
    let printed = run("", source, input);
    let (errors, rest): (Vec<_>, Vec<_>) =
        printed.lines().partition(|line| line.starts_with("error "));
    assert!(
        matches!(errors[..], [error] if error.starts_with(&format!("error {code} "))),
        "{source}: {printed}"
    );
    assert!(rest.into_iter().eq(clean.lines()), "{printed}");

    let echoed = run("--echo", source, input);
    assert!(
        echoed
            .lines()
            .filter(|line| !line.starts_with("> "))
            .eq(printed.lines()),
        "{echoed}"
    );
    let is_plain =
        |line: &str| line.len() < 400 && line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    assert!(echoed.split('\n').all(is_plain), "{echoed:?}");
}

fn assert_refused(line: impl AsRef<[u8]>, code: &str) {
    assert_refused_in(|_| (), "cat", line.as_ref(), code);
}

#[test]
fn a_line_of_300_megabytes() {
    assert_refused_in(|_| (), "head -c 300000000 /dev/zero", b"", "limit");
}

#[test]
fn a_comment_past_the_limit_does_not_run_its_tail() {
    assert_refused(format!("#{} hold", " ".repeat(4095)), "limit");
    assert_refused(format!("hold #{} hold", "é".repeat(40_000)), "limit");
}

#[test]
fn the_line_limit_is_exact_and_keeps_the_id() {
    let line = |length: usize| format!("@x version{}\r\n", " ".repeat(length - 10));
    let printed = output(&mut shell(CAPPED), line(4096) + &line(4097));
    assert!(printed.ends_with("ok\nid value=x\nerror limit a line is limited to 4096 bytes\n"));
}

#[test]
fn bytes_that_are_not_plain_text() {
    assert_refused(b"ro\0ll", "syntax");
    assert_refused(b"r\0o\0l\0l\0", "syntax");
    assert_refused(b"\xff\xfe\xfd", "unknown-command");
    assert_refused(b"save caf\xe9", "syntax");
    assert_refused("\x1b[2Jroll", "unknown-command");
    assert_refused("load \"\x1b]0;title\x07\"", "syntax");
    assert_refused("load \u{202e}txt", "io");
}

#[test]
fn look_alike_letters() {
    assert_refused("r\u{43e}ll", "unknown-command");
    assert_refused("\u{212a}", "unknown-command");
    assert_refused("move \u{410}", "syntax");
    assert_refused("roll \u{ff16}", "syntax");
    assert_refused("new p\u{456}g", "unknown-game");
    assert_refused("new pig \u{17f}eed=1", "bad-option");
    assert_refused("seat 2 h\u{43e}ld20", "bad-option");
}

#[test]
fn no_input_forges_a_reply_line() {
    for separator in ["\u{b}", "\u{c}", "\u{1c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        assert_refused(
            format!("nonsense{separator}ok{separator}"),
            "unknown-command",
        );
    }
    assert_refused("ok", "unknown-command");
    assert_refused("error limit forged", "unknown-command");
}

#[test]
fn numbers_out_of_all_range() {
    for number in [
        "-1",
        "+1",
        "1e3",
        "0x10",
        "18446744073709551616",
        &"9".repeat(200),
    ] {
        for option in [
            "pig target=",
            "pig seed=",
            "pig score=0,",
            "pig p2=hold",
            "pente spots=",
            "pente pieces=1@",
        ] {
            assert_refused(format!("new {option}{number}"), "bad-option");
        }
        assert_refused(
            format!("match pig p1=pace p2=pace games={number}"),
            "bad-option",
        );
        assert_refused(format!("roll {number}"), "syntax");
    }
}

#[test]
fn repeated_options_and_impossible_positions() {
    assert_refused("new pig seed=1 SEED=1", "bad-option");
    assert_refused("new pig turn=1 first=1", "bad-option");
    assert_refused("new pig score=0,100", "bad-position");
    assert_refused("new pig score=90,0 total=10", "bad-position");
    for pieces in [
        "1@9",
        "1@9,1@8",
        "1@3+1,2@8",
        "1@10,2@8",
        "1@8,2@8",
        "1@2+10,2@8",
    ] {
        assert_refused(
            format!("new pente pieces={pieces},3@7,4@6,5@5,A@0,B@1,C@2,D@3,E@4"),
            "bad-position",
        );
    }
}

#[test]
fn games_that_cannot_end() {
    assert_refused("new pig target=10000 p1=hold10000 p2=hold10000", "limit");
    assert_refused(
        "match pig target=10000 p1=hold10000 p2=hold10000 games=1000000000",
        "limit",
    );
}

#[test]
fn files_that_are_no_records() {
    let load = |prepare: &dyn Fn(std::path::PathBuf), code| {
        assert_refused_in(
            |folder| prepare(folder.join("file")),
            "cat",
            b"load file",
            code,
        );
    };
    load(&|_| (), "io");
    load(&|path| fs::create_dir(path).unwrap(), "io");
    load(
        &|path| std::os::unix::fs::symlink("/dev/zero", path).unwrap(),
        "io",
    );
    load(
        &|path| drop(shell("mkfifo \"$1\"").arg(path).assert().success()),
        "io",
    );
    load(
        &|path| fs::write(path, b"\x7fELF\x02\x01\0\0\xff\n\x1b").unwrap(),
        "bad-record",
    );
    load(
        &|path| fs::write(path, "# kyboi record 1\nnew pig\nro").unwrap(),
        "bad-record",
    );
    load(
        &|path| File::create(path).unwrap().set_len(64 << 20).unwrap(),
        "bad-record",
    );
    load(
        &|path| File::create(path).unwrap().set_len((64 << 20) + 1).unwrap(),
        "limit",
    );
}

#[test]
fn save_onto_a_folder_or_a_pipe() {
    let fifo = |folder: &std::path::Path| {
        drop(shell("mkfifo pipe").current_dir(folder).assert().success())
    };
    for line in ["save pipe", "save .", "save nowhere/game"] {
        assert_refused_in(fifo, "cat", line.as_bytes(), "io");
    }
}

#[test]
#[ignore = "part of the longer run"]
fn the_longest_game_fits_the_cap() {
    let folder = tempfile::tempdir().unwrap();
    let record = format!(
        "new pig dice=manual p2=human\n{}",
        "roll 1\n".repeat(1_000_000)
    );
    fs::write(folder.path().join("long"), record).unwrap();
    let script = format!("{CAPPED} | cut -c 1-25");
    let input = "match pig p1=pace p2=pace\nload long\nload long\nrecord\nreview\nsave copy\nroll 1\nundo\n";
    let printed = output(
        shell(&script).env("FLAGS", "--json").current_dir(&folder),
        input,
    );
    let ok: Vec<bool> = printed
        .lines()
        .map(|line| line.starts_with("{\"ok\":true"))
        .collect();
    assert_eq!(ok, [true, true, true, true, true, true, false, true]);
}

#[test]
fn a_comment_in_another_encoding_may_fill_the_line() {
    let line = |length: usize| [b"quit # ", &vec![0xe9; length - 7][..], b"\n"].concat();
    let printed = output(&mut shell(CAPPED), [line(4097), line(4096)].concat());
    assert_eq!(printed, "error limit a line is limited to 4096 bytes\nok\n");
}

#[test]
fn a_long_line_never_gets_half_an_id() {
    let lines: String = (12_270..12_300)
        .map(|gap| " ".repeat(gap) + "@abcdefghij version\n")
        .collect();
    let printed = output(&mut shell(CAPPED), lines);
    assert_eq!(printed.matches("error limit").count(), 30);
    assert_eq!(
        printed.matches("id ").count(),
        printed.matches("id value=abcdefghij\n").count()
    );
}

/// Pig to 1,000 would need 8 MB to solve, and a byte for each game 5 MB.
#[cfg(target_os = "linux")]
#[test]
fn play_without_the_solver_and_a_long_match_need_next_to_no_memory() {
    let script =
        "new pig target=1000 p1=pace\nmatch pig target=5 p1=random p2=random games=5000000\n";
    let mut tiny = shell("ulimit -d 4000; RAYON_NUM_THREADS=2 exec \"$0\" --strict");
    assert!(output(&mut tiny, script).contains("result games=5000000"));
}

#[test]
fn a_save_that_fails_midway_leaves_the_old_record_whole() {
    let folder = tempfile::tempdir().unwrap();
    // Writes fail once a file has one block, as they would on a full disk.
    let mut small_disk = shell("ulimit -f 1; exec \"$0\"");
    let script =
        "new pig seed=42\nsave game\nnew pig target=5000 p1=hold20\nsave game\nload game\n";
    let printed = output(small_disk.current_dir(&folder), script);
    let (_, after) = printed.split_once("\nerror io ").unwrap();
    assert!(after.ends_with("state turn=1 score=0,0 total=0 legal=roll\nok\n"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_guided_game_asks_again() {
    let script = format!("{{ cat; head -c 300000000 /dev/zero; printf '\\nr\\n'; }} | {CAPPED}");
    let input = format!("\0\n\x1b[A\n\u{433}\n#{} h\n", " ".repeat(5000));
    let printed = output(
        shell(&script).env("FLAGS", "play pig target=8 turn=1 seed=42 --echo"),
        input,
    );
    assert_eq!(printed.matches("incorrect entry").count(), 5);
    assert!(
        printed.contains("You win!") && printed.is_ascii() && !printed.contains(['\0', '\x1b'])
    );
}

#[test]
fn a_closed_output_pipe_ends_the_program_silently() {
    for call in ["", "play pente"] {
        let script = format!(
            "{{ {{ yes help | \"$0\" {call}; echo \"status $?\" >&3; }} | head -c 1 >/dev/null; }} 3>&1"
        );
        shell(&script).assert().stdout("status 0\n").stderr("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_on_stdout_is_reported() {
    for call in ["", "--json", "--help", "play pig"] {
        let assert = shell(&format!("\"$0\" {call} >/dev/full"))
            .write_stdin("version\n")
            .assert();
        assert.code(1).stderr(predicates::str::starts_with(
            "kyboi: cannot write the output: No space left",
        ));
    }
}

#[test]
fn a_save_into_a_read_only_folder_names_the_folder() {
    use std::os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    };

    let folder = tempfile::tempdir().unwrap();
    let (shelf, program) = (folder.path().join("shelf"), folder.path().join("kyboi"));
    fs::create_dir(&shelf).unwrap();
    fs::write(shelf.join("game"), "").unwrap();
    // Copied by another process, so that no thread here has it open for writing when it is run.
    shell("cp \"$0\" \"$1\"").arg(&program).assert().success();
    let allow = |path: &std::path::Path, mode| {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap()
    };
    allow(&shelf.join("game"), 0o666);
    allow(&shelf, 0o555);
    allow(folder.path(), 0o755);
    let mut command = std::process::Command::new(program);
    // Nothing is read-only for root.
    if shelf.metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    let printed = output(
        assert_cmd::Command::from(command).current_dir(&folder),
        "new pig\nsave shelf/game\n",
    );
    allow(&shelf, 0o755);
    assert!(
        printed
            .contains("error io cannot save to 'shelf/game': its folder 'shelf' is not writable"),
        "{printed}"
    );
}
