//! A script as people save or type it gives the clean result, wherever it is read.

use std::fs;

use crate::support::{Live, kyboi, output};

const RECORD: &str = "\
# kyboi record 1
new pente seed=1 dice=manual p2=human score=0,0 pieces=1@9,2@8,3@7,4@6,5@5,A@0,B@1,C@2,D@3,E@4 turn=2
roll 3
# a comment
move E # another
roll:1
d
seat 1 greedy
# end
";

const ANSWERS: &str = "\n# a comment\nheads\nr\nhelp\n\nhold # another\nundo\nh\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

/// The forms that mean the same in a script and as answers.
fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = clean.replace('\n', "\r\n");
    let latin1 = clean
        .replace("comment", "caf\0")
        .bytes()
        .map(|byte| if byte == 0 { 0xe9 } else { byte })
        .collect();
    vec![
        ("CRLF", crlf.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no last line end", clean.trim_end().into()),
        ("UTF-8 mark", format!("\u{feff}{crlf}").into()),
        ("UTF-16LE", utf16(&crlf, u16::to_le_bytes)),
        ("UTF-16BE", utf16(clean, u16::to_be_bytes)),
        ("Latin-1 comment", latin1),
        ("capitals", clean.to_uppercase().into()),
        ("small letters", clean.to_lowercase().into()),
        ("tabs", clean.replace(' ', "\t").into()),
        ("no-break spaces", clean.replace(' ', "\u{a0}").into()),
        (
            "outer spaces",
            format!(" {}", clean.replace('\n', " \t\n  "))
                .trim_end_matches(' ')
                .into(),
        ),
        (
            "spaced options",
            clean.replace('=', " = ").replace(',', ", ").into(),
        ),
    ]
}

fn script_forms() -> Vec<(&'static str, Vec<u8>)> {
    let mut forms = forms(RECORD);
    forms.push((
        "blank lines",
        format!("\n{}", RECORD.replace('\n', "\n\n \n")).into(),
    ));
    forms.push((
        "joined files",
        RECORD.replace("roll 3", "\u{feff}roll 3").into(),
    ));
    forms
}

#[test]
fn on_stdin() {
    let clean = output(&mut kyboi("--strict"), RECORD);
    for (name, bytes) in script_forms() {
        assert_eq!(output(&mut kyboi(""), bytes), clean, "{name}");
    }
}

#[test]
fn in_run_and_load() {
    let folder = tempfile::tempdir().unwrap();
    let results = |bytes: &[u8]| {
        fs::write(folder.path().join("script"), bytes).unwrap();
        let calls = [
            ("--strict run script", ""),
            ("--strict", "load script\nsave script\n"),
        ];
        calls.map(|(call, input)| output(kyboi(call).current_dir(&folder), input))
    };
    let clean = results(RECORD.as_bytes());
    for (name, bytes) in script_forms() {
        assert_eq!(results(&bytes), clean, "{name}");
    }
}

#[test]
fn in_a_guided_game() {
    let clean = output(&mut kyboi("play pig seed=42"), ANSWERS);
    assert!(clean.contains("Race to 100") && clean.contains("Back to the previous question."));
    for (name, bytes) in forms(ANSWERS) {
        assert_eq!(
            output(&mut kyboi("play pig seed=42"), bytes),
            clean,
            "{name}"
        );
    }
}

#[test]
fn a_short_first_line_is_answered_without_a_further_byte() {
    for first in [
        &b"r\n"[..],
        b"r\r",
        b"\xef\xbb\xbfr\r",
        b"\xff\xfer\0\r\0",
        b"\xfe\xff\0r\0\n",
    ] {
        assert!(
            Live::start("").ask(first).starts_with("error no-game"),
            "{first:?}"
        );
    }
}

#[test]
fn a_crlf_that_arrives_in_two_parts_is_one_line_end() {
    let mut live = Live::start("--echo");
    live.ask("new pig\r");
    assert!(live.ask("\nstate\n").starts_with("> state\n"));
}
